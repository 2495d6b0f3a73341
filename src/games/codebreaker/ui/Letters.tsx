import type { JSX } from 'preact';
import { type Card, cardName } from '../../../kit/cards/cards.ts';
import { PlayingCard, type PlayingCardProps } from '../../../kit/ui/cards/PlayingCard.tsx';
import { letterOf, RACK } from '../state/letters.ts';

export function LetterCard({ card, ...rest }: Partial<PlayingCardProps> & { card: Card }): JSX.Element {
  return (
    <PlayingCard card={card} label={`${letterOf(card)}, the ${cardName(card)}`} class="codebreaker-card" {...rest}>
      <span class="codebreaker-letter">{letterOf(card)}</span>
    </PlayingCard>
  );
}

/** A word on the seven dials of a lock. */
export function Dials({ word }: { word: string }): JSX.Element {
  return (
    <span class="codebreaker-dials" aria-hidden="true">
      {Array.from({ length: RACK }, (_, place) => (
        <span key={place} class={word[place] ? 'is-set' : undefined}>
          {word[place] && (
            <b key={word[place]} style={{ '--place': place }}>
              {word[place]}
            </b>
          )}
        </span>
      ))}
    </span>
  );
}
