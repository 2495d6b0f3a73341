import type { View } from '../../engine/contract/index.ts';
import { InputError } from '../../engine/errors.ts';
import { type Argument, defineNotation } from '../../engine/notation.ts';
import { cardArgument } from '../../kit/cards/card-argument.ts';
import { holds, JOKER_VALUE, setOf, valueOfCard } from '../../kit/cards/card-set.ts';
import { cardText, isJoker, JOKERS, readCards } from '../../kit/cards/cards.ts';
import { type Chase, cardsLaid, LAY, layMove, WHAT_A_SET_IS } from './state.ts';

const heldJokers = ({ own }: View<Chase>): number[] => JOKERS.filter((joker) => holds(own.hand, joker));

const cardsOfSet: Argument<Chase> = {
  write: (set) =>
    cardsLaid(LAY + set)
      .map(cardText)
      .join(' '),
  read(text, view) {
    const cards = readCards(text, heldJokers(view));
    const values = new Set(cards.filter((card) => !isJoker(card)).map(valueOfCard));
    if (values.size !== 1) throw new InputError(WHAT_A_SET_IS);
    const [value] = values;
    const set = setOf(cards);
    return layMove(value, set[value], set[JOKER_VALUE]) - LAY;
  },
};

export const { write, read } = defineNotation<Chase>([
  { word: 'pass', first: 0, argument: cardArgument(heldJokers) },
  { word: 'lay', first: LAY, argument: cardsOfSet },
]);
