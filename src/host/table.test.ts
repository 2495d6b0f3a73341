import { describe, expect, test } from 'vitest';
import { replay } from '../engine/replay.ts';
import bugs from '../games/bugs/index.ts';
import { playOut, seated, settle, testEnvironment, visit } from './host.fixture.ts';
import { MOST_ENTRIES, Table } from './table.ts';

const TWO = { game: 'bugs', seats: ['human', 'human'], options: { ants: 0 } };
const refused = (promise, status) => expect(promise).rejects.toMatchObject({ status });

describe('moves', () => {
  test('nobody hears of a move until it is stored', async () => {
    const { env, people, table } = await seated(TWO, ['Ada', 'Bo']);
    const heard = people[1].sent.length;
    let release = () => {};
    env.beforeWrite = () => new Promise((resolve) => (release = resolve));
    const moving = people[0].move('draw');
    await settle();
    expect(people[1].sent).toHaveLength(heard);
    expect((await table.report()).events).toEqual([]);
    release();
    await moving;
    expect(people[1].sent).toHaveLength(heard + 1);
  });

  test('a move that cannot be stored is refused and unseen, and play then resumes', async () => {
    const { env, people } = await seated(TWO, ['Ada', 'Bo']);
    const heard = people[1].sent.length;
    env.beforeWrite = () => Promise.reject(new Error('disk full'));
    await refused(people[0].move('draw'), 503);
    expect(people[1].sent).toHaveLength(heard);
    env.beforeWrite = async () => {};
    await people[0].move('draw');
    expect(people[0].sight().at).toBe(1);
  });

  test('a move sent again is played once, across a restart too, and any other stale move gets 409', async () => {
    const { env, people, table } = await seated(TWO, ['Ada', 'Bo']);
    await Promise.all([people[0].move('draw'), people[0].move(' DRAW ')]);
    await table.close();
    const again = await Table.open(env, 't');
    const send = (text, at) => again.request([people[0].token], { type: 'move', seat: 0, moves: [text], at });
    await send('draw', 0);
    await refused(send('stop', 0), 409);
    await refused(send('draw', 5), 409);
    expect(again.core.play.match.record().steps).toHaveLength(1);
  });

  test('only the sender hears of an illegal or malformed move', async () => {
    const { people } = await seated(TWO, ['Ada', 'Bo']);
    const heard = people[1].sent.length;
    await expect(people[0].move('stop')).rejects.toThrow('A turn starts with a draw.');
    await expect(people[1].move('draw')).rejects.toThrow('It is not your turn.');
    await refused(people[0].move(7), 400);
    await refused(people[0].request(null), 400);
    expect(people[1].sent).toHaveLength(heard);
  });

  test('rules that throw half way leave the table as it was', async () => {
    const play = (state, ...rest) => {
      bugs.play(state, ...rest);
      throw new Error('bang');
    };
    const { people, table, env } = await seated(TWO, ['Ada', 'Bo'], testEnvironment({ games: [{ ...bugs, play }] }));
    const before = structuredClone(await table.report(people[0].token));
    await refused(people[0].move('draw'), 500);
    expect(await table.report(people[0].token)).toEqual(before);
    expect(env.reports).toHaveLength(1);
  });

  test('a second copy of a table cannot write a second history', async () => {
    const { env, people, table } = await seated(TWO, ['Ada', 'Bo']);
    const ends = [];
    table.onEnd = (reason) => ends.push(reason);
    await (await Table.open(env, 't')).request([people[0].token], { type: 'move', seat: 0, moves: ['draw'], at: 0 });
    await refused(people[0].move('draw'), 503);
    expect(ends).toEqual(['stale']);
  });
});

