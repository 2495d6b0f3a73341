import type { Open } from '../../engine/contract/index.ts';
import type { Seat } from '../../engine/seats.ts';
import { ACE, type Card, JOKER, newDeck, rankOf } from '../../kit/cards/cards.ts';
import { Layout, type OpenPiles, type OwnPiles, type Pile, type VaultPiles } from '../../kit/zones/piles.ts';
import { info } from './info.ts';

export const HAND_SIZE = 7;
export const OUT_BONUS = 10;
export const RACE_MS = 3000;
export const NO_SEAT = -1;
export const NO_SLAP = -1;

/** The left side pile is 0, and the right one 1. */
export type Side = number;
export const SIDE_NAMES = ['left', 'right'] as const;

// A move below 54 plays that card from the hand.
export const FROM_SIDE = 54;
export const FROM_STOCK = 56;
export const SLAP = 57;

export interface MangoOptions {
  jokers: boolean;
  slaps: 'race' | 'lots';
}

export interface MangoOpen extends Open<MangoOptions>, OpenPiles {
  /** Whose turn it is. It stays with the player whose card was compared until the next Mango is started. */
  turn: Seat;
  /** Who emptied their hand first. */
  out: Seat;
  /** The stockpiles' worth, with the bonus. */
  points: number[];
  turns: number;
  ties: number;
  /** The most cards taken at once. */
  biggest: number;
}

export interface MangoOwn extends OwnPiles {
  slap: Side;
}

export interface Slap {
  seat: Seat;
  /** The reaction, or null where lots were drawn. */
  ms: number | null;
}

export type Source = 'hand' | 'stock' | (typeof SIDE_NAMES)[number];

export type MangoEvent =
  | { type: 'deal'; card: Card }
  | { type: 'hand'; seat: Seat; cards: Card[] }
  /** `on` is the card beneath, or null for a card that starts a Mango. */
  | { type: 'play'; seat: Seat; card: Card; from: Source; on: Card | null }
  | { type: 'halve'; to: Side; count: number }
  | { type: 'out'; seat: Seat }
  | { type: 'race' }
  | { type: 'no-race' }
  /** Quickest first. `holders` has the seat on each side pile, or `NO_SEAT`. */
  | { type: 'slaps'; slaps: Slap[]; holders: Seat[]; reveals: true }
  /** The seats and their cards, left then right. */
  | { type: 'battle'; seats: Seat[]; cards: Card[] }
  | { type: 'stalemate'; cards: Card[] }
  /** From the bottom of the Mango. The last `turned` cards came from a battle. */
  | { type: 'take'; seat: Seat; cards: Card[]; turned: number }
  | { type: 'last-turn'; seat: Seat };

export interface Mango {
  open: MangoOpen;
  own: MangoOwn;
  vault: VaultPiles;
  event: MangoEvent;
  memory: null;
}

function layOut(seats: number): { layout: Layout; shared: Pile[]; hands: Pile[]; stocks: Pile[] } {
  const layout = new Layout();
  const shared = [layout.faceUp(), layout.faceUp(), layout.faceDown(), layout.faceDown()];
  const hands: Pile[] = [];
  const stocks: Pile[] = [];
  for (let seat = 0; seat < seats; seat++) {
    hands.push(layout.hand(seat));
    stocks.push(layout.faceDown());
  }
  return { layout, shared, hands, stocks };
}

/** By number of seats. A pile has the same number in each, so the fullest table's piles serve for all. */
const TABLES = Array.from({ length: info.seats[1] + 1 }, (_, seats) => layOut(seats));
const FULLEST = TABLES[info.seats[1]];

export const layoutFor = (seats: number): Layout => TABLES[seats].layout;
/** `TURNED` holds a battle's cards while it lasts. */
export const [MANGO, TURNED, ...SIDES] = FULLEST.shared;
export const { hands: HANDS, stocks: STOCKS } = FULLEST;

const DECKS = [[newDeck(false)], [newDeck(true)]];
export const decksOf = ({ jokers }: MangoOptions): Card[][] => DECKS[jokers ? 1 : 0];

export function beats(card: Card, beneath: Card): boolean {
  const rank = rankOf(card);
  const other = rankOf(beneath);
  if (other === ACE) return rank === 2;
  if (rank === ACE) return other !== 2;
  return rank > other;
}

export const ties = (card: Card, other: Card): boolean => rankOf(card) === rankOf(other);
export const worth = (card: Card): number => (rankOf(card) === JOKER ? 0 : rankOf(card));

export function worthOfAll(cards: readonly Card[]): number {
  let total = 0;
  for (let index = 0; index < cards.length; index++) total += worth(cards[index]);
  return total;
}
