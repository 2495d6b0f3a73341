import type { BotSpec, HostInput } from './contract/index.ts';
import type { Options } from './options.ts';
import type { Seat } from './seats.ts';

/** A move or a host's input, with what chance gave while it was played. */
export type Step = ({ seat: Seat; move: string } | { input: HostInput }) & { chance?: number[] };

export interface RecordedPlayer {
  name: string;
  picture?: number;
  bot?: BotSpec;
}

/** All of one game. `readRecord` checks one that comes from outside. */
export interface GameRecord {
  format: 1;
  game: string;
  version: number | string;
  seats: number;
  options: Options;
  players?: RecordedPlayer[];
  /** What chance gave at the start. */
  opening: number[];
  steps: Step[];
}

/** The moves of all seats. In real time, each seat's input for a tick is a move. */
export function countMoves(record: GameRecord): number {
  return record.steps.reduce(
    (sum, step) => sum + ('move' in step ? 1 : step.input.type === 'tick' ? record.seats : 0),
    0,
  );
}