describe('seats', () => {
  test('nothing that others can see claims a seat, and tokens are stored hashed', async () => {
    const { env, people, table, hostToken } = await seated(TWO, ['Ada', 'Bo']);
    const visible = JSON.stringify([people[1].sent, await table.report()]);
    const stored = env.rows.get('t').join();
    for (const token of [hostToken, people[0].token]) expect(visible + stored).not.toContain(token);
    for (const guess of ['Ada', '0', env.tokens.hash(people[0].token)]) {
      await refused(table.request([guess], { type: 'move', seat: 0, moves: ['draw'], at: 0 }), 401);
    }
    await refused(people[1].move('draw', { seat: 0 }), 403);
  });

  test("a removed player's token stops working, and a bot plays on", async () => {
    const game = await seated(TWO, ['Ada', 'Bo']);
    const [ada, bo] = game.people;
    await refused(bo.request({ type: 'leave', member: ada.member }), 403);
    await game.asHost({ type: 'leave', member: ada.member });
    await refused(ada.move('draw', { seat: 0 }), 401);
    expect(ada.sight().view.seat).toBe(-1);
    await playOut(game);
    expect(bo.mirror.table.status).toBe('over');
  });

  test('the host gives a lost seat back, which ends the old token', async () => {
    const { people, table, asHost } = await seated(TWO, ['Ada', 'Bo']);
    const { token } = await asHost({ type: 'reissue', member: people[0].member });
    expect((await table.report(token)).moves).toEqual(['draw']);
    await expect(table.report(people[0].token)).rejects.toThrow('does not belong');
  });

  test("an absent player's seat goes to a bot until they return", async () => {
    const { env, people, table } = await seated(TWO, ['Ada', 'Bo']);
    const [ada, bo] = people;
    await refused(bo.request({ type: 'stand-in', seat: 0 }), 409);
    ada.connection.close();
    expect(bo.mirror.table.seats[0].connected).toBe(false);
    await bo.request({ type: 'stand-in', seat: 0 });
    await env.pass(500);
    expect(bo.mirror.perspectives.get(1).log).toHaveLength(1);
    visit(table, [ada.token]);
    await env.pass(60_000);
    expect(bo.mirror.table.seats[0]).toMatchObject({ connected: true, standIn: false });
    expect(bo.mirror.perspectives.get(1).log).toHaveLength(1);
  });

  test('names are tidied, limited and kept apart', async () => {
    const { people } = await seated({ ...TWO, seats: Array(4).fill('human') }, ['  Ada\u202E\n', 'ada']);
    expect(people[0].mirror.table.members.map(({ name }) => name)).toEqual(['Ada', 'ada 2']);
    await refused(people[0].request({ type: 'join', name: 'x'.repeat(41) }), 413);
    await refused(people[0].request({ type: 'join', name: ' ' }), 400);
  });

  test('spectators are limited, and players still get in', async () => {
    const { env, people, table } = await seated(TWO, ['Ada', 'Bo']);
    env.limits.spectators = 1;
    visit(table);
    expect(() => visit(table)).toThrow('1 spectators');
    expect(visit(table, [people[0].token]).sight().view.seat).toBe(0);
  });
});

describe('clocks and bots', () => {
  test('a bot moves when the clock runs out, and time spent down or paused is not charged', async () => {
    const { env, people, table } = await seated({ ...TWO, clock: 30 }, ['Ada', 'Bo']);
    await env.pass(29_000);
    await people[1].request({ type: 'pause', on: true });
    await env.pass(600_000);
    await people[1].request({ type: 'pause', on: false });
    await table.close();
    await env.pass(600_000);
    const again = await Table.open(env, 't');
    await env.pass(29_000);
    expect((await again.report(people[0].token)).at).toBe(0);
    await env.pass(2000);
    expect((await again.report(people[0].token)).at).toBe(1);
  });

  test('bots play on after a restart, and a finished table runs no timer', async () => {
    const { env, table } = await seated({ game: 'bugs', seats: ['hard', 'easy'] }, []);
    await table.close();
    const again = await Table.open(env, 't');
    await env.pass(0);
    expect((await again.report()).over).toBe(true);
    expect([again.busy, env.timers.size]).toEqual([false, 0]);
  });

  test("a bot's move is tried again once the store is back", async () => {
    const { env, people } = await seated({ ...TWO, seats: ['easy', 'human'] }, ['Ada']);
    env.beforeWrite = () => Promise.reject(new Error('away'));
    await env.pass(20_000);
    expect(people[0].mirror.perspectives.get(1).log).toEqual([]);
    env.beforeWrite = async () => {};
    await env.pass(6000);
    expect(people[0].mirror.perspectives.get(1).log).not.toEqual([]);
  });
});

