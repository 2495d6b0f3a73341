import type { Move, Open, State } from '../../engine/contract/index.ts';
import type { Seat } from '../../engine/seats.ts';
import type { HylaOptions } from './options/index.ts';

/** A friend in somebody's circle. */
export interface Friendship {
  /** The card's place in the friend deck. */
  card: number;
  /** Effort put on this friend. Any makes the friend close. */
  added: number;
}

export interface Walker {
  square: number;
  effort: number;
  friends: Friendship[];
  /** The points on all those friends, added points included: both the score and an event's cost. */
  points: number;
  timesShort: number;
}

export interface HylaOpen extends Open<HylaOptions> {
  turn: Seat;
  /** `short`: the event could not be paid, and a friendship must give. `spend`: it was paid, with effort left. */
  phase: 'roll' | 'short' | 'spend';
  walkers: Walker[];
  /** The cards still to be drawn, in no order. Everybody could work this out. */
  deck: number[];
  discards: number[];
  /** Friends drawn in this event. They are the last in the circle. */
  drawn: number;
  /** The cards that were given effort in this event. */
  closer: number[];
}

export type HylaEvent = { seat: Seat } & (
  | { type: 'roll'; roll: number; from: number; to: number }
  | { type: 'hyla'; gain: number; effort: number }
  | { type: 'event'; name: string; from: number; to: number; cost: number; had: number }
  | { type: 'draw'; card: number; name: string; points: number }
  | { type: 'close'; card: number; name: string; amount: number; points: number }
  | { type: 'drop'; card: number; name: string; points: number }
  | { type: 'ease'; card: number; name: string; points: number; stillClose: boolean }
  | { type: 'reshuffle' }
  | { type: 'leave'; effort: number; points: number }
  | { type: 'finish'; points: number }
);

export interface Hyla {
  open: HylaOpen;
  own: null;
  vault: null;
  event: HylaEvent;
  memory: null;
}

export type HylaState = State<Hyla>;

// A move holds a friend in its low bits, an amount of effort above them, and its kind at the top.
const FRIEND_BITS = 10;
const EACH_KIND = 2 ** 27;
export const ROLL = 0;
export const DRAW = EACH_KIND;
export const DONE = 2 * EACH_KIND;
export const DROP = 3 * EACH_KIND;
export const EASE = 4 * EACH_KIND;
export const CLOSE = 5 * EACH_KIND;
export const MOST_DRAWS = 3;
export const MOST_CLOSER = 3;
/** Keeps the list of moves within its buffer. More can go on the same friend with a second move. */
export const MOST_IN_ONE_MOVE = 250;

/** `friend` is a place in the mover's circle, from 0. */
export const moveOf = (kind: number, friend: number, amount = 0): Move => kind + friend + (amount << FRIEND_BITS);
export const kindOf = (move: Move): number => move & -EACH_KIND;
export const friendOf = (move: Move): number => move & ((1 << FRIEND_BITS) - 1);
export const amountOf = (move: Move): number => (move - kindOf(move)) >> FRIEND_BITS;
