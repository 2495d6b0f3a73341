import { describe, expect, test } from 'vitest';
import { chooseMoves } from '../bots/think.ts';
import { SeededChance } from '../engine/chance.ts';
import { readRecord } from '../engine/read-record.ts';
import { replay } from '../engine/replay.ts';
import excalibur from '../games/excalibur/index.ts';
import { defineGame } from '../kit/define/define-game.ts';
import { playOut, seated, testEnvironment, visit } from './host.fixture.ts';
import { expectSameBothWays } from './snapshots.fixture.ts';
import { Table } from './table.ts';

const scene = (game, players, title = '') => ({ title, game, options: {}, players, helper: null, texts: {} });

async function allBefore(page, list, before, seat?) {
  let items = [];
  while (before > 0) {
    const reply = await page.request({ type: 'page', list, before, seat });
    expect(reply.page.from + reply.page.items.length).toBe(before);
    [items, before] = [reply.page.items.concat(items), reply.page.from];
  }
  return items;
}

test("a past round's record is what it was, and only that round is read for it", async () => {
  const game = await seated({ game: 'bugs', seats: ['human', 'human'] }, ['Ada', 'Bo']);
  const { env, table, people, asHost } = game;
  const records = [];
  for (let round = 0; round < 5; round++) {
    await playOut(game);
    await people[0].request({ type: 'rename', member: 0, name: `Ada ${round}` });
    records.push(structuredClone(await asHost({ type: 'record' })));
    await asHost({ type: 'next' });
  }
  await asHost({ type: 'next', setup: { game: 'mango', seats: ['human', 'human'] } });
  for (const [round, expected] of records.entries()) {
    env.entriesRead = 0;
    expect(await table.request([], { type: 'record', round })).toEqual(expected);
    expect(env.entriesRead).toBeLessThan(expected.record.steps.length + 6);
  }
  await expect(table.request([], { type: 'record', round: 5 })).rejects.toMatchObject({ status: 403 });
  await expect(table.request([], { type: 'record', round: 7 })).rejects.toMatchObject({ status: 404 });
});

test('a past record that is cut short by a delete is refused, however much of it was read', async () => {
  const game = await seated({ game: 'bugs', seats: ['human', 'human'] }, ['Ada', 'Bo']);
  await playOut(game);
  await game.asHost({ type: 'next' });
  const rows = game.env.rows.get('t');
  for (const left of [0, 4, 10]) {
    game.env.rows.set('t', rows.slice(0, left));
    await expect(game.table.request([], { type: 'record', round: 0 })).rejects.toMatchObject({ status: 404 });
  }
});

test('a move does not wait while a past record is read', async () => {
  const game = await seated({ game: 'bugs', seats: ['human', 'human'] }, ['Ada', 'Bo']);
  await playOut(game);
  await game.asHost({ type: 'next' });
  game.env.timeSlices = () => () => new Promise(() => {});
  void game.table.request([], { type: 'record', round: 0 });
  await expect(game.people[1].move('draw')).resolves.toEqual({});
});

