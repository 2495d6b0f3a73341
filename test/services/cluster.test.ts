import { Redis } from 'ioredis';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { createTable, getRecord } from '../../src/client/index.ts';
import { closeAll, LONG_BUGS, openPage, seatedTable, whoseTurn } from '../server/players.ts';
import { stoppingAfterEach } from '../server/shared-server.ts';
import { runProgram, startServer, type TestServer } from '../support/server.ts';
import { freePort, lacks, startNginx, startPostgres, startRedis, until } from '../support/services.ts';

const TAKEOVER_MS = 10_000;

describe.skipIf(lacks('postgres', 'redis-server'))('several processes', () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let redis: Awaited<ReturnType<typeof startRedis>>;
  let env: Record<string, string>;
  let one: TestServer;
  let two: TestServer;
  const keep = stoppingAfterEach();

  beforeAll(async () => {
    [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    env = { TABLECLOTH_REDIS: redis.url, TABLECLOTH_DATABASE: await postgres.newDatabase() };
    const args = ['--metrics-port', '0', '--messages-per-second', '0', '--name-length', '200000'];
    // They start together, on an empty database.
    [one, two] = await Promise.all([startServer({ args, env }), startServer({ args, env })]);
  });
  afterEach(closeAll);
  afterAll(() => Promise.all([one, two, postgres, redis].map((each) => each?.stop())));

  /** A table is held by the process that is first asked for it: here, `one`. */
  async function tableWithPages(via = [two, two]) {
    const table = await seatedTable(one, LONG_BUGS);
    const pages = await Promise.all(table.tokens.map((token, seat) => openPage(via[seat], table.id, token)));
    return { table, pages };
  }

  async function playOn(pages, moves: number) {
    for (let played = 0; played < moves; played++) {
      await (await whoseTurn(pages)).move();
      await Promise.all(pages.map((page) => page.caughtUp()));
    }
    expect(pages[0].sight.view.open).toEqual(pages[1].sight.view.open);
  }

  async function movesInRecord(table, via: TestServer) {
    await until(async () => (await table.command(table.tokens[0], { type: 'resign', seat: 0 }, via)).status !== 503);
    return (await getRecord(via.url, table.id)).steps.filter((step) => 'move' in step).length;
  }

  test('meet at one table, by socket and by HTTP', async () => {
    const { table, pages } = await tableWithPages([one, two]);
    await playOn(pages, 3);
    for (const via of [two, one, two]) expect((await table.step(via)).status).toBe(200);
    await until(() => pages[0].sight.at + pages[1].sight.at === 6);
    expect((await two.api(table.path, { token: 'wrong' })).status).toBe(401);
    expect(await movesInRecord(table, two)).toBe(6);
  });

  test('pass a large answer from one to the other in slices', async () => {
    const table = await seatedTable(one, {}, 0);
    const name = Array.from({ length: 15_000 }, (_, count) => `🐞 ${count}`).join(' ');
    await one.api(`${table.path}/seats`, { body: { name } });
    const { body, headers } = await two.api(table.path);
    expect([body.seats[0].name === name, headers.get('transfer-encoding')]).toEqual([true, 'chunked']);
  });

  test('open a table once when both are asked for it in the same instant', async () => {
    const setup = { game: 'bugs', seats: ['human', 'human'] };
    const tables = await Promise.all(Array.from({ length: 25 }, () => createTable(one.url, setup)));
    const meeting = tables.map(async ({ id }) => {
      const pages = await Promise.all([one, two].map((via) => openPage(via, id)));
      await until(() => pages.every((page) => page.table.spectators === 2));
      return pages.flatMap(({ statuses }) => statuses);
    });
    expect(new Set((await Promise.all(meeting)).flat())).toEqual(new Set(['online']));
  });

  test.each(['SIGKILL', 'SIGTERM'] as const)('go on at another after %s, with nothing lost', async (signal) => {
    const { table, pages } = await tableWithPages();
    await playOn(pages, 3);
    const mover = await whoseTurn(pages);
    const killedAt = performance.now();
    await Promise.all([mover.move(), one.kill(signal)]);
    await until(() => pages.every(({ statuses }) => statuses.includes('offline')));
    await Promise.all(pages.map((page) => page.online()));
    const takeover = performance.now() - killedAt;
    await playOn(pages, 3);
    await one.start();
    expect(await movesInRecord(table, one)).toBe(7);
    expect(takeover).toBeLessThan(TAKEOVER_MS);
  });

  test('let no process that was stopped and resumed write a second history', async () => {
    const { table, pages } = await tableWithPages([one, one]);
    await playOn(pages, 1);
    const { seat, at, moves } = await table.turn();
    one.child.kill('SIGSTOP');
    // This waits in the stopped process's socket, and is played there first thing, on its old copy of the table.
    const stale = pages[seat].client.request({ type: 'move', seat, moves: [moves[0]], at });
    const chat = pages[1 - seat].client.request({ type: 'chat', text: 'From the past' }).catch((error) => error);
    try {
      expect((await table.move(seat, { move: moves[0], at }, two)).status).toBe(200);
      for (let played = 0; played < 3; played++) await table.step(two);
    } finally {
      one.child.kill('SIGCONT');
    }
    expect(await table.see(undefined, one)).toEqual(await table.see(undefined, two));
    await stale;
    expect(await chat).toMatchObject({ status: 503 });
    await Promise.all(pages.map(async (page) => (await page.online()).caughtUp()));
    await until(() => pages[0].sight.at + pages[1].sight.at === 5);
    await playOn(pages, 2);
    expect(await movesInRecord(table, one)).toBe(7);
  });

  test('lose nothing when Redis goes away and comes back empty', async () => {
    const { table, pages } = await tableWithPages();
    await redis.kill();
    await playOn(pages, 3);
    expect((await table.step(one)).status).toBe(200);
    expect(await two.api(table.path)).toMatchObject({ status: 503, body: { error: expect.any(String) } });
    expect((await two.api('healthz')).status).toBe(503);
    await redis.start();
    await until(async () => (await table.step(two)).status === 200);
    await until(() => pages[0].sight.at + pages[1].sight.at === 5);
    await playOn(pages, 2);
    expect(await movesInRecord(table, two)).toBe(7);
  });

  test('say so while Redis is read-only, and go on when it takes writes again', async () => {
    const { table, pages } = await tableWithPages();
    const setup = { game: 'bugs', seats: ['human', 'human'] };
    const [first, second] = [await createTable(one.url, setup), await createTable(one.url, setup)];
    const admin = new Redis(redis.url);
    // A replica of a primary that is not there, as in the midst of a failover.
    await admin.replicaof('127.0.0.1', await freePort());
    try {
      // The one learns of it from a table that it opens, and the other from its own check.
      const opening = one.api(`api/tables/${first.id}`);
      for (const server of [two, one]) {
        expect(await server.api('healthz')).toMatchObject({
          status: 503,
          body: { error: expect.stringContaining('Redis') },
        });
      }
      expect((await two.api(`api/tables/${second.id}`)).status).toBe(503);
      await playOn(pages, 3);
      const late = await runProgram(['serve', '--port', '0'], env);
      expect(late).toMatchObject({ code: 2, stderr: expect.stringContaining('Redis takes no writes: READONLY') });
      await admin.replicaof('NO', 'ONE');
      expect([200, 503]).toContain((await opening).status);
    } finally {
      await admin.replicaof('NO', 'ONE');
      admin.disconnect();
    }
    for (const server of [one, two]) {
      await until(async () => (await server.api('healthz')).status === 200);
      for (const { id } of [first, second]) expect((await server.api(`api/tables/${id}`)).status).toBe(200);
    }
    await until(async () => (await table.step(two)).status === 200);
    expect(await movesInRecord(table, two)).toBe(4);
  });

  test('refuse moves while PostgreSQL is away, and go on when it is back', async () => {
    const { table, pages } = await tableWithPages();
    await playOn(pages, 3);
    await postgres.kill();
    const mover = await whoseTurn(pages);
    await expect(mover.move()).rejects.toMatchObject({ status: 503, message: expect.stringContaining('storage') });
    expect((await one.api('healthz')).status).toBe(503);
    await Promise.all(pages.map((page) => page.caughtUp()));
    expect(pages[0].sight.at + pages[1].sight.at).toBe(3);
    await postgres.start();
    await playOn(pages, 3);
    expect(await movesInRecord(table, two)).toBe(6);
    expect([one.running, two.running]).toEqual([true, true]);
  });

  test.skipIf(lacks('nginx'))('serve from behind the nginx example', async () => {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}/`;
    const flags = (path: string) => ['--public-url', url, '--trust-proxy', 'loopback', '--process-url', path];
    const behind = await Promise.all(['/p1/', '/p2/'].map((path) => keep(startServer({ args: flags(path), env }))));
    await keep(
      startNginx(
        port,
        behind.map((server) => server.port),
      ),
    );

    expect((await createTable(url, { game: 'bugs', seats: ['human', 'human'] })).url).toContain(`${url}t/`);
    const table = await seatedTable(behind[0], LONG_BUGS);
    const pages = await Promise.all(table.tokens.map((token) => openPage({ url }, table.id, token)));
    await playOn(pages, 3);
    await behind[0].kill();
    await playOn(pages, 3);
    expect(await movesInRecord(table, behind[1])).toBe(6);
  });

  test('take over a site that began on SQLite', async () => {
    const site = await keep(startServer());
    const table = await seatedTable(site, LONG_BUGS);
    const { body: before } = await table.step();
    const database = await postgres.newDatabase();
    const move = () => runProgram(['move-to-postgres', '--data', site.data, '--database', database, '--json']);
    expect(await move()).toMatchObject({ code: 2, stderr: expect.stringContaining('Another Tablecloth') });
    await site.kill();
    expect(JSON.parse((await move()).stdout)).toEqual({ tables: 1, entries: 5 });
    expect(await move()).toMatchObject({ code: 2, stderr: expect.stringContaining('tables already') });

    const moved = await keep(startServer({ args: ['--database', database] }));
    expect(await table.see(0, moved)).toEqual(before);
    expect((await table.step(moved)).status).toBe(200);
  });
});
