import type { JSX } from 'preact';
import { readCards } from '../../cards/cards.ts';
import type { Card } from '../../define/design/things.ts';
import { spaced } from '../../define/words.ts';
import { classes } from '../classes.ts';
import { PlayingCard, type PlayingCardProps } from './PlayingCard.tsx';
import './text-card.css';

export interface TextCardProps
  extends Pick<PlayingCardProps, 'onClick' | 'disabled' | 'legal' | 'selected' | 'hinted' | 'point'> {
  /** Null shows the back. */
  card: Card | null;
}

const UNPRINTED = ['name', 'text', 'copies'];
const TINTS = 7;

const isPlayingCard = (card: Card): boolean => 'suit' in card && /^([2-9TJQKA][CDHS]|X[12])$/.test(card.name);
const tintOf = (name: string): number =>
  [...name].reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0) % TINTS;

/** A designer's card, with its name, its columns and its text. It takes `--card-width` from around it. */
export function TextCard({ card, ...state }: TextCardProps): JSX.Element {
  if (!card || isPlayingCard(card)) return <PlayingCard card={card && readCards(card.name)[0]} {...state} />;
  const cells = Object.entries(card).filter(([column, cell]) => !UNPRINTED.includes(column) && (cell || cell === 0));
  const said = cells.map(([column, cell]) => (cell === true ? spaced(column) : `${spaced(column)} ${cell}`));
  const shared = {
    class: classes(
      'kit-text-card',
      state.legal && 'is-legal',
      state.selected && 'is-selected',
      state.hinted && 'is-hinted',
    ),
    style: { '--tint': `var(--seat-${tintOf(card.name)})` },
    'aria-label': [card.name, ...said, card.text, state.hinted && 'hinted'].filter(Boolean).join(', '),
    'data-point': state.point ?? card.name.slice(0, 50),
    title: card.text,
  };
  const face = (
    <>
      <span class="kit-text-card-name">{card.name}</span>
      {cells.map(([column, cell]) => (
        <span key={column} class="kit-text-card-cell">
          <b>{cell === true ? '✓' : String(cell)}</b> {spaced(column)}
        </span>
      ))}
      {card.text && <span class="kit-text-card-text">{card.text}</span>}
    </>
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
