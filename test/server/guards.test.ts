import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { createTable } from '../../src/client/index.ts';
import { startServer } from '../support/server.ts';
import { until } from '../support/services.ts';
import { openPage, Page, rawSocket, seatedTable } from './players.ts';
import { sharedServer, stoppingAfterEach } from './shared-server.ts';

const server = sharedServer({ args: ['--metrics-port', '0'] });
const keep = stoppingAfterEach();

const BUGS = { game: 'bugs', seats: ['human', 'human'] };
const nested = (levels: number) => JSON.parse('['.repeat(levels) + ']'.repeat(levels));
const dropped = (at, reason: string) => at.metric(`tablecloth_sockets_dropped_total{reason="${reason}"}`);

async function seatedSocket(at = server) {
  const table = await seatedTable(at);
  const raw = await rawSocket(at, table.id);
  await raw.ask({ type: 'tokens', tokens: [table.tokens[0]] });
  return { table, ...raw };
}

describe('the limits, at their defaults', () => {
  test.each([
    ['a name', 40, (name) => ({ type: 'rename', member: 0, name })],
    ['a chat line', 500, (text) => ({ type: 'chat', text })],
  ])('hold for %s, by socket and by HTTP', async (_what, most, command) => {
    const { table, ask } = await seatedSocket();
    expect(await ask(command('🐞'.repeat(most)))).toBeTypeOf('number');
    expect(await ask(command('x'.repeat(most + 1)))).toMatchObject({ status: 413 });
    expect((await table.command(table.tokens[0], command('x'.repeat(most + 1)))).status).toBe(413);
  });

  test('hold for the size of a message and of a body', async () => {
    const { table, ask, sendText, closed } = await seatedSocket();
    expect(await ask({ type: 'chat', text: 'Hello', padding: 'x'.repeat(16_000) })).toBeTypeOf('number');
    sendText('x'.repeat(16 * 1024));
    expect(await closed).toBe(1009);
    const padded = (bytes) =>
      table.command(table.tokens[0], { type: 'chat', text: 'Hello', padding: 'x'.repeat(bytes) });
    expect((await padded(1_000_000)).status).toBe(200);
    expect(await padded(2 ** 20)).toMatchObject({ status: 413, body: { error: expect.stringContaining('1048576') } });
  });

  test('hold for nesting', async () => {
    const { table, ask, sendText, heard } = await seatedSocket();
    const chat = (levels) => ({ type: 'chat', text: '[[[{{{'.repeat(20), deep: nested(levels) });
    expect((await table.command(table.tokens[0], chat(31))).status).toBe(200);
    expect((await table.command(table.tokens[0], chat(32))).status).toBe(413);
    expect(await ask(chat(30))).toBeTypeOf('number');
    sendText(JSON.stringify([9, chat(31)]));
    expect(await until(() => heard.find(({ status }) => status === 413))).toMatchObject({ error: /32 levels/ });
  });

  test("hold for a seat's messages, and spare the other seats", async () => {
    const { table, ask } = await seatedSocket();
    const answers = await Promise.all(Array.from({ length: 400 }, () => ask({ type: 'point', target: 'jar' })));
    expect(answers.slice(0, 99).filter(({ status }) => status)).toEqual([]);
    expect(answers.some(({ status }) => status === 429)).toBe(true);
    expect((await server.api(table.path, { token: table.tokens[1] })).status).toBe(200);
  });

  test('hold for spectators, and still let a player in', async () => {
    const table = await seatedTable(server);
    const pages = [];
    while (pages.length < 200) {
      pages.push(...(await Promise.all(Array.from({ length: 20 }, () => openPage(server, table.id)))));
      // One address is let in at 100 a second.
      await sleep(200);
    }
    const extra = new Page(server.url, table.id, []);
    expect(await until(() => extra.reason)).toContain('200 spectators');
    expect((await openPage(server, table.id, table.tokens[0])).table.spectators).toBe(200);
  });
});

