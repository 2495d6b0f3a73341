import type { Names, Outcome } from '../../engine/contract/index.ts';
import { type Seat, seatList, shareOfWin } from '../../engine/seats.ts';
import { counted, listed, winnersHeadline } from '../../engine/words.ts';
import { valueOfCard, valuesName } from '../../kit/cards/card-set.ts';
import { cardName, rankName, rankOf } from '../../kit/cards/cards.ts';
import type { Group } from './rules/grouping.ts';
import type { RedBlackEvent, RedBlackOpen, Stop } from './state.ts';

export const COLOUR_NAMES = ['black', 'red'];
/** How long each card of a draw takes to turn. */
export const TURN_MS = 480;

/** "four sixes", "ace to five". */
export function groupName({ kind, cards }: Group): string {
  if (kind === 'four') return `four ${valuesName(valueOfCard(cards[0]))}`;
  return `${rankName(rankOf(cards[0]))} to ${rankName(rankOf(cards[cards.length - 1]))}`;
}

function whyOver(stop: Stop | null, seat: Seat, names: Names): string {
  if (stop === 'out') return `${names[seat]} went out.`;
  return stop === 'pile' ? `${names[seat]} drew the last card.` : 'The last round is over.';
}

export function describe(event: RedBlackEvent, names: Names): string | undefined {
  const name = names[event.seat];
  switch (event.type) {
    case 'start':
      return `${name} starts.`;
    case 'draw': {
      const cards = event.cards?.map(cardName) ?? event.colours.map((colour) => COLOUR_NAMES[colour]);
      return `${name} draws ${counted(cards.length, 'card')}: ${listed(cards)}.`;
    }
    case 'discard':
      return `${name} discards the ${cardName(event.card)}.`;
    case 'take':
      return `${name} takes the ${cardName(event.card)} from the discards.`;
    case 'end':
      return `${name} ends the turn.`;
    case 'showdown': {
      const hands = event.hands.map(
        (hand, seat) => `${names[seat]} scores ${event.scores[seat]} with ${listed(hand.map(cardName)) || 'no cards'}.`,
      );
      return `${whyOver(event.stop, event.seat, names)} ${hands.join(' ')}`;
    }
  }
}

const PACE = { start: 0, discard: 450, take: 600, end: 0, showdown: 600 };

export const pace = (event: RedBlackEvent): number =>
  event.type === 'draw' ? event.colours.length * TURN_MS + 900 : PACE[event.type];

export function outcome({ seats, scores, stop, turn }: RedBlackOpen, names: Names): Outcome {
  const winners = seatList(seats).filter((seat) => shareOfWin(scores, seat) > 0);
  return {
    headline: winnersHeadline(winners, names),
    detail: `${whyOver(stop, turn, names)} The best hand scores ${scores[winners[0]]}.`,
  };
}
