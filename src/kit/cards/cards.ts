import { InputError, quote } from '../../engine/errors.ts';

/** A standard card: `4 * (rank - 2) + suit`, with the jokers at 52 and 53. */
export type Card = number;

export const CLUBS = 0;
export const DIAMONDS = 1;
export const HEARTS = 2;
export const SPADES = 3;
export const ACE = 14;
/** What `rankOf` gives for a joker. */
export const JOKER = 15;
export const JOKERS: readonly Card[] = [52, 53];

const RANK_LETTERS = '23456789TJQKA';
const SUIT_LETTERS = 'CDHS';
const RANK_NAMES = 'two three four five six seven eight nine ten jack queen king ace joker'.split(' ');
export const SUIT_NAMES: readonly string[] = ['clubs', 'diamonds', 'hearts', 'spades'];

/**
 * The card of a rank, from 2 to 14 (the ace), and a suit: 0 clubs, 1 diamonds, 2 hearts, 3 spades.
 * @example
 * cardText(cardOf(14, 3)); // 'AS'
 */
export const cardOf = (rank: number, suit: number): Card => 4 * (rank - 2) + suit;
/**
 * From 2 to `ACE`, or `JOKER`.
 * @example
 * rankOf(cardOf(12, 0)); // 12, a queen
 */
export const rankOf = (card: Card): number => (card >> 2) + 2;
/**
 * A suit from 0 (clubs) to 3 (spades).
 * Of a card that is no joker.
 * @example
 * const follows = suitOf(card) === suitOf(led);
 */
export const suitOf = (card: Card): number => card & 3;
/**
 * Whether a card is one of the two jokers.
 * @example
 * newDeck(true).filter(isJoker).length; // 2
 */
export const isJoker = (card: Card): boolean => card >= 52;
/**
 * Whether a card is a diamond or a heart.
 * Of a card that is no joker.
 * @example
 * newDeck(false).filter(isRed).length; // 26
 */
export const isRed = (card: Card): boolean => suitOf(card) === DIAMONDS || suitOf(card) === HEARTS;

const FULL_DECK: readonly Card[] = Array.from({ length: 54 }, (_, card) => card);
/**
 * A new list of the 52 cards in order, or of 54 with the jokers.
 * @example
 * const card = chance.draw(newDeck(false), EVERYONE);
 */
export const newDeck = (jokers: boolean): Card[] => FULL_DECK.slice(0, jokers ? 54 : 52);

/**
 * A card's short text, for moves:
 * `AS`, `TD`, `X1`.
 * @example
 * cardText(cardOf(10, 1)); // 'TD'
 */
export function cardText(card: Card): string {
  return isJoker(card) ? `X${card - 51}` : RANK_LETTERS[card >> 2] + SUIT_LETTERS[suitOf(card)];
}

export const rankName = (rank: number): string => RANK_NAMES[rank - 2];

/**
 * A card's name in words:
 * "ace of spades", "joker".
 * @example
 * cardName(cardOf(2, 0)); // 'two of clubs'
 */
export function cardName(card: Card): string {
  return isJoker(card) ? 'joker' : `${rankName(rankOf(card))} of ${SUIT_NAMES[suitOf(card)]}`;
}

const SUIT_SYMBOLS = ['♣♧', '♦♢', '♥♡❤', '♠♤'];
const UNNUMBERED_JOKER = -1;

/** Upper case, with suit symbols as letters, and without the invisible marks that phone keyboards add. */
function plainText(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s?([♠-♧❤])/gu, (_, symbol) => `${SUIT_LETTERS[SUIT_SYMBOLS.findIndex((set) => set.includes(symbol))]} `)
    .replace(/🃏/gu, ' joker ')
    .toUpperCase();
}

function readWord(word: string): Card | undefined {
  const joker = /^(?:X|JOKER)([12])?$/.exec(word);
  if (joker) return joker[1] ? 51 + Number(joker[1]) : UNNUMBERED_JOKER;
  const natural = /^(10|[2-9TJQKA])([CDHS])$/.exec(word);
  if (!natural) return undefined;
  return 4 * RANK_LETTERS.indexOf(natural[1] === '10' ? 'T' : natural[1]) + SUIT_LETTERS.indexOf(natural[2]);
}

/**
 * Cards as people type them. A wrong or repeated card is named in the error.
 * A plain "joker" is the first of `jokers` that the text does not name.
 * @example
 * readCards('as, 10♦ joker').map(cardText); // ['AS', 'TD', 'X1']
 */
export function readCards(text: string, jokers: readonly Card[] = JOKERS): Card[] {
  if (text.length > 10_000) throw new InputError('That is far too long for a list of cards.');
  const words = plainText(text)
    .split(/[\s,;|"']+/)
    .filter(Boolean);
  const cards = words.map((word) => {
    const card = readWord(word);
    if (card !== undefined) return card;
    throw new InputError(`${quote(word)} is not a card. Write the rank, then the suit: AS, 10D, 2♣ or joker.`);
  });
  for (const [index, card] of cards.entries()) {
    if (card === UNNUMBERED_JOKER) {
      const free = [...jokers, ...JOKERS].find((joker) => !cards.includes(joker));
      if (free === undefined) throw new InputError('There are only two jokers.');
      cards[index] = free;
    } else if (cards.indexOf(card) < index) {
      throw new InputError(`${cardText(card)} (the ${cardName(card)}) is there twice.`);
    }
  }
  return cards;
}
