// Flaws in how a game goes between equals: its seats and its leads.
import { capitalised } from '../../engine/words.ts';
import { leaderChart } from '../findings/course.ts';
import { LEAST_GAMES } from '../findings/enough.ts';
import { evenStudy, gamesIn, hasEnough } from '../findings/evidence.ts';
import { evenShare, seatBars } from '../findings/fairness.ts';
import { highest, playOf, sampleOf, seatName } from '../findings/finding.ts';
import { hasRivals } from '../run/setup.ts';
import { type Estimate, share } from '../statistics/intervals.ts';
import { zAmong } from '../statistics/quantiles.ts';
import { meanOf } from '../statistics/sums.ts';
import { shareBars } from '../view/charts.ts';
import { figure, percent, percentRange } from '../view/format.ts';
import { type Check, type Reading, statusOf } from './check.ts';

/** Points above an even share. Chess gives White about 5. */
const SEAT_EDGE = 0.08;

export const seatCheck: Check = (evidence) => {
  const { game } = evidence;
  const run = evenStudy(evidence);
  const { tally } = run.study;
  const seats = tally.wins.length;
  // A scene's sides are not meant to be even, and in a game for points wins are not the aim.
  if (!hasRivals(game, seats) || !hasEnough(run) || game.scene || game.goal === 'points') return [];
  const seat = highest([...tally.wins.keys()], (each) => meanOf(tally.wins[each]));
  const even = evenShare(tally);
  const wins = share(tally.wins[seat]);
  const edge = wins.value - even;
  const isFlaw = edge >= SEAT_EDGE && share(tally.wins[seat], zAmong(seats)).low > even + SEAT_EDGE / 3;
  const name = seatName(game, seat);
  return [
    {
      kind: 'seat',
      status: statusOf(isFlaw, edge < 0.6 * SEAT_EDGE && wins.high < even + 1.25 * SEAT_EDGE),
      severity: Math.min(1, 0.4 + (0.8 * edge) / (1 - even)),
      headline: `${capitalised(name)}${seat === 0 && !game.roles ? ', the first,' : ''} is favoured: it wins ${percent(wins.value, 0)} under ${playOf(run.setup)}, where even is ${percent(even, 0)}.`,
      detail: `That is ${percentRange(wins)} of ${figure(tally.games)} games with ${seats} seats.`,
      measure: 'Wins of the best seat',
      figure: percentRange(wins, 0),
      games: tally.games,
      charts: [shareBars('Share of the wins', seatBars(game, tally), even)],
      sample: sampleOf(run, tally.firstWins[seat], `a win for ${name}`),
      runs: [run],
    },
  ];
};

/** How much of the way from an even share to a sure win a lead takes a seat. */
const GRIP = { early: 0.78, runaway: 0.6, late: 0.35 };
/** With fair, independent rounds a lead grows as often as it shrinks. */
const RUNAWAY_GROWTH = 0.72;

export const leadCheck: Check = (evidence) => {
  const run = evenStudy(evidence);
  const { leaderWins, leadGrowth, tally, counts } = run.study;
  if (!hasEnough(run) || evidence.game.teams || evidence.game.goal === 'points') return [];
  const even = evenShare(tally);
  const grip = (wins: number): number => (wins - even) / (1 - even);
  const play = playOf(run.setup);
  function reading(
    tenths: number,
    when: string,
    judge: (wins: Estimate) => Pick<Reading, 'kind' | 'status' | 'severity' | 'headline'> & Partial<Reading>,
  ): Reading[] {
    const sums = leaderWins[tenths - 1];
    if (sums.count < Math.max(LEAST_GAMES, gamesIn(run) / 2)) return [];
    const wins = share(sums);
    return [
      {
        detail: `The leader ${when} wins ${percentRange(wins)} of the ${figure(sums.count)} games that have one, where even is ${percent(even, 0)}.`,
        measure: `Wins of the leader ${when}`,
        figure: percentRange(wins, 0),
        games: sums.count,
        charts: [leaderChart(run)],
        sample: sampleOf(run, undefined, 'a game'),
        runs: [run],
        ...judge(wins),
      },
    ];
  }
  // Where good play wins all the same, it is the running score that says little, as when hands are scored at the end.
  const againstRandom = [evidence.ladder[0], evidence.strategy?.matches[0].run];
  const isSkilful = againstRandom.some(
    (one) => one && hasEnough(one) && grip(share(one.tally.wins[0]).low) > GRIP.late,
  );
  // In a short game the late leader may just have had one more turn. If an earlier lead tells, the end is not all.
  const isToldEarlier = leaderWins
    .slice(0, 8)
    .some((sums) => sums.count >= LEAST_GAMES && grip(share(sums, zAmong(8)).low) > GRIP.late);
  const isExplained = isSkilful || isToldEarlier;
  const growth = share(leadGrowth);
  return [
    ...reading(3, 'after 30% of the game', ({ value, low }) => ({
      kind: 'early',
      status: statusOf(grip(value) >= GRIP.early && grip(low) >= GRIP.early - 0.12, grip(value) < GRIP.early - 0.1),
      severity: 0.85 * grip(value),
      headline: `The game is decided early: whoever leads after 30% of it wins ${percent(value, 0)} under ${play}.`,
    })),
    ...reading(5, 'at half-way', ({ value }) => ({
      kind: 'runaway',
      status: statusOf(
        growth.value >= RUNAWAY_GROWTH && growth.low >= RUNAWAY_GROWTH - 0.07 && grip(value) >= GRIP.runaway,
        growth.value < RUNAWAY_GROWTH - 0.05,
      ),
      severity: 0.9 * growth.value,
      headline: `The leader runs away: a half-way lead grows further in ${percent(growth.value, 0)} of games under ${play}, and wins ${percent(value, 0)}.`,
      measure: 'Half-way leads that grow',
      figure: percentRange(growth, 0),
    })),
    ...reading(9, 'with a tenth to go', ({ value, high }) => ({
      kind: 'late',
      status: statusOf(
        !isExplained && grip(value) <= GRIP.late && grip(high) <= GRIP.late + 0.12,
        isExplained || grip(value) > GRIP.late + 0.1,
      ),
      severity: Math.min(0.9, 0.85 - grip(value) / 2),
      headline: `Only the end counts: whoever leads with a tenth of the game to go wins just ${percent(value, 0)} under ${play}, where even is ${percent(even, 0)}.`,
      sample: sampleOf(run, counts.feats.get('comeback')?.first, 'a comeback'),
    })),
  ];
};
