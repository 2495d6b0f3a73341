import type { JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { readCards } from '../../cards/cards.ts';
import { columnsOfLook } from '../../define/design/look.ts';
import type { Card } from '../../define/design/things.ts';
import { isPlayingCard, spaced } from '../../define/words.ts';
import { CardDrawing } from '../../print/CardDrawing.tsx';
import { CARD_HEIGHT, CARD_WIDTH } from '../../print/printable.ts';
import { tintFor } from '../../print/tints.ts';
import { type CardStyle, isFilled, MOST_WITH_ZEROS } from '../../print/usual-parts.ts';
import { classes } from '../classes.ts';
import { CardStyleContext } from './card-style.ts';
import { PlayingCard, type PlayingCardProps } from './PlayingCard.tsx';
import './text-card.css';

export interface TextCardProps
  extends Pick<PlayingCardProps, 'onClick' | 'disabled' | 'legal' | 'selected' | 'hinted' | 'point'> {
  /** Null shows the back. */
  card: Card | null;
}

/** A card with a longer text opens larger when it is looked at. */
const MOST_BRIEF_LETTERS = 70;

/** The ordinary playing card that a card is, if it is one. */
export const playingCardOf = (card: Card): number | null => (isPlayingCard(card) ? readCards(card.name)[0] : null);

/** A CSS colour on which ink is legible: from the card's `colour` column, or else from its `type` or its name. */
export const tintOf = (card: Card): string => tintFor(card.colour ?? card.color, String(card.type || card.name));

/** The card as a screen reader says it. */
function wordsOf(card: Card, { look }: CardStyle): { cells: string[]; text: string } {
  const { image, text } = columnsOfLook(look, card);
  const filled = Object.entries(card).filter(
    ([column, cell]) =>
      !['name', 'copies', image, text].includes(column) && isFilled(cell) && !/^#[\da-f]+$/i.test(cell),
  );
  const cells = filled
    .filter(([column, cell]) => cell !== 0 || column === 'cost' || filled.length <= MOST_WITH_ZEROS)
    .map(([column, cell]) => (cell === true ? spaced(column) : `${spaced(column)} ${cell}`));
  return { cells, text: String(card[text] ?? '').replace(/\{([^{}]+)\}/g, '$1') };
}

/** The card as it is printed. The style sheet shows the thumbnail in its place where the card is small. */
function faceOf(card: Card, style: CardStyle): JSX.Element {
  return (
    <svg class="kit-text-card-drawing" viewBox={`0 0 ${CARD_WIDTH} ${CARD_HEIGHT}`} aria-hidden="true">
      <CardDrawing card={card} {...style} />
      {!style.look.parts && <CardDrawing card={card} {...style} isThumbnail />}
    </svg>
  );
}

/** A designer's card, with its name, its columns and its text. It takes `--card-width` from around it. */
export function TextCard({ card, ...state }: TextCardProps): JSX.Element {
  const style = useContext(CardStyleContext);
  const playing = card && !style.look.parts ? playingCardOf(card) : null;
  const face = useMemo(() => card && playing === null && faceOf(card, style), [card, playing, style]);
  if (!card || playing !== null) return <PlayingCard card={playing} {...state} />;
  const { cells, text } = wordsOf(card, style);
  const shared = {
    class: classes(
      'kit-text-card',
      text.length > MOST_BRIEF_LETTERS && 'is-wordy',
      state.legal && 'is-legal',
      state.selected && 'is-selected',
      state.hinted && 'is-hinted',
    ),
    'aria-label': [card.name, ...cells, text, state.hinted && 'hinted'].filter(Boolean).join(', '),
    'data-point': state.point ?? card.name.slice(0, 50),
    title: text || undefined,
  };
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
