import type { Game, HostInput, Level, Shape } from './contract/index.ts';
import { InputError, isInputError, messageOf } from './errors.ts';
import { Match, type Told } from './match.ts';
import type { Options } from './options.ts';
import { ScriptedChance } from './recorded-chance.ts';
import type { Seat } from './seats.ts';

/** A move or a host's input, with what chance gave while it was played. */
export type Step = ({ seat: Seat; move: string } | { input: HostInput }) & { chance?: number[] };

export interface RecordedPlayer {
  name: string;
  picture?: number;
  bot?: Level;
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

function withScript<Result>(place: string, results: number[], action: (chance: ScriptedChance) => Result): Result {
  try {
    const chance = new ScriptedChance(results);
    const result = action(chance);
    if (chance.unused > 0) throw new InputError('It has more chance results than the rules draw.');
    return result;
  } catch (error) {
    // Rules trust their inputs, so a damaged record can make them fail in any way.
    const cause = isInputError(error) ? error.message : `The rules cannot play it (${messageOf(error)}).`;
    throw new InputError(`The record is wrong at ${place}. ${cause}`);
  }
}

/** Plays one recorded step, and returns what it told. */
export function playStep<T extends Shape>(match: Match<T>, step: Step): Told<T>[] {
  return withScript(`step ${match.steps.length + 1}`, step.chance ?? [], (chance) =>
    'move' in step ? match.move(step.seat, step.move, chance) : match.input(step.input, chance),
  );
}

/** The game after the record's first `count` steps: by default, all. Later moves need a chance of their own. */
export function replay<T extends Shape>(game: Game<T>, record: GameRecord, count = record.steps.length): Match<T> {
  const match = withScript('its start', record.opening, (chance) =>
    Match.start(game, record.seats, record.options, chance),
  );
  for (let index = 0; index < count; index++) playStep(match, record.steps[index]);
  return match;
}

/** The moves of all seats. In real time, each seat's input for a tick is a move. */
export function countMoves(record: GameRecord): number {
  return record.steps.reduce(
    (sum, step) => sum + ('move' in step ? 1 : step.input.type === 'tick' ? record.seats : 0),
    0,
  );
}
