// How a card stands to the piles that a seat sees.
import type { View } from '../../engine/contract/index.ts';
import type { Cards, SeenPile } from './kit-numbers.ts';

export interface Relation {
  subject: string;
  of(kind: number, view: View): number;
}

/** Of a pile that is played to, as a trick is, and not one that cards are kept in. */
const MOST_MEAN_SIZE = 4;
const MOST_RELATIONS = 6;

function tops(pile: SeenPile, subject: string, values: readonly number[], groups: readonly number[]): Relation {
  return {
    subject,
    of(kind, view) {
      const cards = pile.cards(view);
      let found = 0;
      for (let at = 0; at < cards.length; at++) {
        if (groups[cards[at]] !== groups[kind]) continue;
        if (values[cards[at]] >= values[kind]) return 0;
        found = 1;
      }
      return found;
    },
  };
}

function fellows(pile: SeenPile, subject: string, groups: readonly number[]): Relation {
  return {
    subject,
    of(kind, view) {
      const cards = pile.cards(view);
      let count = 0;
      for (let at = 0; at < cards.length; at++) if (groups[cards[at]] === groups[kind]) count++;
      return count;
    },
  };
}

export function relationsOf(cards: Cards, piles: readonly SeenPile[], views: readonly View[]): Relation[] {
  const isPlayedTo = (pile: SeenPile): boolean => {
    const total = views.reduce((sum, view) => sum + pile.cards(view).length, 0);
    return pile.isShared && total > 0 && total <= MOST_MEAN_SIZE * views.length;
  };
  const traits = cards.traits.map(({ name, values }) => ({ name, groups: values.map((text) => values.indexOf(text)) }));
  const oneGroup = cards.kinds.map(() => 0);
  const onTable = piles
    .filter(isPlayedTo)
    .flatMap((pile) =>
      cards.numeric.flatMap(({ name, values }) => [
        ...traits.map((trait) =>
          tops(pile, `highest ${name} of its ${trait.name} in ${pile.name}`, values, trait.groups),
        ),
        tops(pile, `higher ${name} than ${pile.name}`, values, oneGroup),
      ]),
    );
  const held = piles
    .filter(({ isShared }) => !isShared)
    .slice(0, 1)
    .flatMap((pile) => traits.map(({ name, groups }) => fellows(pile, `cards of its ${name} in ${pile.name}`, groups)));
  return [...held.slice(0, 2), ...onTable].slice(0, MOST_RELATIONS);
}
