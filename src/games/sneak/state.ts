import type { Move, Open } from '../../engine/contract/index.ts';
import { ACE, type Card, cardOf } from '../../kit/cards/cards.ts';
import type { HandKind } from '../../kit/cards/poker.ts';

export const HAND = 5;
export const WORST = 4;
/** Cards from this one up, the aces and jokers, end the game. */
export const FIRST_ALARM: Card = cardOf(ACE, 0);

export const STOP: Move = 0;
export const DISCARD: Move = 1;
export const NEXT: Move = 2;
/** Add the place in the hand of the card that goes. */
export const SWAP: Move = 3;

export interface SneakOptions {
  help: boolean;
  aceKicker: boolean;
}

export interface SneakOpen extends Open<SneakOptions> {
  hand: Card[];
  /** The card that lies face up on the deck, or null after a swap. */
  top: Card | null;
  /** The cards that nobody has seen, in no order. */
  deck: Card[];
  discards: Card[];
  helped: boolean;
  /** Help has not yet met its ace. */
  shielded: boolean;
  /** The ace that help put back, and how many unturned cards lie above it. */
  buried: Card | null;
  aboveBuried: number;
  caught: boolean;
  /** From 0, the best, to `WORST`. Null until the end. */
  level: number | null;
}

export type SneakEvent =
  | { type: 'deal'; hand: Card[] }
  | { type: 'turn'; card: Card; reveals: true }
  | { type: 'discard'; card: Card }
  | { type: 'swap'; took: Card; gave: Card; kind: HandKind }
  | { type: 'bury'; card: Card }
  | { type: 'help' }
  | { type: 'end'; caught: boolean; kind: HandKind };

export interface Sneak {
  open: SneakOpen;
  own: null;
  vault: null;
  event: SneakEvent;
  memory: null;
}