describe('an evening', () => {
  test('the host starts with whoever came', async () => {
    const { people, asHost } = await seated({ ...TWO, seats: Array(4).fill('human') }, ['Ada']);
    await refused(people[0].request({ type: 'start' }), 403);
    await asHost({ type: 'start' });
    expect(people[0].mirror.table.seats.map(({ name }) => name)).toEqual(['Ada', 'Medium bot']);
  });

  test('a rematch starts with the next seat and brings a latecomer, and each record stays', async () => {
    const game = await seated(TWO, ['Ada', 'Bo', 'Cy']);
    await refused(game.asHost({ type: 'record' }), 403);
    await refused(game.asHost({ type: 'next' }), 409);
    await playOut(game);
    const { payoffs } = await game.table.report();
    await game.asHost({ type: 'next' });
    const { table } = game.people[2].mirror;
    expect(table).toMatchObject({ round: 1, status: 'playing', past: [{ round: 0, game: 'bugs' }] });
    expect(table.seats.map(({ name }) => name)).toEqual(['Bo', 'Ada', 'Cy']);
    const { record } = await game.asHost({ type: 'record', round: 0 });
    expect(replay(bugs, record).payoffs()).toEqual(payoffs);
    expect(record.players.map(({ name }) => name)).toEqual(['Ada', 'Bo']);
  });

  test('chat reaches all until the host turns it off', async () => {
    const { people, asHost } = await seated(TWO, ['Ada', 'Bo']);
    await people[0].request({ type: 'chat', text: '<b>hello</b>' });
    await refused(people[0].request({ type: 'chat', text: 'x'.repeat(501) }), 413);
    await asHost({ type: 'allow-chat', on: false });
    await refused(people[0].request({ type: 'chat', text: 'more' }), 403);
    expect(people[1].mirror.chat).toEqual([{ member: 0, name: 'Ada', text: '<b>hello</b>' }]);
  });

  test('a full table takes no more chat or games, but its game goes on', async () => {
    const { env, people } = await seated(TWO, ['Ada', 'Bo']);
    const line = JSON.stringify({ type: 'said', member: 0, text: 'hi' });
    env.rows.set('t', env.rows.get('t').concat(Array(MOST_ENTRIES).fill(line)));
    const page = visit(await Table.open(env, 't'), [people[0].token]);
    await refused(page.request({ type: 'chat', text: 'more' }), 429);
    await page.move('draw');
    expect(page.sight().at).toBe(1);
  });

  test('a huge list is refused by its length, and its items are not read', async () => {
    const { table, asHost } = await seated(TWO, ['Ada', 'Bo']);
    const huge = Object.defineProperty(Array(500_000).fill(7), 100_000, { get: () => expect.unreachable() });
    await refused(table.request([], { type: 'move', seat: 0, at: 0, moves: huge }), 413);
    await refused(asHost({ type: 'save-scenes', scenes: huge }), 400);
    await refused(asHost({ type: 'next', setup: { game: 'bugs', seats: huge } }), 400);
  });

  test('a deleted table is gone for everybody', async () => {
    const { env, people, asHost } = await seated(TWO, ['Ada', 'Bo']);
    await asHost({ type: 'delete' });
    expect(people[0].mirror.deleted).toBe(true);
    await refused(Table.open(env, 't'), 404);
  });
});
