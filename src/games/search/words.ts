import type { Names, Outcome } from '../../engine/contract/index.ts';
import { counted } from '../../engine/words.ts';
import { cardName } from '../../kit/cards/cards.ts';
import { describeConsequence, takenPhrase } from '../../kit/scenes/consequences.ts';
import { MOVE_LIMIT, type SearchEvent, type SearchOpen, type SearchResult } from './state/index.ts';
import { spotName } from './state/spots.ts';

const ENDS: Record<SearchResult, string> = {
  cleared: 'The table is clear.',
  'gave up': 'The search is called off.',
  'out of moves': `That was move ${MOVE_LIMIT}, the last.`,
};

export function describe(event: SearchEvent, names: Names): string {
  switch (event.type) {
    case 'turn': {
      const newest = event.spots.length - 1;
      return `${names[event.seat]} turns ${spotName(event.spots[newest])}: the ${cardName(event.cards[newest])}.`;
    }
    case 'match': {
      const [a, b] = event.spots.map(spotName);
      return `${names[event.seat]} matches ${a} and ${b}. ${counted(event.pairsLeft, 'pair')} left.`;
    }
    case 'miss':
      return `Move ${event.move}: no match for ${names[event.seat]}.`;
    case 'ask':
      return `${names[event.seat]} asks to give up.`;
    case 'agree':
      return `${names[event.seat]} agrees.`;
    case 'play on':
      return `${names[event.seat]} wants to play on.`;
    case 'end':
      return ENDS[event.result];
    default:
      return describeConsequence(event);
  }
}

export function outcome(open: SearchOpen): Outcome {
  const cost = `${counted(open.moves, 'move')}, with ${takenPhrase(open.taken)}`;
  if (open.result === 'cleared') return { headline: 'Found it!', detail: `Success in ${cost}.` };
  const left = counted(open.pairsLeft, 'pair');
  return { headline: 'The trail goes cold', detail: `Failure: ${left} still hidden after ${cost}.` };
}

/** Milliseconds. A missed pair stays face up for its `turn` and its `miss` together. */
export const PACE: Record<SearchEvent['type'], number> = {
  turn: 500,
  match: 700,
  miss: 1500,
  ask: 600,
  agree: 400,
  'play on': 600,
  consequence: 400,
  help: 600,
  end: 500,
};
