import type { Shape, View } from '../../engine/contract/index.ts';
import type { Argument } from '../../engine/notation.ts';
import { type Card, cardText, JOKERS, readCards } from './cards.ts';

/** One standard card in a move's text. `jokersOf` gives the jokers that a plain "joker" should mean. */
export function cardArgument<T extends Shape>(
  jokersOf: (view: View<T>) => readonly Card[] = () => JOKERS,
): Argument<T> {
  return {
    write: (card) => cardText(card),
    read(text, view) {
      const cards = readCards(text, jokersOf(view));
      return cards.length === 1 ? cards[0] : undefined;
    },
  };
}
