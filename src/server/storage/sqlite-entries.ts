import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { type Entries, type EntryRow, type NewEntry, nowInSeconds, READ_LIMITS } from './database.ts';
import { LARGE_ENTRY_BYTES, PART_BYTES, partsOf } from './schema.ts';
import { type Connection, inTransaction } from './sqlite-driver.ts';

/** SQLite's own checkpoint comes after 32 MB, and would then hold up every commit for a fifth of a second. */
const CHECKPOINT_BYTES = 2 * PART_BYTES;
/** While moves are being committed, a long job leaves them the disk for most of the time. */
const REST_MS = 3;
const PLAY_LASTS_MS = 100;
const REMOVED_AT_ONCE = { parts: 4, entries: 250 };

/** Entries in SQLite. One thread serves every table, so no transaction here works on more than a page of them. */
export function entriesIn(sqlite: Connection): Entries {
  const statement = (source: string): ReturnType<Connection['prepare']> => sqlite.prepare(source);
  const addTable = statement('insert into tables (id, created_at, started) values (?, ?, 0) on conflict do nothing');
  const addEntry = statement(`insert into entries (table_id, number, written_at, entry)
    select id, ?, ?, ? from tables where id = ? on conflict do nothing`);
  const findEntry = statement('select 1 from entries where table_id = ? and number = ?');
  const addPart = statement('insert or replace into entry_parts (table_id, number, part, bytes) values (?, ?, ?, ?)');
  const removePartsFrom = statement('delete from entry_parts where table_id = ? and number = ? and part >= ?');
  const selectParts = statement('select bytes from entry_parts where table_id = ? and number = ? order by part');
  const select = statement(`select number, written_at, entry from entries
    where table_id = ? and number >= ? and number < ? order by number`);
  const removeTable = statement('delete from tables where id = ?');
  const removeParts = statement(`delete from entry_parts where rowid in
    (select rowid from entry_parts where table_id = ? limit ${REMOVED_AT_ONCE.parts})`);
  const removeEntries = statement(`delete from entries where table_id = ? and number in
    (select number from entries where table_id = ? order by number limit ${REMOVED_AT_ONCE.entries})`);
  const noteRemoval = statement('insert into removals values (?) on conflict do nothing');
  const endRemoval = statement('delete from removals where table_id = ?');
  const leftOver = statement(`select table_id from removals union
    select distinct table_id from entry_parts where not exists (select 1 from tables where id = table_id)`);

  let playedAt = Number.NEGATIVE_INFINITY;
  let bulkBytes = 0;
  let bulkWork: Promise<unknown> = Promise.resolve();

  /** Parts count for nothing until their entry is written, so no two jobs may work on such parts at once. */
  function inOrder<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = bulkWork.then(work);
    bulkWork = done.catch(() => {});
    return done;
  }

  async function wroteBulk(bytes: number): Promise<void> {
    const rest = (): Promise<void> => (performance.now() - playedAt < PLAY_LASTS_MS ? sleep(REST_MS) : nextTurn());
    bulkBytes += bytes;
    await rest();
    if (bulkBytes < CHECKPOINT_BYTES) return;
    bulkBytes = 0;
    sqlite.exec('pragma wal_checkpoint(passive)');
    await rest();
  }

  /** `parts` has each large entry's parts, of which all but the last have been written. */
  function commit(group: NewEntry[], parts: (Uint8Array[] | undefined)[]): boolean[] {
    const now = nowInSeconds();
    return inTransaction(sqlite, () =>
      group.map(([table, number, json], index) => {
        const own = parts[index];
        if (number === 0) addTable.run(table, now);
        const isWritten = addEntry.run(number, now, own ? '' : json, table).changes > 0;
        if (isWritten && own) {
          // A longer entry of this number may have been cut short by a kill.
          removePartsFrom.run(table, number, own.length);
          addPart.run(table, number, own.length - 1, own.at(-1));
        }
        return isWritten;
      }),
    );
  }

  /** Each part is a commit of its own, so that other tables' moves pass in between. */
  async function writeAhead([table, number]: NewEntry, parts: Uint8Array[] = []): Promise<void> {
    for (const [part, bytes] of parts.slice(0, -1).entries()) {
      if (findEntry.all(table, number).length > 0) return;
      addPart.run(table, number, part, bytes);
      await wroteBulk(bytes.length);
    }
  }

  /** Says whether that was the last. Until then `removals` names the table, so that a kill leaves nothing for good. */
  function removePage(table: string): boolean {
    const isLast =
      removeParts.run(table).changes < REMOVED_AT_ONCE.parts &&
      removeEntries.run(table, table).changes < REMOVED_AT_ONCE.entries;
    (isLast ? endRemoval : noteRemoval).run(table);
    return isLast;
  }

  async function removeRest(table: string): Promise<void> {
    do await wroteBulk(PART_BYTES / 4);
    while (!inTransaction(sqlite, () => removePage(table)));
  }

  return {
    wroteBulk,

    async append(group) {
      const parts = group.map(([, , json]) =>
        json.length > LARGE_ENTRY_BYTES ? partsOf(Buffer.from(json)) : undefined,
      );
      if (!parts.some((own) => own && own.length > 1)) {
        playedAt = performance.now();
        return commit(group, parts);
      }
      return inOrder(async () => {
        for (const [index, entry] of group.entries()) await writeAhead(entry, parts[index]);
        return commit(group, parts);
      });
    },

    async read(table, from, to) {
      const rows: EntryRow[] = [];
      let bytes = 0;
      for (const row of select.iterate(table, from, to) as Iterable<EntryRow>) {
        const parts = row.entry === '' ? (selectParts.all(table, row.number) as { bytes: Uint8Array }[]) : undefined;
        if (parts) row.entry = Buffer.concat(parts.map((part) => part.bytes)).toString();
        bytes += row.entry.length;
        if (rows.push(row) >= READ_LIMITS.entries || bytes >= READ_LIMITS.bytes) return { rows, isLast: false };
      }
      return { rows, isLast: true };
    },

    async remove(table) {
      const [existed, isDone] = inTransaction(sqlite, () => [removeTable.run(table).changes > 0, removePage(table)]);
      if (!isDone) await removeRest(table);
      return existed;
    },

    async finishRemovals() {
      const tables = await inOrder(async () => leftOver.all() as { table_id: string }[]);
      for (const { table_id } of tables) await removeRest(table_id);
    },
  };
}
