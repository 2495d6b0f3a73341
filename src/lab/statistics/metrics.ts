import { botName } from '../../engine/bot-spec.ts';
import type { Game } from '../../engine/contract/index.ts';
import { seatName } from '../findings/finding.ts';
import { hasRivals, type Setup } from '../run/setup.ts';
import type { Tally } from '../run/tally.ts';
import { average, type Estimate, rate, share } from './intervals.ts';

/** Something that can be read from a tally, to be plotted or aimed at. */
export interface Metric {
  name: string;
  label: string;
  isShare: boolean;
  of(tally: Tally): Estimate;
}

type Seating = Pick<Setup, 'bots' | 'rotate'>;

export const ENDING = 'ending:';

export const endingMetric = (ending: string): Metric => ({
  name: `${ENDING}${ending}`,
  label: `Games that end “${ending}”`,
  isShare: true,
  of: ({ endings, games }) => rate(endings.get(ending)?.count ?? 0, games),
});

export function winMetrics(game: Game, { bots, rotate }: Seating): Metric[] {
  const isContest = hasRivals(game, bots.length);
  return (isContest ? bots : bots.slice(0, 1)).map((bot, seat) => ({
    name: `wins${seat}`,
    label: !isContest
      ? 'Success'
      : rotate
        ? `Wins of bot ${seat} (${botName(bot)})`
        : `Wins of ${seatName(game, seat)}`,
    isShare: true,
    of: ({ wins }) => share(wins[seat]),
  }));
}

/** Wins, length, the game's own measures, and the endings that a scene lists or that the tallies saw. */
export function metricsOf(game: Game, setup: Seating, tallies: readonly Tally[] = []): Metric[] {
  const seen = tallies.flatMap(({ endings }) => [...endings.keys()]).sort();
  const isTaken = game.measures.some(({ name }) => name === 'length');
  return [
    ...winMetrics(game, setup),
    {
      name: isTaken ? 'gameLength' : 'length',
      label: 'Moves a game',
      isShare: false,
      of: ({ length }) => average(length),
    },
    ...game.measures.map(
      ({ name, about, unit }, index): Metric => ({
        name,
        label: about,
        isShare: unit === 'share',
        of: ({ measures }) => average(measures[index]),
      }),
    ),
    ...[...new Set([...(game.scene?.endings ?? []), ...seen])].map(endingMetric),
  ];
}