describe('the limits, as set', () => {
  const strict = sharedServer({
    args: ['--messages-per-second', '3', '--sockets-per-address', '2', '--sockets', '3', '--trust-proxy', 'loopback'],
    env: { TABLECLOTH_TABLES_PER_MINUTE: '4' },
  });
  const from = (address: string) => ({ headers: { 'x-forwarded-for': address } });
  const statusesOf = async (times: number, ask) =>
    (await Promise.all(Array.from({ length: times }, (_, index) => ask(index)))).map(({ status }) => status);

  test("count a seat's sockets and requests together", async () => {
    const { table, ask } = await seatedSocket(strict);
    await statusesOf(3, () => ask({ type: 'point', target: 'jar' }));
    const answers = await Promise.all([0, 1, 2].map(() => strict.api(table.path, { token: table.tokens[0] })));
    expect(answers.find(({ status }) => status === 429).headers.get('retry-after')).toBe('1');
  });

  test('count new tables by the address that a trusted proxy gives', async () => {
    const make = (address) => strict.api('api/tables', { body: BUGS, ...from(address) });
    // Only the last address is the proxy's own word.
    expect((await statusesOf(5, (n) => make(`192.0.2.${n}, 203.0.113.1`))).sort()).toEqual([200, 200, 200, 200, 429]);
    expect(await statusesOf(5, (n) => make(`2001:db8::${n}`))).toContain(429);
    expect((await make('203.0.113.2')).status).toBe(200);
  });

  test('believe no proxy unless told to', async () => {
    const wary = await keep(startServer());
    const statuses = await statusesOf(200, (n) => wary.api('api/tables', { body: BUGS, ...from(`203.0.113.${n}`) }));
    expect(statuses).toContain(429);
    expect(statuses.filter((status) => status === 200).length).toBeGreaterThanOrEqual(120);
  });

  test('count open sockets, for an address and in all', async () => {
    const tables = [await createTable(strict.url, BUGS), await createTable(strict.url, BUGS)];
    const open = (table: number, address: string) => rawSocket(strict, tables[table].id, from(address));
    await open(0, '203.0.113.1');
    await open(0, '203.0.113.1');
    await expect(open(0, '203.0.113.1')).rejects.toThrow('429');
    await open(1, '203.0.113.2');
    expect((await strict.api(`api/tables/${tables[1].id}/tickets`, { body: {} })).body.error).toContain('full');
  });
});

describe('a socket is dropped', () => {
  test('when it never reads', async () => {
    const open = await keep(startServer({ args: ['--metrics-port', '0', '--messages-per-second', '0'] }));
    const { table, socket, sendText } = await seatedSocket(open);
    await table.finish();
    socket.pause();
    await until(() => {
      for (let asked = 0; asked < 200; asked++) sendText('[1, {"type": "record"}]');
      return dropped(open, 'unread');
    });
    await until(async () => (await open.metric('tablecloth_sockets')) === 0);
  });

  test('when it floods', async () => {
    const { socket, closed } = await seatedSocket();
    for (let sent = 0; sent < 20_000; sent++) socket.pong();
    await closed;
    expect(await dropped(server, 'flood')).toBe(1);
  });

  test("when it sends what is not ours, such as Colyseus's own MessagePack", async () => {
    for (const bytes of [[], [13, 0, 0x91, 0x91], [17], [17, 0xdb, 255, 255], [21, 1, 2]]) {
      const { socket, closed } = await seatedSocket();
      socket.send(Uint8Array.from(bytes));
      await closed;
    }
    expect(await dropped(server, 'malformed')).toBe(5);
  });

  test('when it has no ticket, or a used one', async () => {
    const bare = new WebSocket(server.url);
    expect(String(await once(bare, 'error'))).toContain('404');
    const { socket } = await seatedSocket();
    expect((await once(new WebSocket(socket.url), 'close'))[0]).toBe(4002);
  });
});

