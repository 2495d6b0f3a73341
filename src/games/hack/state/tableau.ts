import { type Card, isJoker, suitOf } from '../../../kit/cards/cards.ts';
import { type HandKind, handKind, STRAIGHT } from '../../../kit/cards/poker.ts';

export const CARDS = 25;
export const STACKS = 5;
export const HAND = 5;
export const FIFTH = 4;

/** Where 25 cards lie. A card's slot is its place in `cards`, and a set of cards is a mask with a bit for each slot. */
export interface Tableau {
  cards: readonly Card[];
  stacks: readonly number[];
}

export function sizeOf(set: number): number {
  const pairs = set - ((set >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export const firstSlot = (set: number): number => 31 - Math.clz32(set & -set);

export const cardsIn = (cards: readonly Card[], set: number): Card[] => cards.filter((_, slot) => set & (1 << slot));

export function stackOf(stacks: readonly number[], slot: number): number {
  let stack = 0;
  while ((stacks[stack] & (1 << slot)) === 0) stack++;
  return stack;
}

/** The cards as they are dealt: by suit, with the jokers on the fifth stack. */
export function dealtTableau(cards: readonly Card[]): Tableau & { stacks: number[] } {
  const stacks = [0, 0, 0, 0, 0];
  for (let slot = 0; slot < CARDS; slot++) stacks[isJoker(cards[slot]) ? FIFTH : suitOf(cards[slot])] |= 1 << slot;
  return { cards, stacks };
}

const hand = [0, 0, 0, 0, 0];

/** The poker hand that a set of five cards makes. */
export function kindOfSet(cards: readonly Card[], set: number): HandKind {
  for (let index = 0, rest = set; index < HAND; index++, rest &= rest - 1) hand[index] = cards[firstSlot(rest)];
  return handKind(hand);
}

export const isFinished = (cards: readonly Card[], set: number): boolean =>
  sizeOf(set) === HAND && kindOfSet(cards, set) >= STRAIGHT;
