import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@colyseus/sdk';
import { describe, expect, test } from 'vitest';
import { connectTable, createTable, getRecord, getSummaries } from '../../src/client/index.ts';
import { runProgram } from '../support/server.ts';
import { until } from '../support/services.ts';
import { LONG_BUGS, openPage, Page, seatedTable } from './players.ts';
import { sharedServer } from './shared-server.ts';

const server = sharedServer({ args: ['--messages-per-second', '0'] });

describe('the routes', () => {
  test('take a game from a new table to a record that replays', async () => {
    expect((await server.api('healthz')).status).toBe(200);
    const made = await server.api('api/tables', { body: { game: 'bugs', seats: ['human', 'easy'] } });
    const { id, token } = made.body;
    expect(made.body).toEqual({ id, token, url: `${server.url}t/${id}` });
    const path = `api/tables/${id}`;
    expect((await server.api(path)).body).toMatchObject({ game: 'bugs', view: null, moves: [], over: false });
    expect((await server.api(`${path}/moves`, { token, body: { move: 'draw', at: 0 } })).status).toBe(403);

    const seat = (await server.api(`${path}/seats`, { body: { name: 'Ada' } })).body;
    expect(seat.seat).toBe(0);
    expect((await server.api(`${path}/seats`, { body: { name: 'Late' } })).status).toBe(409);
    expect((await server.api(`${path}/record`)).status).toBe(403);

    let sight = (await server.api(path, seat)).body;
    expect(sight).toMatchObject({ moves: ['draw'], at: 0, over: false });
    while (!sight.over) {
      const body = { move: sight.moves.at(-1), at: sight.at };
      const answer = await (body.move ? server.api(`${path}/moves`, { ...seat, body }) : server.api(path, seat));
      expect([answer.status, answer.body.at]).toEqual([200, sight.at + (body.move ? 1 : 0)]);
      sight = answer.body;
    }

    const file = join(server.data, 'record.json');
    writeFileSync(file, JSON.stringify((await server.api(`${path}/record`)).body));
    const replayed = JSON.parse((await runProgram(['replay', file, '--json'])).stdout);
    expect(replayed).toMatchObject({ game: 'bugs', over: true, payoffs: sight.payoffs });
  });

  test('keep the record of each round', async () => {
    const table = await seatedTable(server);
    await table.finish();
    const first = await getRecord(server.url, table.id);
    await table.command(table.host, { type: 'next', setup: { game: 'mango', seats: ['human', 'human'] } });
    expect(await getRecord(server.url, table.id, 0)).toEqual(first);
    const statuses = ['', '?round=7', '?round=one'].map((query) => server.api(`${table.path}/record${query}`));
    expect((await Promise.all(statuses)).map(({ status }) => status)).toEqual([403, 404, 400]);
  });

  test('play a table of bots with nobody there', async () => {
    const { id } = await createTable(server.url, { game: 'bugs', seats: ['easy', 'random'] });
    expect(await until(() => getRecord(server.url, id))).toMatchObject({ game: 'bugs' });
  });

  test.each([
    [{ game: 'bugz', seats: ['human', 'easy'] }, 400, 'Did you mean "bugs"'],
    [{ game: 'bugs', seats: ['human', 'haard'] }, 400, 'Did you mean "hard"'],
    [{ game: 'bugs', seats: [] }, 400, /seats|players/],
    [{ game: 'bugs', seats: ['human', 'easy'], options: { ants: -1 } }, 400, 'ants'],
    [{ game: '/etc/passwd', seats: ['human', 'easy'] }, 400, 'no game'],
    [{ seats: ['human'] }, 400, '"game"'],
    ['{"game": ', 400, 'not JSON'],
    ['[]', 400, 'JSON object'],
    ['', 400, 'JSON object'],
  ])('refuse the new table %j', async (body, status, words) => {
    const answer = await server.api('api/tables', { body });
    expect(answer.status).toBe(status);
    expect(answer.body.error).toMatch(words);
  });

  test('read a body as Windows saves it', async () => {
    const text = '\uFEFF{\r\n"game": "Bugs", "seats": ["Human", "Easy"]\r\n}\r\n';
    for (const encoding of ['utf8', 'utf16le'] as const) {
      expect((await server.api('api/tables', { body: Buffer.from(text, encoding) })).status).toBe(200);
    }
  });

  test('answer every other path with a refusal in words', async () => {
    const { path, tokens } = await seatedTable(server);
    const refusals = [
      await server.api('api/tables/nothing'),
      await server.api(`api/tables/${'0'.repeat(20)}/seats`, { body: { name: 'Ada' } }),
      await server.api('api/tables/%E0%A4%A'),
      await server.api('api/nothing'),
      await server.api('matchmake/create/table', { body: {} }),
      await server.api(`${path}/moves?token=${tokens[0]}`, { body: { move: 'draw', at: 0 } }),
      await server.api(path, { headers: { authorization: tokens[0] } }),
    ];
    expect(refusals.map(({ status }) => status)).toEqual([404, 404, 400, 404, 404, 401, 401]);
    for (const { body } of refusals) expect(body).toEqual({ error: expect.stringMatching(/^[A-Z].*\.$/) });
  });

  test('list tables with whose turn it is', async () => {
    const table = await seatedTable(server);
    const summaries = await getSummaries(server.url, [table.id, 'gone']);
    expect(summaries).toMatchObject({ gone: null, [table.id]: { game: 'bugs', status: 'playing' } });
    expect(summaries[table.id].seats.map(({ acting }) => acting)).toEqual([true, false]);
  });
});

