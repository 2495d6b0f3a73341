import { expect, test } from 'vitest';
import { seated, settle, testEnvironment } from './host.fixture.ts';

/** A table of Battle Bugs whose long jobs stop at every chance, until `release` is called. */
async function pausingTable() {
  const env = testEnvironment();
  const setup = { game: 'battle-bugs', seats: ['human', 'human'], options: { speed: 5 }, clock: 30 };
  const made = await seated(setup, ['Ann', 'Bo'], env);
  const pauses = [];
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  env.timeSlices = () => () => pauses[pauses.push(released) - 1];
  const [ann] = made.people;
  const planned = () => ann.sight().view.own.plans.flat().length;
  return { ...made, ann, pauses, release, planned, step: ann.sight().moves.at(-1) };
}

test('a batch gives way between its moves, and meanwhile its table is as it was and later commands wait', async () => {
  const { ann, pauses, release, planned, step } = await pausingTable();
  const first = ann.request({ type: 'move', seat: 0, at: 0, moves: [step, step, step] });
  const second = ann.request({ type: 'move', seat: 0, at: 1, moves: [step] });
  await settle();
  expect([pauses.length, planned()]).toEqual([1, 0]);
  release();
  await Promise.all([first, second]);
  expect(planned()).toBe(4);
});

test.each([1, 3])('a late draft that goes wrong after %i moves is played up to there', async (good) => {
  const { env, table, ann, release, step } = await pausingTable();
  release();
  const moves = [...new Array(good).fill(step), 'nonsense', ...new Array(50).fill(step)];
  await ann.request({ type: 'draft', seat: 0, at: 0, moves });
  await env.pass(40_000);
  const played = env.rows
    .get('t')
    .map(JSON.parse)
    .find(({ steps }) => steps?.[0].seat === 0);
  expect(played.steps.map(({ move }) => move)).toEqual(moves.slice(0, good));
  await table.close();
});
