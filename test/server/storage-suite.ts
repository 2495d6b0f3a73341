import { sql } from 'kysely';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { AlreadyWritten } from '../../src/host/environment.ts';
import { type Database, eachTable, nowInSeconds, PAGE } from '../../src/server/storage/database.ts';
import { GroupStore } from '../../src/server/storage/group-store.ts';

const said = (text: string) => ({ type: 'said', member: 0, text }) as const;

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
    expect(await new GroupStore(database).read('a')).toEqual(texts.map(said));
    expect(await new GroupStore(database).read('b')).toEqual([]);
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
    expect(await store.read('table1')).toEqual([said('first'), said(clashed[1] ? 'other' : 'one')]);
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
    expect((await store.read('a'))[1]).toEqual(said(`by ${winner}`));
  });

  test('takes nothing more for a deleted table', async () => {
    await Promise.all(['a', 'b'].map((table) => store.append(table, 0, said('first'))));
    await store.remove('a');
    await expect(store.append('a', 1, said('late'))).rejects.toBeInstanceOf(AlreadyWritten);
    expect([await store.read('a'), await store.read('b')]).toEqual([[], [said('first')]]);
  });

  test('leaves nothing behind from a trial write', async () => {
    await Promise.all([database.tryWriting(), database.tryWriting()]);
    for (const name of ['tables', 'entries'] as const)
      expect(await database.db.selectFrom(name).selectAll().execute()).toEqual([]);
  });

  test('notices a missing entry', async () => {
    for (const number of [0, 2]) await store.append('a', number, said('text'));
    await expect(store.read('a')).rejects.toThrow('Entry 1 is missing');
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
    expect(await store.read('a')).toEqual([said('kept')]);

    await sql`insert into tablecloth_migrations values ('999-future', '2099')`.execute(database.db);
    await expect(open()).rejects.toThrow('from a newer release');
  });
}
