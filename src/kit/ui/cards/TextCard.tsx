import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { readCards } from '../../cards/cards.ts';
import type { Card } from '../../define/design/things.ts';
import { isPlayingCard, spaced } from '../../define/words.ts';
import { CardDrawing } from '../../print/CardDrawing.tsx';
import { CARD_HEIGHT, CARD_WIDTH } from '../../print/printable.ts';
import { classes } from '../classes.ts';
import { CardStyleContext } from './card-style.ts';
import { PlayingCard, type PlayingCardProps } from './PlayingCard.tsx';
import './text-card.css';

export interface TextCardProps
  extends Pick<PlayingCardProps, 'onClick' | 'disabled' | 'legal' | 'selected' | 'hinted' | 'point'> {
  /** Null shows the back. */
  card: Card | null;
}

const UNPRINTED = ['name', 'text', 'copies', 'image'];
const TINTS = 7;
/** A card with more columns than this leaves out those that are 0. */
const MOST_WITH_ZEROS = 3;

/** The ordinary playing card that a card is, if it is one. */
export const playingCardOf = (card: Card): number | null => (isPlayingCard(card) ? readCards(card.name)[0] : null);

/** A CSS colour on which ink is legible: from the card's `colour` column, or else from its `type` or its name. */
export function tintOf(card: Card): string {
  const colour = String(card.colour ?? card.color ?? '');
  if (/^(#[\da-f]+|[a-z]+)$/i.test(colour) && CSS.supports('color', colour))
    return `color-mix(in srgb, ${colour} 55%, white)`;
  const sum = [...String(colour || card.type || card.name)].reduce(
    (total, letter) => total + (letter.codePointAt(0) ?? 0),
    0,
  );
  return `var(--seat-${sum % TINTS})`;
}

function columnsOf(card: Card): [string, unknown][] {
  const filled = Object.entries(card).filter(
    ([column, cell]) => !UNPRINTED.includes(column) && (cell || cell === 0) && !/^#[\da-f]+$/i.test(cell),
  );
  return filled.filter(([column, cell]) => cell !== 0 || column === 'cost' || filled.length <= MOST_WITH_ZEROS);
}

/** "2 points", but "1 point". */
const unitOf = (column: string, cell: unknown): string =>
  cell === 1 ? spaced(column).replace(/(?<![sui]|ie|[sxh]e)s$/, '') : spaced(column);

/** All that is printed on a designer's card. */
function Face({ card }: { card: Card }): JSX.Element {
  const columns = columnsOf(card).filter(([column]) => column !== 'cost' && column !== 'type');
  const text = String(card.text ?? '');
  const longestWord = Math.max(...card.name.split(/\s+/).map((word) => word.length));
  const isSaid = ([column, cell]: [string, unknown]): boolean =>
    text.match(/-?\d+/g)?.includes(String(cell)) === true && text.toLowerCase().includes(unitOf(column, 1));
  const unsaid = columns.filter((column) => !isSaid(column));
  const hasCost = (card.cost ?? '') !== '';
  const hasFoot = hasCost || Boolean(card.type);
  const lines =
    unsaid.length * 1.3 +
    text.length / 14 +
    (hasFoot ? 1.4 : 0) +
    (card.name.length > Math.max(8, longestWord) ? 1.4 : 0);
  return (
    <span
      class="kit-text-card-face"
      style={{ '--letters': Math.max(longestWord, card.name.length / 2), '--lines': Math.max(1, lines) }}
    >
      <span class="kit-text-card-name">{card.name}</span>
      <span
        class="kit-text-card-body"
        data-initial={unsaid.length === 0 && lines < 2.5 ? [...card.name][0] : undefined}
      >
        {columns.map(([column, cell]) => (
          <span key={column} class={classes('kit-text-card-cell', isSaid([column, cell]) && 'is-said')}>
            {cell !== true && <b>{String(cell)}</b>} {unitOf(column, cell)}
          </span>
        ))}
        {text && (
          <span class={classes('kit-text-card-text', text.length > 12 * columns.length && 'says-more')}>{text}</span>
        )}
      </span>
      {hasFoot && (
        <span class="kit-text-card-foot">
          {hasCost && <b>{card.cost}</b>}
          <i>{card.type}</i>
        </span>
      )}
    </span>
  );
}

/** A designer's card, with its name, its columns and its text. It takes `--card-width` from around it. */
export function TextCard({ card, ...state }: TextCardProps): JSX.Element {
  const style = useContext(CardStyleContext);
  const playing = card && !style?.look.parts ? playingCardOf(card) : null;
  if (!card || playing !== null) return <PlayingCard card={playing} {...state} />;
  const said = columnsOf(card).map(([column, cell]) => (cell === true ? spaced(column) : `${spaced(column)} ${cell}`));
  const shared = {
    class: classes(
      'kit-text-card',
      state.legal && 'is-legal',
      state.selected && 'is-selected',
      state.hinted && 'is-hinted',
    ),
    style: { '--tint': tintOf(card) },
    'aria-label': [card.name, ...said, card.text, state.hinted && 'hinted'].filter(Boolean).join(', '),
    'data-point': state.point ?? card.name.slice(0, 50),
    title: card.text,
  };
  const face = style ? (
    <svg class="kit-text-card-drawing" viewBox={`0 0 ${CARD_WIDTH} ${CARD_HEIGHT}`} aria-hidden="true">
      <CardDrawing card={card} {...style} />
    </svg>
  ) : (
    <Face card={card} />
  );
  if (!state.onClick)
    return (
      <span role="img" {...shared}>
        {face}
      </span>
    );
  return (
    <button
      type="button"
      aria-pressed={state.selected}
      aria-disabled={state.disabled}
      onClick={state.disabled ? undefined : state.onClick}
      {...shared}
    >
      {face}
    </button>
  );
}
