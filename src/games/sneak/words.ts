import type { Names, Outcome } from '../../engine/contract/index.ts';
import { listed } from '../../engine/words.ts';
import { cardName, isJoker } from '../../kit/cards/cards.ts';
import { type HandKind, HIGH_CARD, handKind, handPhrase } from '../../kit/cards/poker.ts';
import { takenPhrase } from '../../kit/scenes/consequences.ts';
import { type SneakEvent, type SneakOpen, WORST } from './state.ts';

/** By level. */
export const ENDINGS: readonly string[] = [
  'success with benefits',
  ...[1, 2, 3].map((level) => `success with ${takenPhrase(level)}`),
  'caught',
];

export const holding = (kind: HandKind): string => (kind === HIGH_CARD ? 'less than a pair' : handPhrase(kind));

export function describe(event: SneakEvent, [name]: Names): string {
  switch (event.type) {
    case 'deal':
      return `${name} is dealt the ${listed(event.hand.map(cardName))}: ${holding(handKind(event.hand))}.`;
    case 'turn':
      return `The ${cardName(event.card)} turns up.`;
    case 'discard':
      return `${name} discards the ${cardName(event.card)}.`;
    case 'swap':
      return `${name} takes the ${cardName(event.took)} for the ${cardName(event.gave)}, and holds ${holding(event.kind)}.`;
    case 'bury':
      return `A friend slips the ${cardName(event.card)} back under the next two cards.`;
    case 'help':
      return 'A friend helps: the first ace will be put back.';
    case 'end':
      return event.caught ? `${name} is caught.` : `${name} stops with ${holding(event.kind)}.`;
  }
}

export function outcome(open: SneakOpen, [name]: Names): Outcome {
  const level = open.level ?? WORST;
  const hand = holding(handKind(open.hand));
  if (level < WORST) {
    const headline = `${name} ${level === 0 ? 'slips by unseen' : 'gets through'}`;
    return { headline, detail: `A ${ENDINGS[level]}, holding ${hand}.` };
  }
  const alarm = open.top !== null && isJoker(open.top) ? 'a joker' : 'an ace';
  const why = open.caught ? `${alarm} turned up` : `the hand was ${hand}`;
  return { headline: `${name} is caught`, detail: `Failure, with the worst consequences: ${why}.` };
}
