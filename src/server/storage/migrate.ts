import { type Kysely, sql } from 'kysely';
import { InputError } from '../../engine/errors.ts';
import { type Engine, migrationsFor, type Schema } from './schema.ts';

/** It has the shape that Kysely's `Migrator` gave it in the first release. */
const JOURNAL = 'tablecloth_migrations';

const FIND_JOURNAL = {
  sqlite: sql`select 1 from sqlite_master where name = ${JOURNAL}`,
  // Another site's journal does not count, whether it is off the search path or belongs to another role.
  postgres: sql`select 1 from pg_class where relname = ${JOURNAL}
    and pg_table_is_visible(oid) and has_table_privilege(oid, 'select')`,
};

/** The names of the migrations that have run, or undefined in a new database. */
async function readJournal(db: Kysely<Schema>, engine: Engine): Promise<string[] | undefined> {
  if ((await FIND_JOURNAL[engine].execute(db)).rows.length === 0) return undefined;
  const { rows } = await sql<{ name: string }>`select name from ${sql.table(JOURNAL)}`.execute(db);
  return rows.map(({ name }) => name);
}

function pendingOf(known: string[], done: string[] = []): string[] {
  const unknown = done.find((name) => !known.includes(name));
  if (unknown === undefined) return known.filter((name) => !done.includes(name)).sort();
  throw new InputError(
    `This database is from a newer release of Tablecloth (it has the migration "${unknown}"). ` +
      'Upgrade Tablecloth, or restore a backup from before the upgrade.',
  );
}

/**
 * Brings a database up to this release in one transaction, and refuses one that is past it. Kysely's `Migrator` will not do:
 * it finds a journal in any schema, and its lock belongs to the session, which a transaction pooler gives to somebody else.
 */
export async function migrate(db: Kysely<Schema>, engine: Engine): Promise<void> {
  const migrations = migrationsFor(engine);
  const known = Object.keys(migrations);
  if (pendingOf(known, await readJournal(db, engine)).length === 0) return;

  await db.transaction().execute(async (transaction) => {
    if (engine === 'postgres') await sql`select pg_advisory_xact_lock(hashtext(${JOURNAL}))`.execute(transaction);
    // Another process may have got there first.
    const done = await readJournal(transaction, engine);
    if (!done) {
      await transaction.schema
        .createTable(JOURNAL)
        .addColumn('name', 'varchar(255)', (column) => column.notNull().primaryKey())
        .addColumn('timestamp', 'varchar(255)', (column) => column.notNull())
        .execute();
    }
    for (const name of pendingOf(known, done)) {
      await migrations[name].up(transaction);
      await sql`insert into ${sql.table(JOURNAL)} values (${name}, ${new Date().toISOString()})`.execute(transaction);
    }
  });
}
