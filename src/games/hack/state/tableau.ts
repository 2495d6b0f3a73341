import { SmallSet } from '../../../engine/small-set.ts';
import { type Card, isJoker, suitOf } from '../../../kit/cards/cards.ts';
import { type HandKind, handKind, STRAIGHT } from '../../../kit/cards/poker.ts';

export const CARDS = 25;
export const STACKS = 5;
export const HAND = 5;
export const FIFTH = 4;

/** Where 25 cards lie. A card's slot is its place in `cards`, and a set of cards is a set of slots. */
export interface Tableau {
  cards: readonly Card[];
  stacks: readonly SmallSet[];
}

export const cardsIn = (cards: readonly Card[], set: SmallSet): Card[] =>
  cards.filter((_, slot) => SmallSet.has(set, slot));

export function stackOf(stacks: readonly number[], slot: number): number {
  let stack = 0;
  while (!SmallSet.has(stacks[stack], slot)) stack++;
  return stack;
}

/** The cards as they are dealt: by suit, with the jokers on the fifth stack. */
export function dealtTableau(cards: readonly Card[]): Tableau & { stacks: number[] } {
  const stacks = [0, 0, 0, 0, 0];
  for (let slot = 0; slot < CARDS; slot++) {
    const stack = isJoker(cards[slot]) ? FIFTH : suitOf(cards[slot]);
    stacks[stack] = SmallSet.with(stacks[stack], slot);
  }
  return { cards, stacks };
}

const hand = [0, 0, 0, 0, 0];

/** The poker hand that a set of five cards makes. */
export function kindOfSet(cards: readonly Card[], set: SmallSet): HandKind {
  for (let index = 0, rest = set; index < HAND; index++, rest = SmallSet.rest(rest))
    hand[index] = cards[SmallSet.first(rest)];
  return handKind(hand);
}

export const isFinished = (cards: readonly Card[], set: SmallSet): boolean =>
  SmallSet.size(set) === HAND && kindOfSet(cards, set) >= STRAIGHT;
