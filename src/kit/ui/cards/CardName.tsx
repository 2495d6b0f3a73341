import type { JSX } from 'preact';
import { type Card, cardName, isJoker, rankOf, suitOf } from '../../cards/cards.ts';
import { rankIndex } from './CardFace.tsx';
import { Suit } from './Suit.tsx';

/** A card named in a line of text or on a button: its index and suit, read aloud in full. */
export function CardName({ card }: { card: Card }): JSX.Element {
  return (
    <span role="img" aria-label={cardName(card)} class="kit-card-name">
      {isJoker(card) ? 'joker' : rankIndex(rankOf(card))}
      {!isJoker(card) && <Suit suit={suitOf(card)} />}
    </span>
  );
}
