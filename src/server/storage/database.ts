import { randomUUID } from 'node:crypto';
import { type Kysely, type NotNull, sql } from 'kysely';
import type { Schema } from './schema.ts';

export type NewEntry = [table: string, number: number, json: string];

export type EntryRow = Omit<Schema['entries'], 'table_id'>;

export interface TableRow {
  id: string;
  createdAt: number;
  /** The time of its last entry. */
  writtenAt: number;
  entries: number;
  /** In JSON. Null where there is none, or it is out of date. */
  summary: string | null;
}

export interface Selection {
  ids?: string[];
  /** Only tables that were last written before this time. */
  quietSince?: number;
  /** Only tables at which no game is known to have started. */
  unstarted?: boolean;
  /** Tables come in the order of their ids, a page at a time. */
  after?: string;
}

export const PAGE = 500;
/** A read ends with the entry that reaches either of the first two. No entry has the third for its number. */
export const READ_LIMITS = { entries: 250, bytes: 128 * 1024, number: 2 ** 31 - 1 };

export const nowInSeconds = (): number => Math.floor(Date.now() / 1000);

/** What differs between SQLite and PostgreSQL. */
export interface Entries {
  /**
   * Writes a group of entries in one commit, and says of each whether it was written. Entry 0 makes its table. An entry that
   * exists is skipped, and so is one of a deleted table.
   */
  append(group: NewEntry[]): Promise<boolean[]>;
  /** The first entries from `from` to before `to`: few enough to hold in memory, and at least one if there is any. */
  read(table: string, from: number, to: number): Promise<{ rows: EntryRow[]; isLast: boolean }>;
  /** Removes a table and its entries, and says whether there was such a table. */
  remove(table: string): Promise<boolean>;
  /** Removes the entries of tables whose removal was cut short. */
  finishRemovals?(): Promise<void>;
  /** Await it after each commit of a long job, to let other tables' commits go first. */
  wroteBulk?(bytes: number): Promise<void>;
}

/** Every query that the server makes. Arguments and results are plain data. */
export class Database {
  constructor(
    readonly db: Kysely<Schema>,
    private readonly entries: Entries,
  ) {}

  append(group: NewEntry[]): Promise<boolean[]> {
    return this.entries.append(group);
  }

  read(table: string, from = 0, to = READ_LIMITS.number): ReturnType<Entries['read']> {
    return this.entries.read(table, from, to);
  }

  /** Says whether there was such a table. */
  async remove(table: string): Promise<boolean> {
    const existed = await this.entries.remove(table);
    await this.removeSnapshotParts(table, null);
    return existed;
  }

  /** Removes what a kill has left of deleted tables. */
  async finishRemovals(): Promise<void> {
    await this.entries.finishRemovals?.();
    const parts = this.db.selectFrom('snapshot_parts').leftJoin('tables', 'tables.id', 'table_id');
    const orphans = await parts.select('table_id').distinct().where('tables.id', 'is', null).execute();
    for (const { table_id } of orphans) await this.removeSnapshotParts(table_id, null);
  }

  /** The table's `snapshot`, and the number of its entries. */
  async snapshotOf(table: string): Promise<{ heading: string; entries: number } | undefined> {
    const entries = sql<number>`(select max(number) + 1 from entries where table_id = tables.id)`;
    const query = this.db.selectFrom('tables').select(['snapshot as heading', entries.as('entries')]);
    const found = query.where('id', '=', table).where('snapshot', 'is not', null);
    return found.$narrowType<{ heading: NotNull }>().executeTakeFirst();
  }

  async readSnapshotPart(table: string, snapshot: string, part: number): Promise<Uint8Array | undefined> {
    const parts = this.db.selectFrom('snapshot_parts').select('bytes').where('table_id', '=', table);
    return (await parts.where('snapshot', '=', snapshot).where('part', '=', part).executeTakeFirst())?.bytes;
  }

  /** A deleted table takes none. */
  async addSnapshotPart(row: Schema['snapshot_parts']): Promise<void> {
    await this.db.insertInto('snapshot_parts').values(row).execute();
    await this.entries.wroteBulk?.(row.bytes.length);
    if ((await this.rooms([row.table_id])).length === 0) await this.removeSnapshotParts(row.table_id, null);
  }

  async setSnapshot(table: string, heading: string | null): Promise<void> {
    await this.db.updateTable('tables').set({ snapshot: heading }).where('id', '=', table).execute();
  }

