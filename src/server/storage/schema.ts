import { type Migration, sql } from 'kysely';

export type Engine = 'sqlite' | 'postgres';

export const LARGE_ENTRY_BYTES = 8192;
/** So much is committed in about a millisecond. */
export const PART_BYTES = 65_536;

/** Each is a copy, since a view would take its whole buffer along to another thread. */
export const partsOf = (bytes: Uint8Array): Uint8Array[] =>
  Array.from({ length: Math.ceil(bytes.length / PART_BYTES) }, (_, part) =>
    Uint8Array.prototype.slice.call(bytes, part * PART_BYTES, (part + 1) * PART_BYTES),
  );

/** Times are whole seconds since 1970. */
export interface Schema {
  tables: {
    id: string;
    created_at: number;
    /** 1 once a game is known to have started here. At 0 one may have, so the entries decide. */
    started: number;
    /** With several processes, the Colyseus room that holds the table. Changing it is the lock on opening a table. */
    room: string | null;
    /** A cache for lists of tables, in JSON. It holds while the table has `summary_of` entries. */
    summary: string | null;
    summary_of: number | null;
    /** Names and describes the table's snapshot, in JSON. */
    snapshot: string | null;
  };
  /** A cache, which may be emptied at any time. */
  snapshot_parts: { table_id: string; snapshot: string; part: number; bytes: Uint8Array };
  /** In SQLite, an empty `entry` stands for its rows in `entry_parts`, which hold its UTF-8. */
  entries: { table_id: string; number: number; written_at: number; entry: string };
  /** Every version of a designer's own game that has been served. */
  games: { id: string; version: string; code: string; board: string | null };
  /** Keys that are made on the first start and shared by every process, in JSON. */
  secrets: { name: string; value: string };
}

/** A released migration never changes: add another, whose name sorts later. */
export const migrationsFor = (engine: Engine): Record<string, Migration> => ({
  '001-tables-and-entries': {
    async up(db) {
      // Keeps a table's entries side by side on disk, with no second index to write.
      const clustered = sql.raw(engine === 'sqlite' ? 'without rowid' : '');
      await db.schema
        .createTable('tables')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('created_at', 'bigint', (column) => column.notNull())
        .addColumn('started', 'integer', (column) => column.notNull())
        .addColumn('room', 'text')
        .addColumn('summary', 'text')
        .addColumn('summary_of', 'integer')
        .execute();
      await db.schema
        .createTable('entries')
        .addColumn('table_id', 'text', (column) => column.notNull())
        .addColumn('number', 'integer', (column) => column.notNull())
        .addColumn('written_at', 'bigint', (column) => column.notNull())
        .addColumn('entry', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('entries_in_order', ['table_id', 'number'])
        .modifyEnd(clustered)
        .execute();
    },
  },
  '002-own-games': {
    up: (db) =>
      db.schema
        .createTable('games')
        .addColumn('id', 'text', (column) => column.notNull())
        .addColumn('version', 'text', (column) => column.notNull())
        .addColumn('code', 'text', (column) => column.notNull())
        .addColumn('board', 'text')
        .addPrimaryKeyConstraint('games_by_version', ['id', 'version'])
        .execute(),
  },
  '003-secrets': {
    up: (db) =>
      db.schema
        .createTable('secrets')
        .addColumn('name', 'text', (column) => column.primaryKey())
        .addColumn('value', 'text', (column) => column.notNull())
        .execute(),
  },
  '004-snapshots': {
    async up(db) {
      await db.schema.alterTable('tables').addColumn('snapshot', 'text').execute();
      await db.schema
        .createTable('snapshot_parts')
        .addColumn('table_id', 'text', (column) => column.notNull())
        .addColumn('snapshot', 'text', (column) => column.notNull())
        .addColumn('part', 'integer', (column) => column.notNull())
        .addColumn('bytes', engine === 'sqlite' ? 'blob' : 'bytea', (column) => column.notNull())
        .addPrimaryKeyConstraint('snapshot_parts_in_order', ['table_id', 'snapshot', 'part'])
        .execute();
    },
  },
  // SQLite reads the whole of each row that it passes in a clustered table, so one table's large entries slowed every commit.
  '005-large-entries': {
    async up(db) {
      if (engine !== 'sqlite') return;
      const isLarge = sql`octet_length(entry) > 8192`;
      await sql`create table entry_parts (table_id text not null, number integer not null, part integer not null,
        bytes blob not null, primary key (table_id, number, part))`.execute(db);
      await sql`insert into entry_parts select table_id, number, 0, cast(entry as blob) from entries where ${isLarge}`.execute(
        db,
      );
      await sql`update entries set entry = '' where ${isLarge}`.execute(db);
      await sql`create table removals (table_id text primary key)`.execute(db);
    },
  },
});
