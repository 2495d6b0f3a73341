import type { Names, Outcome } from '../../engine/contract/index.ts';
import { seatList, shareOfWin } from '../../engine/seats.ts';
import { counted, listed, winnersHeadline } from '../../engine/words.ts';
import { cardName } from '../../kit/cards/cards.ts';
import { beats, type MangoEvent, type MangoOpen, OUT_BONUS, SIDE_NAMES, type Slap, ties, worthOfAll } from './state.ts';

const SOURCES = {
  hand: 'their hand',
  stock: 'their stockpile',
  left: 'the left side pile',
  right: 'the right side pile',
};

export const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;

function describePlay({ card, on, from }: MangoEvent & { type: 'play' }, name: string): string {
  const what = `the ${cardName(card)} from ${SOURCES[from]}`;
  if (on === null) return `${name} starts a new Mango with ${what}.`;
  if (ties(card, on)) return `${name} plays ${what}, equal to the ${cardName(on)}.`;
  return `${name} plays ${what}, ${beats(card, on) ? `which beats the ${cardName(on)}` : 'and it stays on top'}.`;
}

function describeSlaps(slaps: readonly Slap[], names: Names): string {
  if (slaps.length === 0) return 'Nobody slaps, so the card stays.';
  if (slaps[0].ms === null) return `${listed(slaps.map(({ seat }) => names[seat]))} are drawn by lot to battle.`;
  const times = listed(slaps.map(({ seat, ms }) => `${names[seat]} in ${seconds(ms ?? 0)}`));
  return slaps.length === 1 ? `Only one slap: ${times}.` : `Slaps: ${times}.`;
}

export function describe(event: MangoEvent, names: Names): string {
  switch (event.type) {
    case 'hand':
      return `${names[event.seat]} is dealt: ${listed(event.cards.map(cardName))}.`;
    case 'deal':
      return `The ${cardName(event.card)} starts the Mango.`;
    case 'play':
      return describePlay(event, names[event.seat]);
    case 'halve':
      return `The ${SIDE_NAMES[event.to]} side pile is empty, and gets ${counted(event.count, 'card')} from the other.`;
    case 'out':
      return `${names[event.seat]} is out of cards, and gains ${OUT_BONUS} points.`;
    case 'race':
      return 'Slap a side pile!';
    case 'no-race':
      return 'Too few side cards are left for a battle, so the card stays.';
    case 'slaps':
      return describeSlaps(event.slaps, names);
    case 'battle': {
      const turned = event.seats.map((seat, side) => `${names[seat]} turns the ${cardName(event.cards[side])}`);
      return `${listed(turned)}${ties(event.cards[0], event.cards[1]) ? ': equal again' : ''}.`;
    }
    case 'stalemate':
      return 'The side piles have run out. The turned cards go under the Mango, and nobody takes it.';
    case 'take':
      return `${names[event.seat]} takes the Mango: ${counted(event.cards.length, 'card')}, ${counted(worthOfAll(event.cards), 'point')}.`;
    case 'last-turn':
      return `${names[event.seat]} has one last turn to try for it.`;
  }
}

const PACE: Record<MangoEvent['type'], number> = {
  hand: 0,
  deal: 900,
  play: 800,
  halve: 400,
  out: 900,
  race: 0,
  'no-race': 1000,
  slaps: 1100,
  battle: 1300,
  stalemate: 1200,
  take: 750,
  'last-turn': 500,
};

export const pace = (event: MangoEvent): number => PACE[event.type];

export function outcome({ seats, points, out }: MangoOpen, names: Names): Outcome {
  const winners = seatList(seats).filter((seat) => shareOfWin(points, seat) > 0);
  const best = points[winners[0]];
  const lower = points.filter((total) => total < best);
  const against = lower.length > 0 ? `, against ${Math.max(...lower)} for the next best` : '';
  return {
    headline: winnersHeadline(winners, names),
    detail: `The highest total is ${counted(best, 'point')}${against}. ${names[out]} went out first, for ${OUT_BONUS} points.`,
  };
}
