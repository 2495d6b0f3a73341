import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { createTable, getRecord, getSummaries } from '../../src/client/index.ts';
import { startServer } from '../support/server.ts';
import { until } from '../support/services.ts';
import { plantCopy } from './planting.ts';
import { LONG_BUGS, openPage, seatedTable, whoseTurn } from './players.ts';
import { stoppingAfterEach } from './shared-server.ts';

const keep = stoppingAfterEach();
const METRICS = ['--metrics-port', '0'];

describe.each(['SIGKILL', 'SIGTERM'] as const)('after %s and a restart', (signal) => {
  test('every move that was seen is there, clients agree, and bots play on', async () => {
    const server = await keep(startServer());
    const table = await seatedTable(server, { ...LONG_BUGS, seats: ['human', 'human', 'easy'] });
    const pages = await Promise.all(table.tokens.map((token) => openPage(server, table.id, token)));
    await table.move(0, { move: 'draw', at: 0 });
    await Promise.all(pages.map((page) => page.caughtUp()));
    const { log } = pages[0].perspectives.get(0);

    const inFlight = (await whoseTurn(pages)).move();
    expect(await server.kill(signal)).toBe(signal === 'SIGTERM' ? 0 : null);
    await until(() => pages.every(({ client }) => client.status === 'offline'));
    await server.start();
    await inFlight;
    await Promise.all(pages.map(async (page) => (await page.online()).caughtUp()));
    expect(pages[0].perspectives.get(0).log.slice(0, log.length)).toEqual(log);
    expect(pages[0].sight.at + pages[1].sight.at).toBe(2);
    expect((await table.move(0, { move: 'draw', at: 0 })).status).toBe(200);

    while (!pages[0].perspectives.get(0).log.some(({ seat }) => seat === 2)) {
      const page = await whoseTurn(pages);
      await page.move(page.sight.moves.at(-1));
    }
    await whoseTurn(pages);
    await Promise.all(pages.map((page) => page.caughtUp()));
    expect(pages[0].sight.view.open).toEqual(pages[1].sight.view.open);
    expect(server.log).not.toContain('"level":"error"');
  });
});

test('SIGTERM answers each request truly: a 200 is stored and a 503 is not', async () => {
  const server = await keep(startServer());
  const tables = await Promise.all(Array.from({ length: 30 }, () => seatedTable(server, LONG_BUGS)));
  const moving = tables.map((table) => table.move(0, { move: 'draw', at: 0 }).catch(() => ({ status: 503 })));
  await Promise.race(moving);
  expect(await server.kill('SIGTERM')).toBe(0);
  await server.start();
  const stored = await Promise.all(tables.map(async (table) => ((await table.see(0)).at === 1 ? 200 : 503)));
  expect((await Promise.all(moving)).map(({ status }) => status)).toEqual(stored);
});

test('a player is not charged for the time that the server was down', async () => {
  const server = await keep(startServer());
  const table = await seatedTable(server, { ...LONG_BUGS, clock: 4 });
  await server.kill();
  await sleep(4000);
  server.options.node = ['--import', 'data:text/javascript,const{now}=Date;Date.now=()=>now()+600000'];
  await server.start();
  const askedAt = performance.now();
  expect((await table.see(0)).at).toBe(0);
  await until(async () => (await table.see()).events.length > 0);
  expect(performance.now() - askedAt).toBeGreaterThan(3900);
});

// How quickly is a matter for the benchmark.
test("people's moves do not wait behind hard bots", async () => {
  const server = await keep(startServer({ args: [...METRICS, '--threads', '1'] }));
  const table = await seatedTable(server, LONG_BUGS);
  for (let made = 0; made < 50; made++) await createTable(server.url, { game: 'mango', seats: Array(4).fill('hard') });
  for (let moves = 0; moves < 20; moves++) expect((await table.step()).status).toBe(200);
  expect(await server.metric('tablecloth_thoughts_waiting')).toBeGreaterThan(25);
});

test('tables that end or are left give back their memory and timers, and come back on demand', async () => {
  const flags = ['--idle-seconds', '0.5', '--tables-per-minute', '0', '--requests-per-second', '0'];
  const server = await keep(startServer({ args: [...METRICS, ...flags] }));
  const timers = () => server.metric('nodejs_active_resources{type="Timeout"}');
  const before = await timers();
  const tables = await Promise.all(Array.from({ length: 100 }, () => seatedTable(server)));
  const pages = await Promise.all(tables.map(({ id, tokens }) => openPage(server, id, tokens[0])));
  expect(await server.metric('tablecloth_tables')).toBe(100);
  // Each room has Colyseus's one timer, which never fires.
  expect(await timers()).toBeLessThan(before + 100 + 5);

  await Promise.all(pages.slice(50).map(({ client }) => client.request({ type: 'resign', seat: 0 })));
  for (const { client } of pages) client.close();
  await until(
    async () => (await server.metric('tablecloth_tables')) + (await server.metric('tablecloth_sockets')) === 0,
  );
  expect(await timers()).toBeLessThan(before + 5);

  const summaries = await getSummaries(server.url, [tables[0].id, tables[99].id]);
  expect(Object.values(summaries).map(({ status }) => status)).toEqual(['playing', 'over']);
  expect(await server.metric('tablecloth_tables')).toBe(0);
  expect((await tables[0].step()).status).toBe(200);
});

test('a damaged record spoils only its own table', async () => {
  const server = await keep(startServer());
  const table = await seatedTable(server, LONG_BUGS);
  await table.step();
  const damages = [
    (json, number) => (number === 2 ? json.slice(0, 20) : json),
    (json, number) => (number === 1 ? 'null' : json),
    (json) => json.replace('"draw"', '"stop"'),
    (json) => json.replace('"format":1', '"format":99'),
    (json) => json.replace('"game":"bugs"', '"game":"lost"'),
  ];
  const ids = [];
  for (const damage of damages) ids.push(await plantCopy(server, table.id, damage));
  await server.restart();
  for (const id of ids) await expect(getRecord(server.url, id)).rejects.toThrow('cannot be opened');
  expect(Object.keys(await getSummaries(server.url, [...ids, table.id]))).toEqual([table.id]);
  expect((await table.step()).status).toBe(200);
});
