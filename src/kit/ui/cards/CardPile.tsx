import type { JSX } from 'preact';
import { counted } from '../../../engine/words.ts';
import { type Card, cardName } from '../../cards/cards.ts';
import { classes } from '../classes.ts';
import { PlayingCard, type PlayingCardProps } from './PlayingCard.tsx';

export interface CardPileProps extends Omit<PlayingCardProps, 'card' | 'label' | 'flipAfter' | 'style'> {
  count: number;
  /** The top card, where the pile lies face up. */
  top?: Card | null;
  /** "Draw pile". The count and the top card are added to it. */
  label: string;
}

/** A stack whose thickness shows its size, with the count on it. An empty one leaves an outline. */
export function CardPile({ count, top = null, label, class: extra, children, ...rest }: CardPileProps): JSX.Element {
  const contents = count === 0 ? 'empty' : counted(count, 'card');
  return (
    <PlayingCard
      {...rest}
      card={count === 0 ? null : top}
      label={`${label}, ${contents}${top === null || count === 0 ? '' : `, ${cardName(top)} on top`}`}
      class={classes('kit-pile', count === 0 && 'is-empty', extra)}
      style={{ '--depth': Math.min(6, Math.ceil(Math.max(0, count - 1) / 4)) }}
    >
      {count > 0 && <span class="kit-pile-count">{count}</span>}
      {children}
    </PlayingCard>
  );
}
