import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { createTable, getSite } from '../../src/client/index.ts';
import { runProgram, startServer } from '../support/server.ts';
import { freePort, until } from '../support/services.ts';
import { plantCopy, withDatabase } from './planting.ts';
import { LONG_BUGS, openPage, seatedTable } from './players.ts';
import { sharedServer, stoppingAfterEach } from './shared-server.ts';

const server = sharedServer({ args: ['--messages-per-second', '0'] });
const keep = stoppingAfterEach();
const scratch = (name: string) => join(server.data, name);

async function expectRefusal(args: string[], words: string) {
  const { code, stdout, stderr } = await runProgram(args);
  expect({ code, stdout, stderr }).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(words) });
  expect(stderr).not.toMatch(/^\s+at |hunter2/m);
}

describe('serve', () => {
  test('refuses what it cannot work with, in a sentence', async () => {
    const elsewhere = ['serve', '--port', '0', '--data', scratch('elsewhere')];
    await expectRefusal(['serve', '--port', '0', '--data', server.data], 'Another Tablecloth is using');
    await expectRefusal([...elsewhere, '--port', String(server.port)], 'in use');
    await expectRefusal([...elsewhere, '--public-url', 'example.org'], 'https://example.org');
    await expectRefusal([...elsewhere, '--redis', 'redis://127.0.0.1:1'], 'needs --database');
    await expectRefusal(
      [...elsewhere, '--database', `postgres://me:hunter2@127.0.0.1:${await freePort()}/x`],
      'PostgreSQL',
    );
  });

  test('listens on loopback alone, says so, and logs JSON', async () => {
    expect(await getSite(server.url)).toMatchObject({ url: server.url, reach: 'local', lan: null });
    for (const line of server.log.trim().split('\n')) expect(JSON.parse(line)).toHaveProperty('level');
  });

  test('lives under a public path, whether a proxy passes that on or not', async () => {
    const site = await keep(startServer({ env: { TABLECLOTH_PUBLIC_URL: 'https://example.org/club/games' } }));
    const table = await seatedTable(site);
    for (const url of [site.url, new URL('/', site.url).href]) {
      expect(await getSite(url)).toMatchObject({ url: 'https://example.org/club/games/', reach: 'public' });
      expect((await openPage({ url }, table.id)).table.status).toBe('playing');
      expect((await site.api(`${url}t/${table.id}`)).body).toContain('<base href="/club/games/">');
    }
    const made = await createTable(site.url, { game: 'bugs', seats: ['human', 'human'] });
    expect(made.url).toBe(`https://example.org/club/games/t/${made.id}`);
  });

  test('deletes tables that never started after 7 days, and others only after a term', async () => {
    const site = await keep(startServer());
    const [unstarted, started] = [await seatedTable(site, {}, 1), await seatedTable(site)];
    const damaged = await plantCopy(site, started.id, (json) => json.slice(1));
    await withDatabase(site, ({ db }) => sql`update entries set written_at = written_at - 8 * 86400`.execute(db));
    const fresh = await seatedTable(site, {}, 1);
    const remaining = async () => (await withDatabase(site, (database) => database.list())).map(({ id }) => id);

    await site.restart();
    await until(() => site.log.includes('"tables":1,'));
    expect(await remaining()).toEqual([started.id, damaged, fresh.id].sort());
    expect((await site.api(unstarted.path)).status).toBe(404);

    site.options.args = ['--keep-days', '5'];
    await site.restart();
    await until(() => site.log.includes('"tables":2,'));
    expect(await remaining()).toEqual([fresh.id]);
  });
});

test('a backup made during play restores to a site that goes on', async () => {
  const table = await seatedTable(server, LONG_BUGS);
  await table.step();
  const [file, folder] = [scratch('backup.sqlite'), scratch('restored')];
  const backingUp = runProgram(['backup', file, '--data', server.data]);
  const busy = await seatedTable(server, LONG_BUGS);
  for (let moves = 0; moves < 100; moves++) expect((await busy.step()).status).toBe(200);
  expect((await backingUp).code).toBe(0);
  await expectRefusal(['backup', file, '--data', server.data], 'exists already');

  writeFileSync(scratch('cut.sqlite'), readFileSync(file).subarray(0, 9000));
  await expectRefusal(['restore', scratch('cut.sqlite'), '--data', folder], 'not a whole backup');
  expect((await runProgram(['restore', file, '--data', folder])).code).toBe(0);
  await expectRefusal(['restore', file, '--data', folder], 'has a database already');

  const restored = await keep(startServer({ data: folder }));
  expect(await table.see(0, restored)).toEqual(await table.see(0));
  expect((await table.step(restored)).status).toBe(200);

  await restored.kill();
  await withDatabase(restored, ({ db }) => sql`insert into tablecloth_migrations values ('999', '2099')`.execute(db));
  await expectRefusal(['serve', '--port', '0', '--data', folder], 'newer release');
});

test('tables are listed and deleted while the server runs', async () => {
  const table = await seatedTable(server);
  const page = await openPage(server, table.id, table.tokens[0]);
  const data = ['--data', server.data];
  const listed = JSON.parse((await runProgram(['tables', 'list', '--json', ...data])).stdout);
  expect(listed.find(({ id }) => id === table.id)).toMatchObject({ game: 'bugs', players: ['Player 0', 'Player 1'] });

  await expectRefusal(['tables', 'delete', table.id, 'nothing', ...data], 'no table "nothing"');
  expect((await runProgram(['tables', 'delete', `${server.url}t/${table.id}`, ...data])).code).toBe(0);
  await expect(page.move()).rejects.toMatchObject({ status: 404 });
  expect((await server.api(table.path)).status).toBe(404);
});
