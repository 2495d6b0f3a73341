import { CompiledQuery, Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { InputError, isInputError, messageOf } from '../../engine/errors.ts';
import { Database, type NewEntry, nowInSeconds } from './database.ts';
import { migrate, type Schema } from './schema.ts';

const PATIENCE_MS = 5000;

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

/** No message here repeats the URL, which may hold a password. */
export async function openPostgres(url: string): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new InputError('--database takes a URL such as postgres://user:password@host/name.');
  }
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: 2 * PATIENCE_MS,
    // A process that stalls inside a transaction must not hold up the others.
    idle_in_transaction_session_timeout: PATIENCE_MS,
    keepAlive: true,
  });
  // A broken connection fails the query that uses it. Unheard, its error event would end the process as well.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  try {
    await migrate(db, 'postgres');
    return new Database(db, (group) => append(db, group));
  } catch (error) {
    await db.destroy();
    const cause = messageOf(error) || (error as { code?: string }).code;
    throw isInputError(error) ? error : new InputError(`The PostgreSQL database cannot be opened: ${cause}`);
  }
}
