import type { Ruling, SceneHelp } from '../../engine/contract/index.ts';
import type { OptionSpecs } from '../../engine/options.ts';
import { type Audience, EVERYONE } from '../../engine/seats.ts';
import { capitalised, counted } from '../../engine/words.ts';

/** The options of a scene game in which consequences come as the moves mount up. */
export interface ThresholdOptions {
  help: boolean;
  thresholds: readonly number[];
  helpThresholds: readonly number[];
}

/** The part of such a game's open state that counts moves. */
export interface MoveCount {
  readonly options: ThresholdOptions;
  moves: number;
  helped: boolean;
  /** How many consequences have been taken. Help that comes later undoes none. */
  taken: number;
}

export type ConsequenceEvent = { type: 'consequence'; number: number; moves: number } | { type: 'help' };

export const CONSEQUENCES: readonly string[] = ['first', 'second', 'third', 'fourth'];
/** The beat of a scene that is given up, resigned or played to its limit of moves. */
export const FAILURE = { id: 'failure', label: 'The attempt fails' };
export const HELP: Ruling = { ruling: 'help', label: 'Grant help' };
export const SCENE_HELP: SceneHelp = { option: 'help', ruling: HELP.ruling };

export function thresholdOptions(plain: readonly number[], helped: readonly number[], max: number): OptionSpecs {
  return {
    help: { kind: 'flag', label: 'A friend helps', about: 'Each consequence comes later.', default: false },
    thresholds: { kind: 'steps', label: 'Consequences at these moves', default: plain, min: 1, max },
    helpThresholds: { kind: 'steps', label: 'With help, at these moves', default: helped, min: 1, max },
  };
}

/** The move at which a consequence comes. Help never brings one nearer. */
export function thresholdOf(options: ThresholdOptions, helped: boolean, index: number): number {
  return helped ? Math.max(options.thresholds[index], options.helpThresholds[index]) : options.thresholds[index];
}

/** Counts a move, and takes the consequence whose threshold it reaches. */
export function countMove(count: MoveCount, tell?: (audience: Audience, event: ConsequenceEvent) => void): void {
  count.moves++;
  if (count.taken === CONSEQUENCES.length) return;
  if (count.moves < thresholdOf(count.options, count.helped, count.taken)) return;
  count.taken++;
  tell?.(EVERYONE, { type: 'consequence', number: count.taken, moves: count.moves });
}

export function describeConsequence(event: ConsequenceEvent): string {
  if (event.type === 'help') return 'A friend helps: the consequences still to come are pushed back.';
  return `Move ${event.moves} brings the ${CONSEQUENCES[event.number - 1]} consequence.`;
}

export function thresholdBeats(options: ThresholdOptions, count?: MoveCount): { id: string; label: string }[] {
  return CONSEQUENCES.map((id, index) => ({
    id,
    label: `${capitalised(id)} consequence, at ${counted(thresholdOf(options, count?.helped ?? options.help, index), 'move')}`,
  }));
}

/** "no consequences", "2 consequences". */
export const takenPhrase = (taken: number): string => (taken ? counted(taken, 'consequence') : 'no consequences');

/** The endings of a success, by the number of consequences taken. */
export const SUCCESSES: readonly string[] = [0, 1, 2, 3, 4].map((taken) => `success with ${takenPhrase(taken)}`);

/** For `Game.worth`: each consequence takes a fifth from a success, so that even the worst beats a failure. */
export const worthOfSuccess = (taken: number): number => 1 - taken / (CONSEQUENCES.length + 1);
