import type { Open, State } from '../../engine/contract/index.ts';
import type { Seat } from '../../engine/seats.ts';
import type { CardSet } from '../../kit/cards/card-set.ts';
import { type Card, isRed } from '../../kit/cards/cards.ts';
import type { GroupingOptions } from './rules/grouping.ts';

// A move below 52 discards that card.
export const DRAW = 52;
export const TAKE = 53;
export const END = 54;
export const OUT = 55;

/** A second discard may not leave fewer cards than this. */
export const KEPT = 7;
export const BLACK = 0;
export const RED = 1;
export const colourOf = (card: Card): number => (isRed(card) ? RED : BLACK);

export interface RedBlackOptions extends GroupingOptions {
  minRounds: number;
  maxRounds: number;
}

export type Stop = 'out' | 'pile' | 'rounds';

export interface RedBlackOpen extends Open<RedBlackOptions> {
  turn: Seat;
  /** What the turn has been used for so far. */
  step: 'choosing' | 'discarding' | 'done';
  turnsDone: number;
  /** The draw pile's cards, by colour. */
  pile: number[];
  discards: Card[];
  /** For each seat, how many cards it holds of each colour. */
  colours: number[][];
  /** For each seat, the cards that all know it holds: those taken from the discards and, at the end, the rest. */
  known: CardSet[];
  longestDraw: number;
  stop: Stop | null;
  /** Empty until the end. */
  scores: number[];
}

export type RedBlackEvent =
  | { type: 'start'; seat: Seat }
  /** Other seats are told the colours, and null for the cards. */
  | { type: 'draw'; seat: Seat; colours: number[]; cards: Card[] | null }
  | { type: 'discard'; seat: Seat; card: Card }
  | { type: 'take'; seat: Seat; card: Card }
  | { type: 'end'; seat: Seat }
  | { type: 'showdown'; seat: Seat; stop: Stop; hands: Card[][]; scores: number[]; reveals: true };

export interface RedBlack {
  open: RedBlackOpen;
  own: { hand: CardSet };
  /** The draw pile, by colour. */
  vault: { unseen: Card[][] };
  event: RedBlackEvent;
  memory: null;
}

export type RedBlackState = State<RedBlack>;
