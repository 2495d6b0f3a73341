import { InputError } from '../../engine/errors.ts';
import { defineNotation } from '../../engine/notation.ts';
import { type Card, cardText, isJoker, readCards } from '../../kit/cards/cards.ts';
import { DRAW, END, OUT, type RedBlack, TAKE } from './state.ts';

export const NO_JOKERS = 'Red and Black is played without jokers.';

function readDiscard(text: string): Card | undefined {
  const cards = readCards(text);
  if (cards.some(isJoker)) throw new InputError(NO_JOKERS);
  if (cards.length > 1) throw new InputError('Discard one card in each move. Several moves can go as one batch.');
  return cards[0];
}

export const { write, read } = defineNotation<RedBlack>([
  { word: 'discard', first: 0, argument: { write: cardText, read: readDiscard } },
  { word: 'draw', move: DRAW },
  { word: 'take', move: TAKE },
  { word: 'end', move: END },
  { word: 'out', move: OUT },
]);