  /** Each part goes in a commit of its own, so that no move waits behind a large one. */
  async removeSnapshotParts(table: string, except: string | null): Promise<void> {
    const parts = this.db.selectFrom('snapshot_parts').select(['snapshot', 'part']).where('table_id', '=', table);
    for (const { snapshot, part } of await parts.where('snapshot', '!=', except ?? '').execute()) {
      const rows = this.db.deleteFrom('snapshot_parts').where('table_id', '=', table);
      await rows.where('snapshot', '=', snapshot).where('part', '=', part).execute();
      await this.entries.wroteBulk?.(0);
    }
  }

  async list({ ids, quietSince, unstarted, after = '' }: Selection = {}): Promise<TableRow[]> {
    if (ids?.length === 0) return [];
    const lastNumber = sql<number>`(select max(number) from entries where table_id = tables.id)`;
    let query = this.db
      .selectFrom('tables')
      .leftJoin('entries as last', (join) =>
        join.onRef('last.table_id', '=', 'tables.id').on('last.number', '=', lastNumber),
      )
      .select(['id', 'created_at', 'summary', 'summary_of', 'last.number', 'last.written_at'])
      .where('id', '>', after)
      .orderBy('id')
      .limit(PAGE);
    if (ids) query = query.where('id', 'in', ids);
    if (unstarted) query = query.where('started', '=', 0);
    if (quietSince !== undefined) query = query.where('last.written_at', '<', quietSince);
    return (await query.execute()).map((row) => {
      const entries = (row.number ?? -1) + 1;
      return {
        id: row.id,
        createdAt: Number(row.created_at),
        writtenAt: Number(row.written_at ?? row.created_at),
        entries,
        summary: row.summary_of === entries ? row.summary : null,
      };
    });
  }

  async saveSummary(table: string, entries: number, summary: string, started: boolean): Promise<void> {
    const values = { summary, summary_of: entries, ...(started && { started: 1 }) };
    await this.db.updateTable('tables').set(values).where('id', '=', table).execute();
  }

  /** The room of each of these tables, null where it has none. Tables that do not exist are left out. */
  async rooms(tables: string[]): Promise<{ id: string; room: string | null }[]> {
    return this.db.selectFrom('tables').select(['id', 'room']).where('id', 'in', tables).execute();
  }

  /** Passes a table from one room to another, unless somebody else has got there first. */
  async handOver(table: string, from: string | null, to: string | null): Promise<boolean> {
    const { numUpdatedRows } = await this.db
      .updateTable('tables')
      .set({ room: to })
      .where('id', '=', table)
      .where('room', from === null ? 'is' : '=', from)
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }

  /** A version's rules never change, but its board may. */
  async saveGame(game: Schema['games']): Promise<void> {
    await this.db
      .insertInto('games')
      .values(game)
      .onConflict((conflict) => conflict.columns(['id', 'version']).doUpdateSet({ board: game.board }))
      .execute();
  }

  async readGame(id: string, version: string): Promise<Schema['games'] | undefined> {
    return this.db
      .selectFrom('games')
      .selectAll()
      .where('id', '=', id)
      .where('version', '=', version)
      .executeTakeFirst();
  }

  /** The secret of this name. `fresh` becomes it where there is none, so processes that start together agree on one. */
  async secret(name: string, fresh: string): Promise<string> {
    const reading = this.db.selectFrom('secrets').select('value').where('name', '=', name);
    const known = await reading.executeTakeFirst();
    if (known) return known.value;
    await this.db
      .insertInto('secrets')
      .values({ name, value: fresh })
      .onConflict((conflict) => conflict.column('name').doNothing())
      .execute();
    return (await reading.executeTakeFirstOrThrow()).value;
  }

  async ping(): Promise<void> {
    await sql`select 1`.execute(this.db);
  }

  /** Commits as much as a new table does, and leaves nothing behind. It fails on a full disk, where a `ping` succeeds. */
  async tryWriting(): Promise<void> {
    const id = `trial-${randomUUID()}`;
    await this.db.transaction().execute(async (db) => {
      await db.insertInto('tables').values({ id, created_at: 0, started: 0 }).execute();
      await db.insertInto('entries').values({ table_id: id, number: 0, written_at: 0, entry: '{}' }).execute();
      await db.deleteFrom('entries').where('table_id', '=', id).execute();
      await db.deleteFrom('tables').where('id', '=', id).execute();
    });
  }

  async close(): Promise<void> {
    await this.db.destroy();
  }
}

/** A `Database`, which may be on another thread. */
export type Queries = Omit<Database, 'db'>;

/** Every table that fits, a page at a time. */
export async function* eachTable(queries: Queries, selection: Selection = {}): AsyncGenerator<TableRow> {
  let page: TableRow[] = [];
  do {
    page = await queries.list({ ...selection, after: page.at(-1)?.id });
    yield* page;
  } while (page.length === PAGE);
}
