import type { Solver } from '../../../engine/contract/index.ts';
import { InputError } from '../../../engine/errors.ts';
import { checkCardCount } from '../../../kit/cards/card-count.ts';
import { type Card, cardName, cardText, readCards } from '../../../kit/cards/cards.ts';
import { cardsOf, LETTER_CARDS, lettersOf, RACK } from '../state/letters.ts';
import { longestWords } from '../word-list/index.ts';

/** Seven cards, or their seven letters, together or apart. */
export function readRack(text: string): Card[] {
  const parts = text
    .toUpperCase()
    .split(/[\s,;.-]+/)
    .filter(Boolean);
  // No card is written with one letter, and seven cards take more than seven.
  const joined = parts.join('');
  const letters = /^[A-Z]+$/.test(joined) && (joined.length === RACK || joined.length === parts.length) && joined;
  const rack = readCards(letters ? cardsOf(letters).map(cardText).join(' ') : text);
  const stray = rack.find((card) => !LETTER_CARDS.includes(card));
  if (stray !== undefined) {
    throw new InputError(`${cardText(stray)} (the ${cardName(stray)}) has no letter: only hearts and spades are used.`);
  }
  checkCardCount(rack, RACK, 'A rack');
  return rack;
}

export const solver: Solver = {
  solve(text) {
    const rack = readRack(text);
    const letters = lettersOf(rack);
    const words = longestWords(rack).map((word) => word.toLowerCase());
    const answer = words[0] ? `${words.join(', ')} (${words[0].length} letters)` : 'no word';
    return { json: { letters, words }, text: `${letters}: ${answer}` };
  },
};
