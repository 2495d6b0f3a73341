import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Card, cardName, cardText } from '../../cards/cards.ts';
import { classes } from '../classes.ts';
import { CardFace } from './CardFace.tsx';
import './cards.css';

/** As long as the turn in cards.css takes. */
export const FLIP_MS = 350;

export interface PlayingCardProps {
  /** Null shows the back. A change to or from null turns the card over. */
  card: Card | null;
  /** In pixels. Without it the card takes `--card-width` from around it. */
  width?: number;
  /** Makes it a button. Out of turn keep this and set `disabled`, so that the focus stays. */
  onClick?(): void;
  disabled?: boolean;
  legal?: boolean;
  selected?: boolean;
  hinted?: boolean;
  dimmed?: boolean;
  /** Arrives face down, and turns up after so many milliseconds. */
  flipAfter?: number;
  /** The accessible name, in place of "ace of spades". */
  label?: string;
  /** The name that people point at and flights aim for: by default `AS`, and none for a back or for ''. */
  point?: string;
  class?: string;
  style?: Record<string, string | number>;
  /** Drawn over the card: a badge, say. */
  children?: ComponentChildren;
}

/** The face stays while the card turns down, and then leaves the page. */
function useFace(card: Card | null): Card | null {
  const [last, setLast] = useState(card);
  useEffect(() => {
    if (card !== null) return setLast(card);
    const timer = setTimeout(() => setLast(null), FLIP_MS);
    return () => clearTimeout(timer);
  }, [card]);
  return card ?? last;
}

export function PlayingCard(props: PlayingCardProps): JSX.Element {
  const { card, onClick, disabled, flipAfter } = props;
  const face = useFace(card);
  const hasLainDown = useRef(false);
  hasLainDown.current ||= card === null;
  const name = props.label ?? (card === null ? 'face-down card' : cardName(card));
  const label = props.hinted ? `${name}, hinted` : name;
  const shared = {
    class: classes(
      'kit-card',
      card === null && 'is-down',
      props.legal && 'is-legal',
      props.selected && 'is-selected',
      props.hinted && 'is-hinted',
      props.dimmed && 'is-dimmed',
      card !== null && (hasLainDown.current || flipAfter !== undefined) && 'is-turning-up',
      card === null && face !== null && 'is-turning-down',
      props.class,
    ),
    style: {
      ...(props.width !== undefined && { '--card-width': `${props.width}px` }),
      ...(flipAfter !== undefined && { '--flip-after': `${flipAfter}ms` }),
      ...props.style,
    },
    'data-point': (props.point ?? (card === null ? '' : cardText(card))) || undefined,
  };
  const sides = (
    <>
      <span class="kit-card-sides">
        {face !== null && <CardFace card={face} />}
        <span class="kit-card-back" />
      </span>
      {props.children}
    </>
  );
  if (!onClick) {
    return (
      <span role="img" aria-label={label} {...shared}>
        {sides}
      </span>
    );
  }
  return (
    <button
      type="button"
      aria-label={label}
      aria-pressed={props.selected}
      aria-disabled={disabled ? true : undefined}
      onClick={disabled ? undefined : onClick}
      {...shared}
    >
      {sides}
    </button>
  );
}
