import type { JSX } from 'preact';
import { readCards } from '../../cards/cards.ts';
import { CardRow } from './CardRow.tsx';

/** For a rules page: some cards, such as "7C JH", and what they show. */
export function Example({ cards, children }: { cards: string; children: string }): JSX.Element {
  return (
    <p class="kit-example" data-cards={cards}>
      <CardRow cards={readCards(cards)} width={44} illustration />
      <span>{children}</span>
    </p>
  );
}
