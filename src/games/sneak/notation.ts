import { InputError } from '../../engine/errors.ts';
import { type Argument, defineNotation } from '../../engine/notation.ts';
import { cardName, cardText, readCards } from '../../kit/cards/cards.ts';
import { DISCARD, NEXT, type Sneak, STOP, SWAP } from './state.ts';

/** A place in the hand, named by its card. */
const heldCard: Argument<Sneak> = {
  write: (place, { open }) => cardText(open.hand[place]),
  read(text, { open: { hand } }) {
    const cards = readCards(text);
    if (cards.length !== 1) return undefined;
    if (!hand.includes(cards[0])) throw new InputError(`The ${cardName(cards[0])} is not in your hand.`);
    return hand.indexOf(cards[0]);
  },
};

export const { write, read } = defineNotation<Sneak>([
  { word: 'stop', move: STOP },
  { word: 'discard', move: DISCARD },
  { word: 'next', move: NEXT },
  { word: 'swap', first: SWAP, argument: heldCard },
]);
