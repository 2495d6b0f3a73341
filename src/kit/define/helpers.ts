import { cardText, isJoker, newDeck, rankOf, SUIT_NAMES, suitOf } from '../cards/cards.ts';
import type { Card } from './design.ts';

/** The total of one column over some cards. */
export function sum(cards: readonly Card[], column: string): number {
  return cards.reduce((total, card) => {
    if (typeof card[column] !== 'number') throw new Error(`${card.name} has no number in the column "${column}".`);
    return total + card[column];
  }, 0);
}

/** Ordinary playing cards, named `AS` or `TD`, with a `rank` from 2 to 14 and a `suit`. A joker's rank is 15. */
export function playingCards({ jokers = false } = {}): Card[] {
  return newDeck(jokers).map((card) => ({
    name: cardText(card),
    rank: rankOf(card),
    suit: isJoker(card) ? 'joker' : SUIT_NAMES[suitOf(card)],
  }));
}
