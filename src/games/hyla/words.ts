import type { Names, Outcome } from '../../engine/contract/index.ts';
import { seatList } from '../../engine/seats.ts';
import { counted, listed, winnersHeadline } from '../../engine/words.ts';
import type { HylaEvent, HylaOpen } from './state.ts';

export function describe(event: HylaEvent, names: Names): string {
  const who = names[event.seat];
  switch (event.type) {
    case 'roll': {
      const step = event.to === event.from ? 'stays put' : `moves to square ${event.to}`;
      return `${who} rolls ${event.roll}${event.roll === 4 ? ', gains 1 effort' : ''} and ${step}.`;
    }
    case 'hyla':
      return `A Hyla square: ${who} gains ${event.gain} effort, and has ${event.effort}.`;
    case 'event':
      if (event.cost === 0) return `${event.name}: ${who} has nothing to pay, and ${event.had} effort.`;
      if (event.had < event.cost) return `${event.name}: ${who} needs ${event.cost} effort, but has only ${event.had}.`;
      return `${event.name}: ${who} pays ${event.cost} effort, and has ${event.had - event.cost} left.`;
    case 'draw':
      return `${who} makes friends with ${event.name}, worth ${event.points}.`;
    case 'close':
      return `${who} puts ${event.amount} effort on ${event.name}, now a close friend worth ${event.points}.`;
    case 'drop':
      return `${who} lets go of ${event.name}, worth ${event.points}.`;
    case 'ease':
      return `${who} takes a point off ${event.name}, now worth ${event.points}${event.stillClose ? '' : ' and no longer close'}.`;
    case 'reshuffle':
      return 'The friends who were let go are shuffled back into the deck.';
    case 'leave':
      return `${who} leaves the event with ${counted(event.points, 'point')} and ${event.effort} effort.`;
    case 'finish':
      return `${who} reaches the finish with ${counted(event.points, 'point')}.`;
  }
}

export const ROLL_MS = 700;
export const HOP_MS = 170;
export const FRIEND_MS = 800;

export function pace(event: HylaEvent): number {
  switch (event.type) {
    case 'roll':
      return ROLL_MS + (event.to === event.from ? 450 : (event.to - event.from) * HOP_MS);
    case 'event':
      return (event.to - event.from) * HOP_MS + 900;
    case 'leave':
    case 'reshuffle':
      return 250;
    default:
      return FRIEND_MS;
  }
}

export function winnersOf({ walkers, seats }: HylaOpen): number[] {
  const best = Math.max(...walkers.map((walker) => walker.points));
  return seatList(seats).filter((seat) => walkers[seat].points === best);
}

export function outcome(open: HylaOpen, names: Names): Outcome {
  const winners = winnersOf(open);
  const { points, friends } = open.walkers[winners[0]];
  const others = open.walkers.filter((_, seat) => !winners.includes(seat)).map((walker) => walker.points);
  const circle = winners.length === 1 ? `on ${counted(friends.length, 'friend')}` : 'each';
  const against = others.length > 0 ? `, against ${listed(others.sort((a, b) => b - a).map(String))}` : '';
  return { headline: winnersHeadline(winners, names), detail: `${counted(points, 'point')} ${circle}${against}.` };
}