describe('sockets', () => {
  test('and scripts meet at one table', async () => {
    const table = await seatedTable(server, LONG_BUGS, 1);
    const page = await openPage(server, table.id);
    expect(await page.client.request({ type: 'join', name: 'Bea' })).toMatchObject({ seat: 1 });
    const { body } = await table.move(0, { move: 'draw', at: 0 });
    await page.caughtUp();
    expect(page.sight.view.open).toEqual(body.view.open);
  });

  test('carry a command that is too large for them by HTTP', async () => {
    const { id, token } = await createTable(server.url, { story: true });
    const page = await openPage(server, id, token);
    const scene = { title: 'x'.repeat(200), game: 'hack', options: {}, players: ['easy'], helper: null };
    const scenes = Array(30).fill({ ...scene, texts: { first: 'y'.repeat(1000) } });
    await page.client.request({ type: 'save-scenes', scenes });
    await until(() => page.table.story.screen.saved.length === 30);
    expect(page.statuses).toEqual(['online']);
  });

  test('give a move its answer even if its update makes the program leave', async () => {
    const table = await seatedTable(server, LONG_BUGS);
    const client = connectTable(server.url, table.id, [table.tokens[0]], {
      update: (update) => Array.isArray(update) && client.close(),
    });
    expect(await client.request({ type: 'move', seat: 0, moves: ['draw'], at: 0 })).toEqual({});
    await expect(client.request({ type: 'chat', text: 'Hello' })).rejects.toThrow('You left');
  });

  test('learn that a table is gone', async () => {
    const table = await seatedTable(server);
    const [host, guest] = [await openPage(server, table.id, table.host), await openPage(server, table.id)];
    await expect(guest.client.request({ type: 'delete' })).rejects.toMatchObject({ status: 403 });
    await host.client.request({ type: 'delete' });
    const late = new Page(server.url, table.id, []);
    await until(() => [host, guest, late].every(({ client }) => client.status === 'gone'));
    expect((await server.api(table.path)).status).toBe(404);
  });

  test("speak Colyseus's own protocol, so that its SDK can join", async () => {
    const table = await seatedTable(server);
    const { url } = (await server.api(`${table.path}/tickets`, { body: {} })).body;
    const [, processId, roomId, sessionId] = /^ws\/(.+)\/(.+)\?sessionId=(.+)$/.exec(url);
    const room = await new Client(`${server.url}ws`).consumeSeatReservation({
      name: 'table',
      processId,
      roomId,
      sessionId,
    });
    const heard = new Promise<Uint8Array>((resolve) => room.onMessage(0, resolve));
    await new Promise(setImmediate);
    room.sendBytes(0, Buffer.from(JSON.stringify([1, { type: 'tokens', tokens: [table.tokens[1]] }])));
    expect(JSON.parse(Buffer.from(await heard).toString())[0]).toMatchObject({ type: 'table', you: { seats: [1] } });
    await room.leave();
  });
});
