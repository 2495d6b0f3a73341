import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, describe, expect, test } from 'vitest';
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
