import type { JSX } from 'preact';
import { counted, listed } from '../../../engine/words.ts';
import { type Card, cardName } from '../../cards/cards.ts';
import { classes } from '../classes.ts';
import { PlayingCard } from './PlayingCard.tsx';

export interface CardRowProps {
  /** Null for a card whose back shows. */
  cards: readonly (Card | null)[];
  /** Said before the cards' names: "Ada's hand". */
  label?: string;
  width?: number;
  /** A class for each card. */
  classOf?(index: number): string | undefined;
  /** The cards only illustrate, so pointing and flights pass them by. */
  illustration?: boolean;
  /** Its name for flights. */
  spot?: string;
  class?: string;
}

/** Cards to look at, overlapping as much as they must to fit. A screen reader hears them as one picture. */
export function CardRow({ cards, label, width, classOf, illustration, spot, class: extra }: CardRowProps): JSX.Element {
  const names = cards.flatMap((card) => (card === null ? [] : cardName(card)));
  const hidden = cards.length - names.length;
  const contents = listed(hidden > 0 ? [...names, counted(hidden, 'hidden card')] : names) || 'no cards';
  return (
    <span
      role="img"
      aria-label={label ? `${label}: ${contents}` : contents}
      class={classes('kit-row', extra)}
      style={width === undefined ? undefined : { '--card-width': `${width}px` }}
      data-spot={spot}
    >
      {cards.map((card, index) => (
        <span key={card ?? `back ${index}`} class={card === null ? 'is-back' : undefined} aria-hidden="true">
          <PlayingCard card={card} class={classOf?.(index)} point={illustration ? '' : undefined} />
        </span>
      ))}
    </span>
  );
}

export const backs = (count: number): null[] => Array.from({ length: count }, () => null);