test('a long story leaves memory, and is whole for everybody, whenever and however they came', async () => {
  const { env, table, people, hostToken, asHost } = await seated({ story: true }, ['Ada']);
  env.limits.snapshotMs = 3;
  const [ada] = people;
  const chance = new SeededChance(3);
  const expected = [];
  const pagers = [];
  for (let round = 0; round < 130; round++) {
    await asHost({ type: 'scene', scene: scene('hack', [0], `Scene ${round}`) });
    expected.push([`Scene ${round}`, false]);
    await ada.move(ada.sight().moves.find((move) => move.startsWith('swap')));
    if (chance.below(2)) {
      await asHost({ type: 'take-back' });
      expected.push(['takes the last move back', false]);
    }
    for (let line = chance.below(12); line > 0; line--) await ada.request({ type: 'chat', text: 'Hm.' });
    await ada.request({ type: 'resign', seat: 0 });
    expected.push(['resign', false]);
    for (let ruling = chance.below(6); ruling > 0; ruling--) {
      expected.at(-1)[1] = true;
      await asHost({ type: 'overrule', text: `${round} ${ruling} `.padEnd(1000, '!') });
      expected.push([`: ${round} ${ruling} `, false]);
    }
    if (round % 40 === 0) pagers.push(visit(table, [hostToken], true));
  }
  const { past, story } = ada.mirror.table;
  const told = story.log.filter(({ kind }) => kind !== 'beat');
  expect(told.map(({ text, overruled }) => [text, Boolean(overruled)])).toEqual(
    expected.map(([words, overruled]) => [expect.stringContaining(words), overruled]),
  );
  expect(past.map(({ round }) => round)).toEqual([...Array(130).keys()]);
  expect(table.projection.storyLog.end().items.length).toBeLessThan(story.log.length / 2);

  expect((await expectSameBothWays(env)).quick).toBeLessThan(400);
  const again = await Table.open(env, 't');
  const whole = visit(again);
  await whole.connection.ready;
  expect(whole.mirror.table).toMatchObject({ past, story });
  pagers.push(visit(again, [], true));
  expect(pagers.at(-1).mirror.table.earlier).toEqual({ past: 30, story: table.projection.storyLog.start });
  for (const page of pagers) {
    const { earlier, ...end } = page.mirror.table;
    expect((await allBefore(page, 'story', earlier.story)).concat(end.story.log)).toEqual(story.log);
    expect((await allBefore(page, 'past', earlier.past)).concat(end.past)).toEqual(past);
  }
});

describe("a long game's log", () => {
  async function longGame(each = 1000, filler = 600) {
    const game = await seated({ game: 'mango', seats: ['human', 'human'] }, ['Ada', 'Bo']);
    const { match } = game.table.core.play;
    for (let number = 0; number < 3 * each; number++) {
      match.told.push({
        audience: [-1, 1, 2][number % 3],
        event: { type: 'table:taken-back', number, filler: 'x'.repeat(filler) },
      });
    }
    return { ...game, match };
  }

  test('comes from its end to a connection that pages, which can page no other seat', async () => {
    const { table, people, match } = await longGame();
    const page = visit(table, [people[0].token], true);
    const { log, earlier } = page.mirror.perspectives.get(0);
    expect(log.length).toBeLessThan(500);
    const start = await allBefore(page, 'log', earlier, 0);
    await page.request({ type: 'resign', seat: 0 });
    page.mirror.apply({ type: 'earlier', seat: 0, log: start });
    expect(page.mirror.perspectives.get(0)).toMatchObject({ log: match.log(0), events: [] });
    expect(page.mirror.perspectives.get(0).earlier).toBeUndefined();
    await expect(page.request({ type: 'page', list: 'log', before: 9, seat: 1 })).rejects.toMatchObject({
      status: 409,
    });
    expect(visit(table, [people[1].token]).mirror.perspectives.get(1).log).toEqual(match.log(1));
  });

  test('is held once, however many have come to page it', async () => {
    const { table, people } = await longGame();
    visit(table, [], true);
    const mover = people.find((person) => person.sight().moves.length > 0);
    await mover.move(mover.sight().moves[0]);
    visit(table, [], true);
    const held = [...table.connections.sent.values()].flatMap(({ logs }) => [...(logs?.values() ?? [])]);
    expect([held.length, new Set(held).size]).toEqual([2, 1]);
  });

  test("is whole in a seat's report, and in pages in a spectator's", async () => {
    const { table, people, match } = await longGame();
    const untold = (events) => events.map(({ text, ...event }) => event);
    expect(untold((await table.report(people[0].token)).events)).toEqual(match.log(0));
    const end = await table.report();
    const start = await table.report(undefined, end.earlier);
    expect([start.events.length, start.earlier]).toEqual([end.earlier, undefined]);
    expect(untold([...start.events, ...end.events])).toEqual(match.log(-1));
  });

  test('is described for only a few spectators at once, and they keep no seat waiting', async () => {
    const { env, table, people } = await longGame(1500, 0);
    const reports = await Promise.allSettled(
      [...Array(10).fill(undefined), people[0].token].map((token) => table.report(token)),
    );
    expect(reports.map(({ reason }) => reason?.status ?? 200)).toEqual([...Array(8).fill(200), 429, 429, 200]);
    expect([(await table.report()).events.length > 1000, env.reports]).toEqual([true, []]);
  });

  test('stays as it was in each perspective that a page has kept', async () => {
    const game = await seated({ game: 'bugs', seats: ['human', 'human'] }, ['Ada', 'Bo']);
    const [ada] = game.people;
    await ada.move('draw');
    const [kept, then] = [ada.mirror.perspectives.get(0), game.table.core.play.match.log(0)];
    await playOut(game);
    expect({ ...kept }.log).toEqual(then);
    expect(ada.mirror.perspectives.get(0).log).toEqual(game.table.core.play.match.log(0));
  });
});

