import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lottery } from '../../bots/toys.fixture.ts';
import { loadBuiltInGame } from '../../games/load.ts';
import { setupOf } from '../lab.fixture.ts';
import { tallyGames } from '../run/tally.ts';
import { average, covers, difference, isSureAmong, rate, share } from './intervals.ts';
import { zAmong } from './quantiles.ts';
import { addSums, addValue, meanOf, noSums, varianceOf } from './sums.ts';

const bugs = await loadBuiltInGame('bugs');
const RANDOM = ['random', 'random'];

function sumsOf(values) {
  const sums = noSums();
  for (const value of values) addValue(sums, value);
  return sums;
}

/** The share of 1,000 seeds whose interval holds the truth. For honest intervals that is 95%, give or take 2. */
function coverage(truth, estimateFor) {
  return Array.from({ length: 1000 }, (_, seed) => covers(estimateFor(seed), truth)).filter(Boolean).length / 1000;
}

const lotteryTally = (options, seed, games) =>
  tallyGames(lottery, setupOf(lottery, RANDOM, { options, seed }), 0, games);

describe('95% intervals hold the known answer about 95% of the time', () => {
  test.each([
    { wins: 50, ties: 0, games: 200 },
    { wins: 50, ties: 0, games: 20 },
    { wins: 3, ties: 0, games: 100 },
    { wins: 20, ties: 60, games: 200 },
    { wins: 5, ties: 90, games: 300 },
  ])('a lottery with $wins wins and $ties ties in 100, over $games games', ({ games, ...options }) => {
    const found = coverage((options.wins + options.ties / 2) / 100, (seed) =>
      share(lotteryTally(options, seed, games).wins[0]),
    );
    expect(found).toBeGreaterThan(0.93);
    expect(found).toBeLessThan(0.985);
  });

  test.each([
    [RANDOM, 0.5],
    [['hard', 'random'], 0.6243],
  ])('Bugs between %j, seats rotated', (bots, truth) => {
    const found = coverage(truth, (seed) =>
      share(tallyGames(bugs, setupOf(bugs, bots, { seed, rotate: true }), 0, 100).wins[0]),
    );
    expect(found).toBeGreaterThan(0.93);
    expect(found).toBeLessThan(0.97);
  });

  test('the mean length of Bugs, 70.12 moves', () => {
    const found = coverage(70.12, (seed) => average(tallyGames(bugs, setupOf(bugs, RANDOM, { seed }), 0, 10).length));
    expect(found).toBeGreaterThan(0.93);
    expect(found).toBeLessThan(0.97);
  });

  test('the mean of a skewed measure, an exploding die', () => {
    expect(coverage(4.2, (seed) => average(lotteryTally({}, seed, 300).measures[0]))).toBeGreaterThan(0.93);
  });

  test('the difference between two games', () => {
    const winsAt = (wins, seed) => share(lotteryTally({ wins }, seed, 100).wins[0]);
    const found = coverage(0.2, (seed) => difference(winsAt(60, seed), winsAt(40, seed + 1000)));
    expect(found).toBeGreaterThan(0.93);
    expect(found).toBeLessThan(0.97);
  });
});

test('agrees with the tables', () => {
  expect(rate(81, 263)).toMatchObject({ low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) });
  expect(share(sumsOf([1, 1, 0, 1, 0])).low).toBeCloseTo(rate(3, 5).low, 10);
  expect(average(sumsOf([1, 2, 3, 4, 5, 6])).high).toBeCloseTo(3.5 + 2.571 * Math.sqrt(3.5 / 6), 2);
  expect(zAmong(10)).toBeCloseTo(2.807, 2);
});

test('among many comparisons, the mean of a few games is widened by t and not by z', () => {
  // Three games with a standard error of 1 / √3. Among five comparisons t is 9.925, so a mean is sure from 5.73.
  const around = (mean) => average(sumsOf([mean - 1, mean, mean + 1]));
  expect([5.7, 5.8].map((mean) => isSureAmong(around(mean), 5))).toEqual([false, true]);
  expect([8.1, 8.2].map((gap) => isSureAmong(difference(around(gap), around(0)), 5))).toEqual([false, true]);
  expect(isSureAmong(difference(average(sumsOf([90])), around(0)), 5)).toBe(false);
});

test('a few games never give certainty', () => {
  expect(share(sumsOf([1, 1, 1])).low).toBeLessThan(0.5);
  expect(share(sumsOf([0.5, 0.5, 0.5])).high).toBeGreaterThan(0.8);
  expect(average(sumsOf([7])).high).toBe(Number.POSITIVE_INFINITY);
});

test('sums are the same wherever the values are split and in whichever order the parts join', () => {
  const values = fc.array(fc.double({ min: -1000, max: 1000, noNaN: true }), { minLength: 2 });
  fc.assert(
    fc.property(values, fc.nat(), (all, cut) => {
      const joined = sumsOf(all.slice(cut % all.length));
      addSums(joined, sumsOf(all.slice(0, cut % all.length)));
      const whole = sumsOf(all);
      expect([meanOf(joined), varianceOf(joined)]).toEqual([meanOf(whole), varianceOf(whole)]);
      expect(meanOf(whole)).toBeCloseTo(all.reduce((sum, value) => sum + value) / all.length, 8);
    }),
    { seed: 1 },
  );
});
