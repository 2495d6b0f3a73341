import type { Game } from '../../engine/contract/index.ts';
import { capitalised, counted, listed } from '../../engine/words.ts';
import { hasRivals } from '../run/setup.ts';
import type { Tally } from '../run/tally.ts';
import { share } from '../statistics/intervals.ts';
import { zAmong } from '../statistics/quantiles.ts';
import { meanOf } from '../statistics/sums.ts';
import { type Bar, shareBars } from '../view/charts.ts';
import { figure, percent, percentRange } from '../view/format.ts';
import { evenStudy, gamesIn, hasEnough } from './evidence.ts';
import { type Finder, highest, playOf, sampleOf, seatName } from './finding.ts';

/** What each seat would win if seats made no difference. It is under 1/n where some games have no winner. */
export const evenShare = ({ wins }: Tally): number => wins.reduce((sum, sums) => sum + meanOf(sums), 0) / wins.length;

/** The seat furthest from an even share. Of two, that is the favoured one. `isSure` allows for having looked at so many. */
function oddSeat(tally: Tally, comparisons: number): { seat: number; gap: number; isSure: boolean } {
  const even = evenShare(tally);
  const gaps = tally.wins.map((sums, seat) => ({ seat, gap: meanOf(sums) - even }));
  const { seat, gap } = highest(gaps, (odd) => (gaps.length === 2 ? odd.gap : Math.abs(odd.gap)));
  const { low, high } = share(tally.wins[seat], zAmong(comparisons));
  return { seat, gap, isSure: low > even || high < even };
}

const comparisonsAt = (seats: number): number => (seats === 2 ? 1 : seats);

export const seatBars = (game: Game, tally: Tally): Bar[] =>
  tally.wins.map((sums, seat) => ({ label: seatName(game, seat), tone: seat, ...share(sums) }));

export const seatFinding: Finder = (evidence) => {
  const { game, levels } = evidence;
  const run = evenStudy(evidence);
  const { tally } = run.study;
  const seats = tally.wins.length;
  if (!hasRivals(game, seats) || tally.games === 0) return undefined;
  const { seat, gap, isSure } = oddSeat(tally, comparisonsAt(seats));
  const name = capitalised(seatName(game, seat));
  const wins = share(tally.wins[seat]);
  const reach = Math.max(wins.high - evenShare(tally), evenShare(tally) - wins.low);
  const atRandom = levels[0].study.tally;
  return {
    id: 'seats',
    topic: 'Wins by seat',
    headline: isSure
      ? `${name} ${gap > 0 ? 'has the edge' : 'is at a disadvantage'}, winning ${percent(wins.value)} of ${seats}-seat games under ${playOf(run.setup)}, where even is ${percent(evenShare(tally), 0)}.`
      : `No seat shows an edge under ${playOf(run.setup)}; any is within about ${figure(Math.ceil(100 * reach))} points.`,
    detail:
      `${name} wins ${percentRange(wins)} of ${figure(tally.games)} games, where an even share is ${percent(evenShare(tally))}.` +
      (hasEnough(levels[0]) ? ` Under random play it wins ${percentRange(share(atRandom.wins[seat]))}.` : ''),
    games: tally.games,
    interest: isSure ? Math.min(0.9, 0.3 + 4 * Math.abs(gap)) : 0.3,
    charts: [shareBars('Share of the wins', seatBars(game, tally), evenShare(tally))],
    sample: sampleOf(run, tally.firstWins[seat], `a win for ${seatName(game, seat)}`),
  };
};

export const sizeFinding: Finder = ({ game, sizes }) => {
  const played = sizes.filter(hasEnough);
  if (played.length < 2) return undefined;
  const bars = played.flatMap(({ tally }): Bar[] => {
    const players = counted(tally.wins.length, 'player');
    if (!hasRivals(game, tally.wins.length)) return [{ label: players, ...share(tally.wins[0]) }];
    return seatBars(game, tally).map((bar, seat) => ({ ...bar, label: `${players}, seat ${seat}` }));
  });
  const lengths = played.map(({ tally }) => `${figure(meanOf(tally.length))} with ${tally.wins.length}`);
  const common = {
    id: 'players',
    topic: 'Number of players',
    games: Math.min(...played.map(gamesIn)),
    detail: `Easy bots played ${figure(Math.min(...played.map(({ tally }) => tally.games)))} games or more at each size. Moves a game: ${lengths.join(', ')}.`,
    charts: [shareBars('Share of the wins', bars)],
  };
  if (game.cooperative) {
    const [fewest, most] = [bars[0], bars[bars.length - 1]];
    const headline = `Easy bots succeed in ${percent(fewest.value)} of games with ${fewest.label}, and ${percent(most.value)} with ${most.label}.`;
    return {
      ...common,
      headline,
      interest: 0.2,
      sample: sampleOf(played[played.length - 1], 0, `a game for ${most.label}`),
    };
  }
  const contests = played.filter(({ tally }) => tally.wins.length > 1);
  const comparisons = contests.reduce((sum, { tally }) => sum + comparisonsAt(tally.wins.length), 0);
  const { run, seat, gap, isSure } = highest(
    contests.map((contest) => ({ run: contest, ...oddSeat(contest.tally, comparisons) })),
    (odd) => (odd.isSure ? Math.abs(odd.gap) * odd.run.tally.wins.length : 0),
  );
  const players = counted(run.tally.wins.length, 'player');
  return {
    ...common,
    headline: isSure
      ? `Seats matter most with ${players}: under easy play seat ${seat} wins ${percent(meanOf(run.tally.wins[seat]))}, against an even ${percent(evenShare(run.tally))}.`
      : `No seat shows an edge under easy play with ${listed(contests.map(({ tally }) => String(tally.wins.length)))} players.`,
    interest: isSure ? Math.min(0.39, 0.2 + Math.abs(gap)) : 0.2,
    sample: sampleOf(run, run.tally.firstWins[seat], `a win for seat ${seat} of ${run.tally.wins.length}`),
  };
};