describe('a batch that is taken back', () => {
  async function afterBatch() {
    const game = await seated({ story: true }, ['Ada', 'Bo']);
    await game.asHost({ type: 'scene', scene: scene('excalibur', [0, 1]) });
    const chance = new SeededChance(1);
    const turn = async (table) => {
      const [seat] = table.acting;
      const { view, at } = await table.report(game.people[seat].token);
      const moves = chooseMoves(excalibur, 'random', view, null, chance);
      await table.request([game.people[seat].token], { type: 'move', seat, moves, at });
      return { view, moves };
    };
    for (;;) {
      const { view, moves } = await turn(game.table);
      if (moves.length > 2 && game.table.core.play.match.canTakeBack) return { ...game, turn, open: view.open };
    }
  }

  async function expectToLast({ env, hostToken, people, turn }, table) {
    for (let more = 0; more < 6; more++) await turn(table);
    await table.request([people[0].token], { type: 'resign', seat: 0 });
    const seen = await table.report();
    const stored = env.rows.get('t');
    // The second is how the first release stored it.
    for (const rows of [stored, stored.map((row) => row.replace(/("take-back"),"moves":\d+/, '$1'))]) {
      env.rows.set('t', [...rows]);
      const again = await Table.open(env, 't');
      expect(await again.report()).toEqual(seen);
      await again.request([hostToken], { type: 'scene', scene: scene('hack', [0]) });
      const { record } = await (await Table.open(env, 't')).request([], { type: 'record', round: 0 });
      expect(replay(excalibur, readRecord(record)).state.open).toEqual(seen.view.open);
    }
  }

  test.each([false, true])('is undone whole, in the record too (opened again first: %s)', async (isReopened) => {
    const game = await afterBatch();
    const table = isReopened ? await Table.open(game.env, 't') : game.table;
    await table.request([game.hostToken], { type: 'take-back' });
    expect((await table.report()).view.open).toEqual(game.open);
    await expectToLast(game, table);
  });

  test('opens where only its last move can have been undone, as the first release did after a restart', async () => {
    const stairs = defineGame({
      name: 'Stairs',
      seats: [1, 1],
      data: () => ({ height: 0 }),
      actions: (action) => ({ up: action().do((t) => void t.data.height++) }),
      flow: [{ repeat: [{ eachSeat: 'up' }] }],
      over: (t) => t.data.height === 3,
      score: (t) => t.data.height,
    });
    const { env, table, people, asHost } = await seated({ story: true }, ['Ada'], testEnvironment({ games: [stairs] }));
    await asHost({ type: 'scene', scene: scene('stairs', [0]) });
    await people[0].request({ type: 'move', seat: 0, moves: ['up', 'up'], at: 0 });
    await table.core.input({ type: 'take-back', moves: 1 });
    for (const _ of [2, 3]) await people[0].move('up');
    expect(env.rows.get('t').join()).toContain('{"type":"take-back"}');
    expect(await (await Table.open(env, 't')).report()).toEqual(await table.report());
  });
});
