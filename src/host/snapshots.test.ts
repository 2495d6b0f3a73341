import { expect, test } from 'vitest';
import { GAMES } from '../games/list.ts';
import { loadBuiltInGame } from '../games/load.ts';
import { playOut, seated, settle, testEnvironment, visit } from './host.fixture.ts';
import { checkSnapshots, expectSameBothWays } from './snapshots.fixture.ts';
import { Table } from './table.ts';

const BUGS = { game: 'bugs', seats: ['human', 'human'] };

function eager() {
  const env = testEnvironment();
  env.limits.snapshotMs = 0.001;
  return env;
}

test.each(GAMES.map(({ info }) => info.id).filter((id) => id !== 'pixtag'))(
  '%s opens from a snapshot just as from all its entries',
  async (id) => checkSnapshots(await loadBuiltInGame(id)),
);

test('a real-time round is in a snapshot only once it is stored', async () => {
  const setup = { game: 'pixtag', seats: ['human', 'easy'], options: { seconds: 30 } };
  const { env, table, people } = await seated(setup, ['Ada'], eager());
  await env.pass(12_000);
  expect(table.core.play.match.steps.length).toBeGreaterThan(0);
  await people[0].request({ type: 'chat', text: 'Run!' });
  expect(await expectSameBothWays(env)).toMatchObject({ quick: 0 });
  await env.pass(40_000);
  expect(table.projection.status).toBe('over');
  const again = await Table.open(env, 't');
  expect(await again.report()).toEqual(await table.report());
  expect(await again.request([], { type: 'record' })).toEqual(await table.request([], { type: 'record' }));
});

test('an ordinary game needs no snapshot', async () => {
  const game = await seated(BUGS, ['Ada', 'Bo']);
  await playOut(game);
  expect(game.env.saved.size).toBe(0);
});

test('a table that had no snapshot gets one when it opens, and a resent move is still known', async () => {
  const { env, people } = await seated(BUGS, ['Ada', 'Bo']);
  await people[0].move('draw');
  env.limits.snapshotMs = 0.001;
  await Table.open(env, 't');
  await settle();
  env.entriesRead = 0;
  const again = await Table.open(env, 't');
  await again.request([people[0].token], { type: 'move', seat: 0, moves: ['draw'], at: 0 });
  expect([env.entriesRead, again.core.play.match.steps.length]).toEqual([0, 1]);
});

test('a snapshot that cannot be used costs the table nothing, nor does one that cannot be written', async () => {
  const { env, table, people } = await seated(BUGS, ['Ada', 'Bo'], eager());
  await settle();
  env.beforeSnapshot = () => Promise.reject(new Error('The disk is full.'));
  await people[0].move('draw');
  env.snapshots.load = async () => ({ snapshot: { projection: [{ entries: 2 }] }, bytes: 1 });
  const again = await Table.open(env, 't');
  expect(visit(again).sight()).toEqual(visit(table).sight());
  expect(env.reports.length).toBeGreaterThan(1);
});

test('a table past its bytes takes no more scenes or chat, and finishes its game', async () => {
  const { env, table, people, asHost } = await seated({ story: true }, ['Ada']);
  env.limits.tableMegabytes = 1;
  const scene = { title: '', game: 'hack', options: {}, players: [0], helper: null, texts: {} };
  await asHost({ type: 'scene', scene });
  const save = () => asHost({ type: 'save-scenes', scenes: [{ ...scene, options: { map: 'x'.repeat(600_000) } }] });
  await save();
  await save();
  await expect(save()).rejects.toMatchObject({ status: 429 });
  await people[0].move(people[0].sight().moves[0]);
  await table.close();
  const again = await Table.open(env, 't');
  await expect(again.request([people[0].token], { type: 'chat', text: 'Hello' })).rejects.toThrow('set a new one');
  expect(again.projection.savedScenes[0].options.map).toHaveLength(600_000);
});

test('bots leave a game that has outgrown its bytes alone, so that its table can leave memory', async () => {
  const env = testEnvironment();
  env.limits.tableMegabytes = 0.002;
  const { table } = await Table.create(env, 't', { game: 'bugs', seats: ['easy', 'easy'], options: { bugs: 200 } });
  for (let turn = 0; turn < 20; turn++) await env.pass(1000);
  expect([table.projection.status, table.busy]).toEqual(['playing', false]);
});

test('a game that outgrows its share of those bytes can only be resigned', async () => {
  const { env, table, people } = await seated({ ...BUGS, options: { bugs: 200 } }, ['Ada', 'Bo']);
  env.limits.tableMegabytes = 0.002;
  await expect(playOut({ env, table, people })).rejects.toThrow('more moves than a table can hold');
  await people[0].request({ type: 'resign', seat: 0 });
  expect(table.projection.status).toBe('over');
});
