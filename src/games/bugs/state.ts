import type { Open } from '../../engine/contract/index.ts';
import type { Seat } from '../../engine/seats.ts';

export const BUG_NAMES = [
  'ladybird',
  'bee',
  'butterfly',
  'grasshopper',
  'beetle',
  'caterpillar',
  'dragonfly',
  'firefly',
  'moth',
] as const;
export const KINDS = 9;
export const GENTLE_PENALTY = 3;
export const NO_HOLDER = -1;

export const DRAW = 0;
export const STOP = 1;

export interface BugsOptions {
  bugs: number;
  ants: number;
  stinkbugs: number;
  antsSteal: boolean;
  gentle: boolean;
}

/** The pile has no order: a card is drawn from these counts when it is turned. */
export interface BugsOpen extends Open<BugsOptions> {
  turn: Seat;
  /** The turn has only just begun. */
  mustDraw: boolean;
  bugsLeft: number;
  antsLeft: number;
  stinkbugsLeft: number;
  /** The kind of each bug that is left. Any of them may come next. */
  kindsLeft: number[];
  /** Each seat's bugs, in all and by kind: `jars[seat * KINDS + kind]`. */
  caught: number[];
  jars: number[];
  turnBugs: number;
  /** Under `antsSteal`, this turn's bugs by kind, and how many the ants have had. */
  atRisk: number[];
  stolen: number;
  holder: Seat;
}

export type BugsEvent =
  | { type: 'bug'; seat: Seat; kind: number }
  | { type: 'ant'; seat: Seat; stolen: number }
  /** `from` is the seat that held it, or `NO_HOLDER`. */
  | { type: 'stinkbug'; seat: Seat; from: Seat }
  | { type: 'stop'; seat: Seat };

export interface Bugs {
  open: BugsOpen;
  own: null;
  vault: null;
  event: BugsEvent;
  memory: null;
}
