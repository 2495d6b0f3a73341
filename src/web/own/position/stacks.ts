import type { Card } from '../../../kit/define/design/things.ts';
import type { ShownPile } from '../../../kit/define/display.ts';
import { playingCardOf } from '../../../kit/ui/cards/TextCard.tsx';

/** Cards that lie as one: equal ones, or all the backs. */
export interface Stack {
  card: Card | null;
  /** Their places in the pile. */
  places: number[];
}

/** With no `layout`, more different cards than this lie in one stack, unless one of them can be chosen. */
const MOST_KINDS = 16;
const MOST_PLAYING_CARDS = 8;

export const holdsPlayingCards = ({ cards }: Pick<ShownPile, 'cards'>): boolean =>
  cards.some((card) => card !== null && playingCardOf(card) !== null);

export function grouped(cards: ShownPile['cards']): Stack[] {
  const stacks = new Map<string | undefined, Stack>();
  for (const [place, card] of cards.entries()) {
    const stack = stacks.get(card?.name) ?? { card, places: [] };
    stack.places.push(place);
    stacks.set(card?.name, stack);
  }
  return [...stacks.values()];
}

export const singly = (cards: ShownPile['cards']): Stack[] => cards.map((card, place) => ({ card, places: [place] }));

/** How a pile lies. One from which a card is being chosen always shows every kind that it holds. */
export function stacksOf(pile: ShownPile, isChosenFrom: boolean): Stack[] {
  const { cards, layout } = pile;
  if (cards.length === 0) return [];
  if (layout === 'row') return singly(cards);
  const kinds = grouped(cards);
  const isPeekedAt = pile.visibility !== 'all' && kinds.length > 1;
  if (layout === 'grouped' || isChosenFrom || isPeekedAt) return kinds;
  const isSpread = !layout && kinds.length <= (holdsPlayingCards(pile) ? MOST_PLAYING_CARDS : MOST_KINDS);
  return isSpread ? kinds : [{ card: cards[cards.length - 1], places: cards.map((_, place) => place) }];
}
