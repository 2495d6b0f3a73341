import type { Names, Outcome } from '../../engine/contract/index.ts';
import { seatList } from '../../engine/seats.ts';
import { counted, winnersHeadline } from '../../engine/words.ts';
import { payoff, standing } from './rules.ts';
import { BUG_NAMES, type BugsEvent, type BugsOpen, NO_HOLDER } from './state.ts';

export function describe(event: BugsEvent, names: Names): string {
  const name = names[event.seat];
  switch (event.type) {
    case 'bug':
      return `${name} catches a ${BUG_NAMES[event.kind]}.`;
    case 'stop':
      return `${name} stops.`;
    case 'ant':
      return `${name} draws an ant, which ${event.stolen > 0 ? `takes ${counted(event.stolen, 'bug')} and ` : ''}ends the turn.`;
    case 'stinkbug':
      if (event.from === event.seat) return `${name} draws another stinkbug, and still holds it.`;
      return `${name} draws a stinkbug.${event.from === NO_HOLDER ? '' : ` ${names[event.from]} is free of it.`}`;
  }
}

export function outcome(open: BugsOpen, names: Names): Outcome {
  const winners = seatList(open.seats).filter((seat) => payoff(open, seat) > 0);
  const { holder } = open;
  const stuck = open.options.gentle
    ? `${names[holder]} ended with the stinkbug, and lost ${counted(open.caught[holder] - standing(open, holder), 'bug')} to it.`
    : `${names[holder]} caught ${counted(open.caught[holder], 'bug')} but ended with the stinkbug, and so cannot win.`;
  return {
    headline: winnersHeadline(winners, names),
    detail: `${stuck} The best jar ${open.options.gentle ? '' : 'without it '}holds ${counted(standing(open, winners[0]), 'bug')}.`,
  };
}
