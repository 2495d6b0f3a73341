import type { Names } from '../../../engine/contract/index.ts';
import type { Seat } from '../../../engine/seats.ts';
import { cardText, rankOf } from '../../../kit/cards/cards.ts';
import { PlayingCard } from '../../../kit/ui/cards/PlayingCard.tsx';
import type { Flight } from '../../../kit/ui/motion/flights.ts';
import type { SoundName } from '../../../kit/ui/motion/sound.ts';
import { beats, type MangoEvent, OUT_BONUS, SIDE_NAMES, ties, worthOfAll } from '../state.ts';

const MOST_IN_FLIGHT = 7;

export const SOUNDS: Partial<Record<MangoEvent['type'], SoundName>> = {
  deal: 'shuffle',
  play: 'card',
  halve: 'shuffle',
  out: 'good',
  slaps: 'slap',
  battle: 'flip',
  take: 'collect',
};

export function flightsOf(event: MangoEvent | undefined, me: Seat): Flight[] {
  switch (event?.type) {
    case 'play': {
      const { card, from, seat } = event;
      const seen = from === 'hand' && seat === me;
      const pile = from === 'hand' || from === 'stock' ? `${from}-${seat}` : from;
      const content = <PlayingCard card={card} flipAfter={seen ? undefined : 0} />;
      return [{ from: seen ? cardText(card) : pile, to: cardText(card), content, hideTarget: true }];
    }
    case 'halve':
      return [{ from: SIDE_NAMES[1 - event.to], to: SIDE_NAMES[event.to], content: <PlayingCard card={null} /> }];
    case 'take':
      return event.cards.slice(-MOST_IN_FLIGHT).map((card, index, { length }) => ({
        from: [cardText(card), 'mango'],
        to: `stock-${event.seat}`,
        content: <PlayingCard card={card} />,
        delay: (length - 1 - index) * 45,
        duration: 440,
        waitsInSight: true,
      }));
    default:
      return [];
  }
}

function verdictOf({ card, on }: MangoEvent & { type: 'play' }): string {
  if (on === null) return 'A new Mango';
  if (ties(card, on)) return 'Equal cards!';
  if (!beats(card, on)) return 'It stays';
  return rankOf(card) === 2 ? 'A two beats an ace!' : 'Beats it!';
}

/** A few words over the Mango on what has just happened. */
export function calloutOf(event: MangoEvent | undefined, names: Names): string | undefined {
  switch (event?.type) {
    case 'play':
      return verdictOf(event);
    case 'out':
      return `${names[event.seat]} is out! +${OUT_BONUS}`;
    case 'no-race':
      return 'No cards to battle with';
    case 'slaps':
      if (event.slaps.length < 2) return event.slaps.length === 0 ? 'Nobody slapped' : 'Unopposed!';
      return event.slaps[0].ms === null ? 'A battle, by lot' : `${names[event.slaps[0].seat]} slapped first`;
    case 'battle':
      return ties(event.cards[0], event.cards[1]) ? 'Equal again!' : 'Battle!';
    case 'stalemate':
      return 'Nobody takes it';
    case 'take':
      return `${names[event.seat]} takes it: +${worthOfAll(event.cards)}`;
    case 'last-turn':
      return `One last turn for ${names[event.seat]}`;
    default:
      return undefined;
  }
}
