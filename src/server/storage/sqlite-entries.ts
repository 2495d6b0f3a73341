import { type Entries, type EntryRow, nowInSeconds, READ_LIMITS } from './database.ts';
import { LARGE_ENTRY_BYTES } from './schema.ts';
import { type Connection, inTransaction } from './sqlite-driver.ts';

/** Entries in SQLite. One thread serves every table, so no statement here works on more than a page of them. */
export function entriesIn(sqlite: Connection): Entries {
  const statement = (source: string): ReturnType<Connection['prepare']> => sqlite.prepare(source);
  const addTable = statement('insert into tables (id, created_at, started) values (?, ?, 0) on conflict do nothing');
  const addEntry = statement(`insert into entries (table_id, number, written_at, entry)
    select id, ?, ?, ? from tables where id = ? on conflict do nothing`);
  const addLarge = statement('insert or replace into large_entries (table_id, number, entry) values (?, ?, ?)');
  const select = statement(`select number, written_at, iif(entry != '', entry, coalesce(
      (select entry from large_entries as large where (large.table_id, large.number) = (entries.table_id, entries.number)), ''
    )) as entry from entries where table_id = ? and number >= ? and number < ? order by number`);
  const removeTable = statement('delete from tables where id = ?');
  const removeUpTo = ['entries', 'large_entries'].map((name) =>
    statement(`delete from ${name} where table_id = ? and number <= ?`),
  );
  const noteRemoval = statement('insert into removals values (?) on conflict do nothing');
  const endRemoval = statement('delete from removals where table_id = ?');
  const removals = statement('select table_id from removals');

  function read(table: string, from: number, to: number): { rows: EntryRow[]; isLast: boolean } {
    const rows: EntryRow[] = [];
    let bytes = 0;
    for (const row of select.iterate(table, from, to) as Iterable<EntryRow>) {
      bytes += row.entry.length;
      if (rows.push(row) >= READ_LIMITS.entries || bytes >= READ_LIMITS.bytes) return { rows, isLast: false };
    }
    return { rows, isLast: true };
  }

  /** Says whether that was the last. Until then `removals` names the table, so that a kill leaves nothing for good. */
  function removePage(table: string): boolean {
    const { rows, isLast } = read(table, 0, READ_LIMITS.number);
    for (const remove of removeUpTo) remove.run(table, isLast ? READ_LIMITS.number : rows[rows.length - 1].number);
    (isLast ? endRemoval : noteRemoval).run(table);
    return isLast;
  }

  async function removeRest(table: string): Promise<void> {
    do await new Promise((resolve) => setTimeout(resolve, 1));
    while (!inTransaction(sqlite, () => removePage(table)));
  }

  return {
    async append(group) {
      const now = nowInSeconds();
      return inTransaction(sqlite, () =>
        group.map(([table, number, json]) => {
          const isLarge = json.length > LARGE_ENTRY_BYTES;
          if (number === 0) addTable.run(table, now);
          const isWritten = addEntry.run(number, now, isLarge ? '' : json, table).changes > 0;
          if (isWritten && isLarge) addLarge.run(table, number, json);
          return isWritten;
        }),
      );
    },

    read: async (table, from, to) => read(table, from, to),

    async remove(table) {
      const [existed, isDone] = inTransaction(sqlite, () => [removeTable.run(table).changes > 0, removePage(table)]);
      if (!isDone) await removeRest(table);
      return existed;
    },

    async finishRemovals() {
      for (const { table_id } of removals.all() as { table_id: string }[]) await removeRest(table_id);
    },
  };
}
