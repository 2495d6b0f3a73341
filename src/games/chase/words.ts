import type { Names, Outcome } from '../../engine/contract/index.ts';
import { listed } from '../../engine/words.ts';
import { valuesName } from '../../kit/cards/card-set.ts';
import { type Card, cardName, isJoker } from '../../kit/cards/cards.ts';
import { type ChaseEvent, type ChaseOpen, closeMargin, margin, PLAYER, winner } from './state.ts';

/** For the player, best first. */
export const ENDINGS = ['blowout win', 'close win', 'close loss', 'blowout loss'] as const;

const isClose = (open: ChaseOpen): boolean => margin(open) <= closeMargin(open);

export function ending(open: ChaseOpen): string {
  return `${isClose(open) ? 'close' : 'blowout'} ${winner(open) === PLAYER ? 'win' : 'loss'}`;
}

/** "three sevens", "four kings, with a joker". */
export function setName(value: number, cards: readonly Card[]): string {
  const jokers = ['', ', with a joker', ', with two jokers'][cards.filter(isJoker).length];
  return `${cards.length === 3 ? 'three' : 'four'} ${valuesName(value)}${jokers}`;
}

export function describe(event: ChaseEvent, names: Names): string {
  if (event.type === 'help') return `A friend helps: a margin of up to ${event.close} is now a close race.`;
  if (event.type === 'halves-empty') return 'Both halves are empty. Dead cards now leave, and every set must be laid.';
  const name = names[event.seat];
  switch (event.type) {
    case 'start':
      return `The lot falls to ${name}, who starts.`;
    case 'hand':
      return `${name} is dealt: ${listed(event.cards.map(cardName))}.`;
    case 'draw':
      return `${name} draws ${event.card === null ? 'a card' : `the ${cardName(event.card)}`}${event.extra ? ' for the set' : ''}.`;
    case 'lay':
      return `${name} lays ${setName(event.value, event.cards)}.`;
    case 'pass':
      return `${name} passes the ${cardName(event.card)}.`;
    case 'empty-hand':
      return `${name} has no card to pass.`;
    case 'dead':
      return `Dead, and out of ${name}'s hand: ${listed(event.cards.map(cardName))}.`;
  }
}

const PACE: Record<ChaseEvent['type'], number> = {
  start: 500,
  hand: 0,
  draw: 400,
  lay: 800,
  pass: 450,
  'empty-hand': 500,
  'halves-empty': 500,
  dead: 300,
  help: 0,
};

export const pace = (event: ChaseEvent): number => PACE[event.type];

export function outcome(open: ChaseOpen, names: Names): Outcome {
  const first = winner(open);
  const cards = `${open.laidCards[first]} cards to ${open.laidCards[1 - first]}`;
  const why =
    margin(open) === 0 ? `${cards}, and ${names[first]} laid the aces` : `${cards}, a margin of ${margin(open)}`;
  return {
    headline: `${names[first]} wins ${isClose(open) ? 'a close race' : 'in a blowout'}`,
    detail: `${first === PLAYER ? 'Success' : 'Failure'} for ${names[PLAYER]}. It ended ${why}. ${open.helped ? 'With help, up' : 'Up'} to ${closeMargin(open)} is close.`,
  };
}
