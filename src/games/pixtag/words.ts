import type { Names, Outcome } from '../../engine/contract/index.ts';
import { seatList } from '../../engine/seats.ts';
import { counted, winnersHeadline } from '../../engine/words.ts';
import { lastTick, payoff, TICKS_PER_SECOND } from './rules/index.ts';
import type { TagEvent, TagOpen } from './state.ts';

/** "12.4". */
export const inSeconds = (ticks: number): string => (ticks / TICKS_PER_SECOND).toFixed(1);

export function describe(event: TagEvent, names: Names): string {
  switch (event.type) {
    case 'drawn':
      return `${names[event.seat]} is drawn to be it.`;
    case 'tag':
      return `${names[event.by]} tags ${names[event.seat]}.`;
    case 'left':
      return `${names[event.seat]} leaves the round.`;
    case 'end':
      return 'The round is over.';
  }
}

const winnersOf = (open: TagOpen): number[] => seatList(open.seats).filter((seat) => payoff(open, seat) > 0);

export function ending(open: TagOpen): string {
  if (open.tick < lastTick(open.options)) return 'too few runners';
  return open.runners[winnersOf(open)[0]].itTicks === 0 ? 'never it' : 'least time as it';
}

export function outcome(open: TagOpen, names: Names): Outcome {
  const winners = winnersOf(open);
  const { itTicks } = open.runners[winners[0]];
  const tags = `in a round of ${counted(open.tags, 'tag')}`;
  const why = itTicks === 0 ? `Never it, ${tags}.` : `It for only ${inSeconds(itTicks)} seconds, ${tags}.`;
  const ranOut = open.tick === lastTick(open.options);
  return { headline: winnersHeadline(winners, names), detail: ranOut ? why : 'Nobody was left to run from.' };
}
