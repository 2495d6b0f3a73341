import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { InputError, isInputError, messageOf } from '../../engine/errors.ts';
import { Database } from './database.ts';
import { migrate, type Schema } from './schema.ts';

const PATIENCE_MS = 5000;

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
    return new Database(db, 'postgres');
  } catch (error) {
    await db.destroy();
    const cause = messageOf(error) || (error as { code?: string }).code;
    throw isInputError(error) ? error : new InputError(`The PostgreSQL database cannot be opened: ${cause}`);
  }
}
