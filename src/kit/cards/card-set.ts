import { SmallSet } from '../../engine/small-set.ts';
import { type Card, rankName } from './cards.ts';

/**
 * Standard cards in no order, for games that ask "how many sevens?" far more often than "which card is third?".
 * It has one entry for each value, from the twos to the aces and then the jokers, which is the set of its suits.
 */
export type CardSet = SmallSet[];

/** The values of natural cards are 0 to 12. */
export const VALUES = 13;
export const JOKER_VALUE = 13;

const { first, rest } = SmallSet;
const EMPTY: CardSet = Array.from({ length: VALUES + 1 }, () => 0);

export const valueOfCard = (card: Card): number => card >> 2;
export const emptySet = (): CardSet => EMPTY.slice();
export const holds = (set: CardSet, card: Card): boolean => (set[card >> 2] & (1 << (card & 3))) !== 0;
/** How many of four bits are set. */
export const suitCount = (suits: number): number =>
  (suits & 1) + ((suits >> 1) & 1) + ((suits >> 2) & 1) + (suits >> 3);
/** The card of this value in the first of these suits. */
export const firstCard = (value: number, suits: number): Card => 4 * value + first(suits);

export function addCard(set: CardSet, card: Card): void {
  set[card >> 2] |= 1 << (card & 3);
}

export function removeCard(set: CardSet, card: Card): void {
  set[card >> 2] &= ~(1 << (card & 3));
}

export function addSuits(set: CardSet, value: number, suits: SmallSet): void {
  set[value] = SmallSet.union(set[value], suits);
}

export function removeSuits(set: CardSet, value: number, suits: SmallSet): void {
  set[value] = SmallSet.difference(set[value], suits);
}

export function addAll(set: CardSet, more: CardSet): void {
  for (let value = 0; value < more.length; value++) addSuits(set, value, more[value]);
}

export function setOf(cards: readonly Card[]): CardSet {
  const set = emptySet();
  for (const card of cards) addCard(set, card);
  return set;
}

/** Writes the cards, lowest first, to `out` from place `from`, and returns the next free place. */
export function writeCards(set: CardSet, out: Int32Array | number[], from: number): number {
  let place = from;
  for (let value = 0; value < set.length; value++) {
    for (let suits = set[value]; suits !== 0; suits = rest(suits)) out[place++] = firstCard(value, suits);
  }
  return place;
}

export function cardsIn(set: CardSet): Card[] {
  const cards: Card[] = [];
  writeCards(set, cards, 0);
  return cards;
}

/** The rest of a deck of 52 or 54. */
export function cardsOutside(set: CardSet, deckSize: number): Card[] {
  const cards: Card[] = [];
  for (let card = 0; card < deckSize; card++) if (!holds(set, card)) cards.push(card);
  return cards;
}

/** Says so unless these are the cards of a deck of 52 or 54, each once. For `Game.audit`. */
export function auditDeck(cards: readonly Card[], deckSize: number): string | undefined {
  const whole = cards.length === deckSize && cardsOutside(setOf(cards), deckSize).length === 0;
  return whole ? undefined : 'A card is lost or doubled.';
}

/** The name of a value in the plural: "sixes". */
export const valuesName = (value: number): string => `${rankName(value + 2)}${value === 4 ? 'es' : 's'}`;
