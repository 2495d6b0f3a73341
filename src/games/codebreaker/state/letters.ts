import { SmallSet } from '../../../engine/small-set.ts';
import { ACE, type Card, cardOf, HEARTS, rankOf, SPADES, suitOf } from '../../../kit/cards/cards.ts';

export const RACK = 7;
export const SHORTEST = 2;

/** Hearts and then spades, each from ace to king: A to Z. */
export const LETTER_CARDS: readonly Card[] = [HEARTS, SPADES].flatMap((suit) =>
  Array.from({ length: 13 }, (_, index) => cardOf(index === 0 ? ACE : index + 1, suit)),
);

/** From 0 for A to 25 for Z. */
export const letterIndex = (card: Card): number => ((rankOf(card) - 1) % 13) + (suitOf(card) === SPADES ? 13 : 0);

const CODE_OF_A = 65;

export const letterCode = (card: Card): number => CODE_OF_A + letterIndex(card);
export const letterOf = (card: Card): string => String.fromCharCode(letterCode(card));
export const lettersOf = (rack: readonly Card[]): string => rack.map(letterOf).join('');
/** Of the letter at a place in a word in capitals. */
export const cardAt = (word: string, index: number): Card => LETTER_CARDS[word.charCodeAt(index) - CODE_OF_A];
export const cardsOf = (word: string): Card[] => Array.from(word, (_, index) => cardAt(word, index));

/** A bit for each letter of a word in capitals. */
export function letterSet(word: string): number {
  let set = 0;
  for (let index = 0; index < word.length; index++) set = SmallSet.with(set, word.charCodeAt(index) - CODE_OF_A);
  return set;
}