test('any message or body gets an answer, and never a fault', async () => {
  const open = await keep(startServer({ args: ['--messages-per-second', '0', '--tables-per-minute', '0'] }));
  const { table, ask, sendText, socket } = await seatedSocket(open);
  const types = [
    'tokens',
    'move',
    'join',
    'rename',
    'chat',
    'next',
    'scene',
    'ruling',
    'record',
    'toString',
    '__proto__',
  ];
  const fields = ['tokens', 'seat', 'move', 'moves', 'at', 'name', 'text', 'setup', 'round', 'options', 'seats', 'ids'];
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.string({ unit: 'binary' }), fc.constantFrom(0, ['draw']));
  const body = fc.tuple(fc.constantFrom(...types), fc.dictionary(fc.constantFrom(...fields), value));
  const paths = ['api/tables', 'api/summaries', ...['seats', 'moves', 'commands'].map((end) => `${table.path}/${end}`)];
  const property = fc.asyncProperty(body, fc.constantFrom(...paths), fc.json(), async ([type, rest], path, noise) => {
    const command = { type, game: 'bugs', ...rest };
    sendText(noise);
    expect((await ask(command)).status ?? 200).toBeLessThan(500);
    expect((await open.api(path, { body: command, token: table.tokens[0] })).status).toBeLessThan(500);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
  expect(socket.readyState).toBe(WebSocket.OPEN);
  expect(open.log).not.toContain('"level":"error"');
});

describe('pages from other sites', () => {
  const foreign = { origin: 'https://elsewhere.example' };

  test('can use neither the routes nor a socket', async () => {
    const answer = await server.api('api/tables', { body: BUGS, headers: foreign });
    expect([answer.status, answer.headers.get('access-control-allow-origin')]).toEqual([403, null]);
    const own = await server.api('api/tables', { body: BUGS, headers: { origin: server.url.slice(0, -1) } });
    await expect(rawSocket(server, own.body.id, foreign)).rejects.toThrow('403');
  });

  test('can where the operator names them, and a passphrase guards only the making of tables', async () => {
    const club = await keep(startServer({ args: ['--allow-origin', foreign.origin, '--passphrase', 'open sesame'] }));
    const preflight = await club.api('api/tables', { method: 'OPTIONS', headers: foreign });
    expect(preflight.headers.get('access-control-allow-origin')).toBe(foreign.origin);
    expect((await club.api('api/site')).body.passphrase).toBe(true);
    for (const wrong of [undefined, 'sesame']) {
      await expect(createTable(club.url, BUGS, wrong)).rejects.toMatchObject({ status: 401 });
    }
    const table = await seatedTable(club, { passphrase: 'open sesame ' });
    await rawSocket(club, table.id, foreign);
    expect((await table.step()).status).toBe(200);
    expect(club.log).not.toContain('sesame');
  });
});

describe('the site', () => {
  const rawGet = (path: string, headers = {}) =>
    new Promise((resolve) => {
      request({ host: '127.0.0.1', port: server.port, path, headers }, async (response) =>
        resolve({ status: response.statusCode, text: (await response.toArray()).join('') }),
      ).end();
    });

  test("gives a table's link a page with a strict policy and a card, and no player's words", async () => {
    const table = await seatedTable(server, {}, 0);
    await server.api(`${table.path}/seats`, { body: { name: '<script>alert(1)</script>' } });
    const { body, headers } = await server.api(`t/${table.id}`);
    expect(body).toMatch(/<head><base href="\/">.*og:title" content="Come and play Bugs/s);
    expect(body).not.toContain('alert');
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect((await rawGet('/', { host: '"><script>alert(1)</script>' })).text).not.toContain('alert');
  });

  test('serves its assets compressed and for ever, and nothing outside its folder', async () => {
    const [asset] = /assets\/[\w.-]+\.js/.exec((await server.api('')).body);
    const { headers } = await server.api(asset, { headers: { 'accept-encoding': 'gzip, br' } });
    expect([headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
      'br',
      expect.stringMatching('immutable'),
    ]);
    const again = await rawGet(`/${asset}`, { 'accept-encoding': 'br', 'if-none-match': headers.get('etag') });
    expect(again.status).toBe(304);
    for (const path of ['/../cli.js', '/assets/..%2f..%2fcli.js', '/assets/gone.js']) {
      expect((await rawGet(path)).status).toBe(404);
    }
  });

  test('keeps its metrics to their own port', async () => {
    expect((await server.api('metrics')).body).not.toContain('tablecloth_');
    expect(await server.metric('tablecloth_entries_total')).toBeGreaterThan(0);
  });
});
