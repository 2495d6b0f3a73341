import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openPostgres } from '../../src/server/storage/postgres.ts';
import { LONG_BUGS, seatedTable } from '../server/players.ts';
import { stoppingAfterEach } from '../server/shared-server.ts';
import { storageSuite } from '../server/storage-suite.ts';
import { runProgram, startServer } from '../support/server.ts';
import { lacks, startPgBouncer, startPostgres, UNPRIVILEGED, until } from '../support/services.ts';

/** A relay whose present connections can fall silent without closing, as when a firewall forgets them. */
async function startRelay(port: number) {
  const sockets = [];
  const relay = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return {
    port: relay.address().port,
    silence() {
      for (const socket of sockets) socket.unpipe();
    },
    async stop() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

describe.skipIf(lacks('postgres'))('PostgreSQL', () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  const keep = stoppingAfterEach();
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.stop());

  const newDatabase = async (port = postgres.port) =>
    (await postgres.newDatabase()).replace(`:${postgres.port}/`, `:${port}/`);
  const serve = (url: string) => keep(startServer({ args: ['--database', url] }));
  const opened = async (url: string) => {
    const database = await openPostgres(url);
    await keep(Promise.resolve({ stop: () => database.close() }));
    return database;
  };
  const suiteAt = (port: () => number) =>
    storageSuite(async () => {
      const url = await newDatabase(port());
      return () => openPostgres(url);
    }, ['show synchronous_commit', { synchronous_commit: 'on' }]);

  describe('directly', () => suiteAt(() => postgres.port));

  describe.skipIf(lacks('pgbouncer'))('behind PgBouncer in transaction pooling', () => {
    let pooler: Awaited<ReturnType<typeof startPgBouncer>>;
    beforeAll(async () => {
      pooler = await startPgBouncer(postgres.port);
    });
    afterAll(() => pooler.stop());
    suiteAt(() => pooler.port);

    test('several processes start together on an empty database, and leave no lock or setting behind', async () => {
      const url = await newDatabase(pooler.port);
      const [{ db }] = await Promise.all(Array.from({ length: 6 }, () => opened(url)));
      expect((await postgres.query(`select * from pg_locks where locktype = 'advisory'`)).rows).toEqual([]);
      const limit = async (on) =>
        Object.values((await sql`show idle_in_transaction_session_timeout`.execute(on)).rows[0]);
      expect([await db.transaction().execute(limit), await limit(db)]).toEqual([['5s'], ['0']]);
      expect((await (await seatedTable(await serve(url), LONG_BUGS)).step()).status).toBe(200);
    });
  });

  test('a connection that falls silent costs one query, and is not used again', async () => {
    const relay = await startRelay(postgres.port);
    const database = await opened(await newDatabase(relay.port));
    await keep(Promise.resolve(relay));
    relay.silence();
    await expect(database.tryWriting()).rejects.toThrow('timeout');
    expect(await database.append([['a', 0, '{}']])).toEqual([true]);
    relay.silence();
    await expect(database.read('a')).rejects.toThrow('timeout');
    expect((await database.read('a')).rows).toHaveLength(1);
  });

  test('a database that only reads shows on /healthz, until it writes again', async () => {
    const server = await serve(await newDatabase());
    const table = await seatedTable(server, LONG_BUGS);
    for (const [readOnly, status] of [
      ['on', 503],
      ['off', 200],
    ]) {
      await postgres.query(`alter system set default_transaction_read_only = ${readOnly}`);
      await postgres.query('select pg_reload_conf()');
      await until(async () => (await server.api('healthz')).status === status);
      expect((await table.step()).status).toBe(status);
    }
  });

  test('sites in other schemas keep their own tables, whether the URL or the role chooses the schema', async () => {
    const url = await newDatabase();
    await postgres.query('create schema second; create role third login; create schema authorization third', url);
    const sites = [];
    for (const each of [url, `${url}?options=-c%20search_path%3Dsecond`, url.replace('tester', 'third')]) {
      sites.push(await opened(each));
      await sites.at(-1).append([[`table${sites.length}`, 0, '{}']]);
    }
    const listed = await Promise.all(sites.map(async (site) => (await site.list()).map(({ id }) => id)));
    expect(listed).toEqual([['table1'], ['table2'], ['table3']]);
  });

  test.skipIf(lacks('openssl'))(
    'sslmode=require refuses an unknown certificate, and both ways out that it names work',
    async () => {
      const [key, certificate] = ['server.key', 'server.crt'].map((name) => join(postgres.data, name));
      const request =
        'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:127.0.0.1';
      execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], { stdio: 'pipe' });
      if (UNPRIVILEGED) chownSync(key, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
      await postgres.query('alter system set ssl = on');
      await postgres.query('select pg_reload_conf()');
      await until(async () => (await postgres.query('show ssl')).rows[0].ssl === 'on');

      const url = await newDatabase();
      const list = (query: string) => runProgram(['tables', 'list', '--database', `${url}?${query}`]);
      expect(await list('sslmode=require')).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(/Unlike psql.*sslrootcert=FILE.*sslmode=no-verify/),
      });
      for (const query of [`sslmode=require&sslrootcert=${certificate}`, 'sslmode=no-verify']) {
        expect(await list(query)).toMatchObject({ code: 0, stdout: '0 tables\n' });
      }
    },
  );
});
