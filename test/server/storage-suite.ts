import { sql } from 'kysely';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { AlreadyWritten } from '../../src/host/environment.ts';
import { type Database, eachTable, nowInSeconds, PAGE } from '../../src/server/storage/database.ts';
import { GroupStore } from '../../src/server/storage/group-store.ts';
import { SnapshotCache } from '../../src/server/storage/snapshot-cache.ts';

const said = (text: string) => ({ type: 'said', member: 0, text }) as const;

async function readAll(store: GroupStore, table: string, from?: number, to?: number) {
  const entries = [];
  for await (const { entry } of store.read(table, from, to)) entries.push(entry);
  return entries;
}

/** `newPlace` gives a function that opens one and the same new database. */
export function storageSuite(newPlace, durability: [query: string, answer: object]) {
  let open: () => Promise<Database>;
  let database: Database;
  let store: GroupStore;
  let commits: number[];
  beforeEach(async () => {
    open = await newPlace();
    database = await open();
    commits = [];
    store = new GroupStore(database, { committed: (size) => commits.push(size), failed() {} });
  });
  afterEach(() => database.close());

  test('keeps entries in order and to the letter, across a reopening', async () => {
    const texts = ['plain', `'); drop table entries; -- "\\ $1 ?`, '🐞 \u0000 \ud800 \u2028', 'x'.repeat(1_000_000)];
    for (const [number, text] of texts.entries()) await store.append('a', number, said(text));
    await database.close();
    database = await open();
    expect(await readAll(new GroupStore(database), 'a')).toEqual(texts.map(said));
    expect(await readAll(new GroupStore(database), 'b')).toEqual([]);
  });

  test('waits for the disk', async () => {
    expect((await sql.raw(durability[0]).execute(database.db)).rows).toEqual([durability[1]]);
  });

  test('commits many tables as one group, in which a clash fails alone', async () => {
    const tables = Array.from({ length: 100 }, (_, index) => `table${index}`);
    await Promise.all(tables.map((table) => store.append(table, 0, said('first'))));
    const results = await Promise.allSettled([
      store.append('table0', 0, said('again')),
      store.append('table1', 1, said('one')),
      store.append('table1', 1, said('other')),
      store.append('table2', 1, said('second')),
    ]);
    const clashed = results.map(({ reason }) => reason instanceof AlreadyWritten);
    expect(clashed).toEqual([true, !clashed[2], !clashed[1], false]);
    expect(commits).toEqual([100, 4]);
    expect(await readAll(store, 'table1')).toEqual([said('first'), said(clashed[1] ? 'other' : 'one')]);
  });

  test('lets one of two writers have a number', async () => {
    await store.append('a', 0, said('first'));
    const second = await open();
    const writers = [store, new GroupStore(second)];
    const results = await Promise.allSettled(
      writers.map((writer, index) => writer.append('a', 1, said(`by ${index}`))),
    );
    await second.close();
    const winner = results.findIndex(({ status }) => status === 'fulfilled');
    expect(results[1 - winner].reason).toBeInstanceOf(AlreadyWritten);
    expect((await readAll(store, 'a'))[1]).toEqual(said(`by ${winner}`));
  });

  test('takes nothing more for a deleted table', async () => {
    await Promise.all(['a', 'b'].map((table) => store.append(table, 0, said('first'))));
    await store.remove('a');
    await expect(store.append('a', 1, said('late'))).rejects.toBeInstanceOf(AlreadyWritten);
    expect([await readAll(store, 'a'), await readAll(store, 'b')]).toEqual([[], [said('first')]]);
  });

  test('leaves nothing behind from a trial write', async () => {
    await Promise.all([database.tryWriting(), database.tryWriting()]);
    for (const name of ['tables', 'entries'] as const)
      expect(await database.db.selectFrom(name).selectAll().execute()).toEqual([]);
  });

  test('reads any range of entries, few bytes at a time', async () => {
    const all = Array.from({ length: 700 }, (_, number) => said(String(number).repeat(number % 50 ? 1 : 30_000)));
    await database.append(all.map((entry, number) => ['a', number, JSON.stringify(entry)]));
    expect(await readAll(store, 'a')).toEqual(all);
    expect(await readAll(store, 'a', 49, 551)).toEqual(all.slice(49, 551));
    expect(await readAll(store, 'a', 700)).toEqual([]);
    expect(JSON.stringify(await database.read('a', 100)).length).toBeLessThan(250_000);
  });

  describe('a snapshot', () => {
    const cache = (build = 'one') => new SnapshotCache(database, build, (error) => error as Error);
    const many = Array.from({ length: 30_000 }, (_, step) => ({ step, at: [step, -0] }));
    const snapshot = { many, none: [], odd: [{ best: Number.POSITIVE_INFINITY, gap: undefined }, new Map([[1, 'a']])] };
    const save = (saved = snapshot) => cache().save('a', 2, saved, new AbortController().signal);
    const parts = async () => (await database.db.selectFrom('snapshot_parts').select('part').execute()).length;
    beforeEach(() => database.append([0, 1].map((number) => ['a', number, '{}'])));

    test('comes back as it was, from several parts, and replaces the last', async () => {
      const bytes = await save();
      expect(await parts()).toBeGreaterThan(1);
      expect(await cache().load('a')).toStrictEqual({ snapshot, bytes });
      await save({ few: [1] });
      expect([await parts(), (await cache().load('a')).snapshot]).toEqual([1, { few: [1] }]);
      await store.remove('a');
      await save({ late: [1] });
      expect([await parts(), await cache().load('a')]).toEqual([0, undefined]);
    });

    test('that is cut short leaves the last one in place', async () => {
      await save({ few: [1] });
      const cancel = new AbortController();
      const add = database.addSnapshotPart.bind(database);
      database.addSnapshotPart = (row) => add(row).then(() => cancel.abort());
      await expect(cache().save('a', 2, snapshot, cancel.signal)).rejects.toThrow('abort');
      expect((await cache().load('a')).snapshot).toEqual({ few: [1] });
    });

    test.each([
      ['another build wrote it', () => {}, 'two'],
      ['a part is missing', (db) => db.deleteFrom('snapshot_parts').execute()],
      [
        'a part has changed',
        (db) =>
          db
            .updateTable('snapshot_parts')
            .set({ bytes: Buffer.from([255, 15, 0]) })
            .execute(),
      ],
      ['its heading is damaged', (db) => db.updateTable('tables').set({ snapshot: '{' }).execute()],
      ['the table has lost entries', (db) => db.deleteFrom('entries').where('number', '=', 1).execute()],
    ])('is discarded where %s', async (_, spoil, build) => {
      await save({ few: [1] });
      await spoil(database.db);
      expect([await cache(build).load('a'), await parts(), await database.snapshotOf('a')]).toEqual([
        undefined,
        0,
        undefined,
      ]);
    });
  });

  test('notices a missing entry', async () => {
    for (const number of [0, 2]) await store.append('a', number, said('text'));
    await expect(readAll(store, 'a')).rejects.toThrow('Entry 1 is missing');
    // So a table is while it is being deleted.
    await database.db.deleteFrom('tables').execute();
    await expect(readAll(store, 'a')).rejects.toMatchObject({ status: 404 });
  });

  test('hands a table to one room only', async () => {
    await store.append('a', 0, said('first'));
    const won = await Promise.all(['x', 'y'].map((room) => database.handOver('a', null, room)));
    expect(won.toSorted()).toEqual([false, true]);
    expect(await database.rooms(['a', 'b'])).toEqual([{ id: 'a', room: won[0] ? 'x' : 'y' }]);
  });

  test('lists tables in pages, with a summary only while it is true', async () => {
    const tables = Array.from({ length: PAGE + 1 }, (_, index) => `t${String(index).padStart(4, '0')}`);
    await Promise.all(tables.map((table) => store.append(table, 0, said('first'))));
    const listed = [];
    for await (const { id } of eachTable(database)) listed.push(id);
    expect(listed).toEqual(tables);

    const ids = ['t0000'];
    await database.saveSummary('t0000', 1, '{}', true);
    expect(await database.list({ ids })).toMatchObject([{ entries: 1, summary: '{}' }]);
    await store.append('t0000', 1, said('second'));
    expect(await database.list({ ids, quietSince: nowInSeconds() + 5 })).toMatchObject([{ entries: 2, summary: null }]);
    expect(await database.list({ ids, quietSince: nowInSeconds() - 500 })).toEqual([]);
    expect(await database.list({ ids, unstarted: true })).toEqual([]);
  });

  test('brings an older database up to date, and refuses a newer one', async () => {
    await store.append('a', 0, said('kept'));
    await sql`drop table games`.execute(database.db);
    await sql`delete from tablecloth_migrations where name like '002%'`.execute(database.db);
    await (await open()).close();
    const secrets = await Promise.all(['one', 'two'].map((fresh) => database.secret('key', fresh)));
    expect([secrets[1], await database.secret('key', 'three')]).toEqual([secrets[0], secrets[0]]);
    for (const board of [null, 'board']) await database.saveGame({ id: 'own', version: 'v', code: 'code', board });
    expect(await database.readGame('own', 'v')).toMatchObject({ code: 'code', board: 'board' });
    expect(await readAll(store, 'a')).toEqual([said('kept')]);

    await sql`insert into tablecloth_migrations values ('999-future', '2099')`.execute(database.db);
    await expect(open()).rejects.toThrow('from a newer release');
  });
}
