import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, describe, expect, test } from 'vitest';
import { AlreadyWritten } from '../../src/host/environment.ts';
import { GroupStore } from '../../src/server/storage/group-store.ts';
import { openSqlite } from '../../src/server/storage/sqlite.ts';
import { connect, driverFor, OLDEST_SAFE_SQLITE } from '../../src/server/storage/sqlite-driver.ts';
import { makeFolder } from '../support/server.ts';
import { storageSuite } from './storage-suite.ts';

describe('SQLite', () => {
  const folder = makeFolder();
  let files = 0;
  afterAll(() => rmSync(folder, { recursive: true }));
  storageSuite(() => {
    const file = join(folder, `${files++}.sqlite`);
    return () => openSqlite(file);
  }, ['pragma synchronous', { synchronous: 2 }]);

  test('says that the disk is full when it is, and goes on when there is room', async () => {
    const database = await openSqlite(join(folder, 'small.sqlite'));
    const store = new GroupStore(database);
    const append = () => store.append('a', 0, { type: 'said', member: 0, text: 'x'.repeat(1_000_000) });
    await sql`pragma max_page_count = 100`.execute(database.db);
    await expect(append()).rejects.toThrow('disk is full');
    await sql`pragma max_page_count = 1000`.execute(database.db);
    await append();
    await database.close();
  });

  const large = (number: number) =>
    JSON.stringify({ type: 'said', member: 0, text: `${number}é🐞`.repeat(number % 3 ? 1 : 40_000) });
  const count = async ({ db }, name: string) =>
    (await sql`select count(*) as n from ${sql.table(name)}`.execute(db)).rows[0].n;

  test("moves the first release's large entries out of the way of other tables, and reads them back whole", async () => {
    const file = join(folder, 'released.sqlite');
    copyFileSync(new URL('../released/format-1/tablecloth.sqlite', import.meta.url), file);
    const rows = Array.from({ length: 9 }, (_, number) => large(number));
    const values = rows.map((row, number) => `('a', ${number}, 0, '${row}')`);
    const released = connect(file);
    released.exec(
      `insert into tables (id, created_at, started) values ('a', 0, 1); insert into entries values ${values}`,
    );
    released.close();
    const database = await openSqlite(file);
    const read = [];
    for await (const { entry } of new GroupStore(database).read('a')) read.push(JSON.stringify(entry));
    expect(read).toEqual(rows);
    expect(await count(database, 'entry_parts')).toBeGreaterThanOrEqual(3);
    // A read that stops at its limit must not leave a transaction open.
    expect((await database.read('a')).isLast).toBe(false);
    expect((await sql`pragma wal_checkpoint(truncate)`.execute(database.db)).rows[0].busy).toBe(0);
    await database.close();
  });

  test('commits moves between the parts of a large entry, and forgets the parts of one that was never written', async () => {
    const database = await openSqlite(join(folder, 'parts.sqlite'));
    const store = new GroupStore(database);
    const said = (length: number) => ({ type: 'said', member: 0, text: 'x'.repeat(length) }) as const;
    await database.append([
      ['a', 0, '{}'],
      ['b', 0, '{}'],
    ]);
    const leftOver = sql`insert into entry_parts select id, 1, part, x'78'
      from (select 'a' as id union select 'never made'), (select 0 as part union select 1 union select 40)`;
    await leftOver.execute(database.db);
    const writing = store.append('a', 1, said(1_000_000));
    while ((await count(database, 'entry_parts')) === 6) await new Promise(setImmediate);
    await store.append('b', 1, said(1));
    expect((await database.read('a', 1)).rows).toEqual([]);
    await writing;
    await expect(store.append('a', 1, said(500_000))).rejects.toBeInstanceOf(AlreadyWritten);
    await database.finishRemovals();
    expect((await database.read('a', 1)).rows[0].entry).toBe(JSON.stringify(said(1_000_000)));
    expect(await count(database, 'entry_parts')).toBe(16);
    await database.close();
  });

  test('deletes a large table a page at a time, and goes on after a kill', async () => {
    const file = join(folder, 'deleting.sqlite');
    const database = await openSqlite(file);
    await database.append(Array.from({ length: 30 }, (_, number) => ['a', number, large(number)]));
    await database.append([['b', 0, large(0)]]);
    await database.addSnapshotPart({ table_id: 'a', snapshot: 's', part: 0, bytes: Buffer.from('secret') });
    const removing = database.remove('a');
    const killed = join(folder, 'killed.sqlite');
    connect(file).exec(`vacuum into '${killed}'`);
    const restarted = await openSqlite(killed);
    expect([await restarted.rooms(['a']), (await count(restarted, 'entries')) > 1]).toEqual([[], true]);
    await restarted.finishRemovals();
    expect(await removing).toBe(true);
    for (const each of [database, restarted]) {
      const names = ['entries', 'entry_parts', 'removals', 'snapshot_parts'];
      expect(await Promise.all(names.map((name) => count(each, name)))).toEqual([1, 5, 0, 0]);
      await each.close();
    }
  });

  test('is of a version that loses no commit to a second connection, whichever Node runs it', () => {
    const [{ version }] = connect(':memory:').prepare('select sqlite_version() as version').all();
    expect(version.localeCompare(OLDEST_SAFE_SQLITE, 'en', { numeric: true })).toBeGreaterThanOrEqual(0);
    expect(driverFor({ node: '24.16.0', sqlite: '3.53.1' })).toBe('node:sqlite');
    for (const old of [
      { node: '20.20.2' },
      { node: '24.9.0', sqlite: '3.50.4' },
      { node: '25.7.0', sqlite: '3.51.2' },
    ]) {
      expect(driverFor(old)).toBe('@photostructure/sqlite');
    }
  });
});
