import { expect, test } from 'vitest';
import { endless, lottery, nim } from '../../bots/toys.fixture.ts';
import { readRecord } from '../../engine/read-record.ts';
import { countMoves } from '../../engine/record.ts';
import { replay } from '../../engine/replay.ts';
import { GAMES } from '../../games/list.ts';
import { loadBuiltInGame } from '../../games/load.ts';
import { contextOf, setupOf, untimed } from '../lab.fixture.ts';
import { meanOf } from '../statistics/sums.ts';
import { recordOfGame } from './sample.ts';
import { tableOf } from './setup.ts';
import { simulate } from './simulate.ts';
import { tallyGames } from './tally.ts';

const bugs = await loadBuiltInGame('bugs');

test('random play of two-seat Bugs gives its exact values', async () => {
  const { seats, length } = await simulate(contextOf(bugs), bugs, setupOf(bugs, ['random', 'random']), 200_000);
  // Each tolerance is over three standard errors.
  expect(Math.abs(seats[0].wins - 0.5)).toBeLessThan(0.004);
  expect(Math.abs(length.mean - 70.12)).toBeLessThan(0.03);
});

test('the result does not depend on the size of the pool, and does on the seed', async () => {
  const run = async (size, seed) =>
    untimed(
      await simulate(
        contextOf(bugs, size),
        bugs,
        setupOf(bugs, ['easy', 'random', 'hard', 'random'], { seed, rotate: true }),
        3000,
      ),
    );
  const alone = await run(1, 7);
  expect(await run(5, 7)).toEqual(alone);
  expect(await run(1, 8)).not.toEqual(alone);
});

test('rotation seats each bot equally, and reports by bot', async () => {
  const wins = async (game, bots, options) =>
    (await simulate(contextOf(game), game, setupOf(game, bots, { options, rotate: true }), 40)).seats.map(
      (seat) => seat.wins,
    );
  expect(await wins(lottery, ['hard', 'random'], { wins: 100 })).toEqual([0.5, 0.5]);
  expect((await wins(nim, ['random', 'hard'], { sticks: 13 }))[1]).toBeGreaterThan(0.9);
});

test('stopping keeps the games played, which are the first so many', async () => {
  const stopper = new AbortController();
  const setup = setupOf(bugs, ['random', 'random']);
  let batches = 0;
  const stopped = await simulate(
    contextOf(bugs, 3, stopper.signal),
    bugs,
    setup,
    1e9,
    () => ++batches > 6 && stopper.abort(),
  );
  expect(stopped.games).toBeGreaterThan(6);
  expect(untimed(stopped)).toEqual(untimed(await simulate(contextOf(bugs), bugs, setup, stopped.games)));
});

test('a measure that leaves every game out has no figures', async () => {
  const game = { ...lottery, measures: [{ name: 'never', about: '', of: () => Number.NaN }] };
  const { measures } = await simulate(contextOf(game), game, setupOf(game, ['random', 'random']), 5);
  expect(measures.never).toMatchObject({ mean: null, min: null, max: null, games: 0 });
});

test('a game that never ends is refused', () => {
  expect(() => tallyGames(endless, setupOf(endless, ['random', 'random']), 0, 1)).toThrow(/Game 0 .* has not ended/);
});

test.each(GAMES.map(({ info }) => info.id))('a sample of %s replays as the very game that was counted', async (id) => {
  const game = await loadBuiltInGame(id);
  const setup = setupOf(game, tableOf('random', game.info.seats[0]));
  const counted = tallyGames(game, setup, 4, 5);
  const record = readRecord(JSON.stringify(recordOfGame(game, setup, 4)));
  expect(countMoves(record)).toBe(counted.moves);
  expect(replay(game, record).payoffs()).toEqual(counted.wins.map((sums) => expect.closeTo(meanOf(sums), 8)));
});
