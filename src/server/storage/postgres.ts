import { CompiledQuery, Kysely, sql } from 'kysely';
import { InputError, isInputError, messageOf } from '../../engine/errors.ts';
import { Database, type Entries, type NewEntry, nowInSeconds, READ_LIMITS } from './database.ts';
import { migrate } from './migrate.ts';
import { dialectFor } from './postgres-connections.ts';
import type { Schema } from './schema.ts';

/** One statement, and so one trip to the database, for a group of any size. */
const INSERT_GROUP = `insert into entries (table_id, number, written_at, entry)
  select value ->> 0, (value ->> 1)::integer, $1, value ->> 2 from json_array_elements($2)
  where exists (select 1 from tables where tables.id = value ->> 0)
  on conflict do nothing returning table_id, number, entry`;

async function append(db: Kysely<Schema>, group: NewEntry[]): Promise<boolean[]> {
  const now = nowInSeconds();
  const insert = CompiledQuery.raw(INSERT_GROUP, [now, JSON.stringify(group)]);
  const tables = group.filter(([, number]) => number === 0).map(([id]) => ({ id, created_at: now, started: 0 }));
  const { rows } = await (tables.length === 0
    ? db.executeQuery<Schema['entries']>(insert)
    : db.transaction().execute(async (transaction) => {
        await transaction
          .insertInto('tables')
          .values(tables)
          .onConflict((conflict) => conflict.doNothing())
          .execute();
        return transaction.executeQuery<Schema['entries']>(insert);
      }));
  if (rows.length === group.length) return group.map(() => true);
  const written = new Set(rows.map((row) => `${row.table_id} ${row.number} ${row.entry}`));
  return group.map((entry) => written.delete(entry.join(' ')));
}

async function read(db: Kysely<Schema>, table: string, from: number, to: number): ReturnType<Entries['read']> {
  const range = db.selectFrom('entries').where('table_id', '=', table).where('number', '>=', from).orderBy('number');
  const sizes = await range
    .select(['number', sql<number>`octet_length(entry)`.as('bytes')])
    .where('number', '<', to)
    .limit(READ_LIMITS.entries)
    .execute();
  let count = 0;
  for (let bytes = 0; count < sizes.length && bytes < READ_LIMITS.bytes; ) bytes += sizes[count++].bytes;
  if (count === 0) return { rows: [], isLast: true };
  const page = range.select(['number', 'written_at', 'entry']).where('number', '<=', sizes[count - 1].number);
  return { rows: await page.execute(), isLast: count === sizes.length && count < READ_LIMITS.entries };
}

const remove = (db: Kysely<Schema>, table: string): Promise<boolean> =>
  db.transaction().execute(async (transaction) => {
    const { numDeletedRows } = await transaction.deleteFrom('tables').where('id', '=', table).executeTakeFirstOrThrow();
    await transaction.deleteFrom('entries').where('table_id', '=', table).execute();
    return numDeletedRows > 0;
  });

function explain(error: unknown): string {
  const cause = messageOf(error) || String((error as { code?: string }).code);
  if (!/certificate|altnames/i.test(cause)) return cause;
  return (
    `${cause}. Unlike psql, Tablecloth verifies the server's certificate even with sslmode=require. Add ` +
    'sslrootcert=FILE to the URL to name its authority, or use sslmode=no-verify to encrypt without verifying.'
  );
}

/** No message here repeats the URL, which may hold a password. */
export async function openPostgres(url: string): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new InputError('--database takes a URL such as postgres://user:password@host/name.');
  }
  const db = new Kysely<Schema>({ dialect: dialectFor(url) });
  try {
    await migrate(db, 'postgres');
    return new Database(db, {
      append: (group) => append(db, group),
      read: (...range) => read(db, ...range),
      remove: (table) => remove(db, table),
    });
  } catch (error) {
    await db.destroy();
    throw isInputError(error) ? error : new InputError(`The PostgreSQL database cannot be opened: ${explain(error)}`);
  }
}
