import { expect, test } from 'vitest';
import { longestWords } from '../games/codebreaker/word-list/index.ts';
import { MOST_SAVES } from './drafts.ts';
import { seated, visit } from './host.fixture.ts';
import { Table } from './table.ts';

/** Battle Bugs at its first round's planning. */
async function planning(clock = 0) {
  const game = await seated({ game: 'battle-bugs', seats: ['human', 'human'], clock }, ['Ada', 'Bo']);
  const [ada, bo] = game.people;
  if (ada.sight().view.open.phase === 'shop') for (const person of game.people) await person.move('lock');
  const draft = (moves, note) => ada.request({ type: 'draft', seat: 0, at: ada.sight().at, moves, note });
  const from = game.table.core.play.match.record().steps.length;
  const played = () =>
    game.table.core.play.match
      .record()
      .steps.slice(from)
      .filter(({ seat }) => seat === 0)
      .map(({ move }) => move);
  return { ...game, ada, bo, draft, played };
}

test('a draft follows its player to another device and through a restart, and nobody else is sent anything', async () => {
  const { env, table, ada, bo, draft } = await planning();
  const watcher = visit(table);
  const heard = [bo.sent.length, watcher.sent.length];
  await draft(['wait'], 'a feint');
  await env.pass(5000);
  await draft(['wait', 'wait'], 'a longer feint');
  expect([bo.sent.length, watcher.sent.length]).toEqual(heard);
  expect((await table.report(bo.token)).draft).toBeUndefined();
  await expect(bo.request({ type: 'draft', seat: 0, at: 0, moves: [] })).rejects.toMatchObject({ status: 403 });
  await table.close();
  const tablet = visit(await Table.open(env, 't'), [ada.token]);
  expect(tablet.mirror.drafts.get(0)).toMatchObject({ moves: ['wait', 'wait'], note: 'a longer feint' });
  await tablet.move('lock');
  expect(tablet.mirror.drafts.size).toBe(0);
});

test('a memo outlasts the turn and a restart, and nobody else is sent anything', async () => {
  const { env, table, ada, bo } = await planning();
  const heard = bo.sent.length;
  await ada.request({ type: 'memo', seat: 0, text: 'go north' });
  expect([ada.mirror.memos.get(0), bo.sent.length]).toEqual(['go north', heard]);
  await expect(bo.request({ type: 'memo', seat: 0, text: '' })).rejects.toMatchObject({ status: 403 });
  for (const person of [ada, bo]) await person.move('lock');
  await env.pass(5000);
  expect(table.projection.round.memos.get(0)).toBe('go north');
  await ada.request({ type: 'memo', seat: 0, text: 'go south' });
  await table.close();
  const reopened = await Table.open(env, 't');
  const memos = (...tokens) => [...visit(reopened, tokens).mirror.memos];
  expect([memos(ada.token), memos(bo.token), memos()]).toEqual([[[0, 'go south']], [], []]);
});

test('the clock plays a whole draft as it stands, with the page closed', async () => {
  const { env, ada, draft, played } = await planning(30);
  await draft(['wait', 'lock']);
  ada.connection.close();
  await env.pass(40_000);
  expect(played()).toEqual(['wait', 'lock']);
});

test('the clock plays what is legal of a half-made draft, and a bot ends the turn at once', async () => {
  const { env, draft, played } = await planning(30);
  await draft(['wait', 'wait', 'fly', 'lock']);
  await env.pass(40_000);
  expect(played().slice(0, 2)).toEqual(['wait', 'wait']);
  expect(played().at(-1)).toBe('lock');
  expect(env.reports).toEqual([]);
});

test("a game's own timer hands in a draft too", async () => {
  const { env, people } = await seated({ game: 'codebreaker', seats: ['human', 'human'] }, ['Ada', 'Bo']);
  const [ada] = people;
  const [word] = longestWords(ada.sight().view.own.rack);
  await ada.request({ type: 'draft', seat: 0, at: 0, moves: [`word ${word}`] });
  await env.pass(ada.sight().view.open.timer);
  expect(ada.sight().view.open.answers.map((answer) => answer.word)).toEqual([word, '']);
});

test('drafts are bounded in size and in the entries that they write', async () => {
  const { env, table, draft } = await planning();
  await expect(draft(['x'.repeat(8001)])).rejects.toMatchObject({ status: 413 });
  await expect(draft([], 'x'.repeat(6001))).rejects.toMatchObject({ status: 400 });
  const before = table.projection.entries;
  for (let second = 0; second < 2000; second++) {
    await draft([], `thought ${second}`);
    await env.pass(1000);
  }
  expect(table.projection.entries - before).toBeLessThan(MOST_SAVES);
  expect(table.busy).toBe(false);
});
