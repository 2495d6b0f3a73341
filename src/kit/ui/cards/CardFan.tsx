import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Card } from '../../cards/cards.ts';
import { classes } from '../classes.ts';
import { useArrowFocus } from '../controls/focus.ts';
import { useSize } from '../use-size.ts';
import { layOutFan } from './fan-layout.ts';
import { PlayingCard, type PlayingCardProps } from './PlayingCard.tsx';

export interface CardFanProps {
  /** Null for a card whose back shows. */
  cards: readonly (Card | null)[];
  /** "Your hand". */
  label: string;
  /** What else each card is given: `onClick`, `legal` and so on. */
  each?(card: Card | null, index: number): Partial<PlayingCardProps>;
  /** The indexes that have a gap before them. */
  groupStarts?: readonly number[];
  mostCardWidth?: number;
  /** Its name for flights. */
  spot?: string;
  class?: string;
}

/** A hand that fills the box which CSS gives it, in several rows if need be. Cards slide when their order changes. */
export function CardFan({ cards, label, each, groupStarts, mostCardWidth = 104, ...rest }: CardFanProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  useArrowFocus(box);
  const { cardWidth, places } = layOutFan(cards.length, { ...size, mostCardWidth }, groupStarts);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a hand of cards is no form
    <div ref={box} role="group" aria-label={label} class={classes('kit-fan', rest.class)} data-spot={rest.spot}>
      {size.width > 0 &&
        cards.map((card, index) => {
          const { x, y, degrees } = places[index];
          const given = each?.(card, index);
          const style = { left: `${x}px`, top: `${y}px`, rotate: `${degrees}deg`, ...given?.style };
          return <PlayingCard key={card ?? `back ${index}`} card={card} {...given} width={cardWidth} style={style} />;
        })}
    </div>
  );
}
