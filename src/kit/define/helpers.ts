import { seatList } from '../../engine/seats.ts';
import { cardText, isJoker, newDeck, rankOf, SUIT_NAMES, suitOf } from '../cards/cards.ts';
import type { Card } from './design/things.ts';

const SMALL_NUMBERS = seatList(128);

/**
 * The total of one column over some cards, or of a function over any items.
 * @example sum(t.stash.cards, 'acorns') + sum(t.players, (seat) => t.of(seat).bonus)
 */
export function sum(cards: readonly Card[], column: string): number;
export function sum<Item>(items: readonly Item[], valueFor: (item: Item) => number): number;
export function sum(items: readonly unknown[], by: string | ((item: unknown) => number)): number {
  let total = 0;
  for (let at = 0; at < items.length; at++) {
    const value = typeof by === 'string' ? (items[at] as Card)[by] : by(items[at]);
    if (typeof value === 'number') total += value;
    else if (typeof by === 'string')
      throw new Error(`${(items[at] as Card).name} has no number in the column "${by}".`);
    else throw new Error(`${value} is not a number, so it cannot be added up.`);
  }
  return total;
}

/**
 * The items that have the highest value, in their order: more than one where they tie.
 * @example const [winner, tied] = highest(t.players, (seat) => t.of(seat).bid.value)
 */
export function highest<Item>(items: readonly Item[], valueFor: (item: Item) => number): Item[] {
  let best: Item[] = [];
  let most = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < items.length; at++) {
    const value = valueFor(items[at]);
    if (typeof value !== 'number' || Number.isNaN(value))
      throw new Error(`${value} is not a number, so it cannot be compared.`);
    if (value > most) best = [items[at]];
    else if (value === most) best.push(items[at]);
    most = Math.max(most, value);
  }
  return best;
}

/**
 * The whole numbers from one to another, both included. It is empty where the second is the smaller.
 * @example range(1, 3) // [1, 2, 3]
 */
export function range(from: number, to: number): number[] {
  if (!Number.isInteger(from) || !Number.isInteger(to) || to - from > 1e6) {
    throw new Error(
      `A range goes from one whole number to another, a million apart at most, not from ${from} to ${to}.`,
    );
  }
  if (from >= 0 && to < SMALL_NUMBERS.length) return SMALL_NUMBERS.slice(from, Math.max(from, to + 1));
  const numbers: number[] = [];
  for (let number = from; number <= to; number++) numbers.push(number);
  return numbers;
}

export interface PlayingCard extends Card {
  /** From 2 to 14 for an ace. A joker's is 15. */
  rank: number;
  suit: string;
}

/**
 * Ordinary playing cards, named `AS` or `TD`, whose suits are "clubs", "diamonds", "hearts" and "spades".
 * @example cards: playingCards().filter((card) => card.rank >= 9)
 */
export function playingCards({ jokers = false } = {}): PlayingCard[] {
  return newDeck(jokers).map((card) => ({
    name: cardText(card),
    rank: rankOf(card),
    suit: isJoker(card) ? 'joker' : SUIT_NAMES[suitOf(card)],
  }));
}
