import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  PostgresDialect,
  PostgresDriver,
  type PostgresPool,
  type PostgresPoolClient,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';

const PATIENCE_MS = 5000;

/**
 * A connection on which a query has failed is closed, not used again. After a timeout it may be dead, and after a failover
 * it may lead to a server that only reads; the pool would offer it first all the same.
 */
async function borrow(pool: pg.Pool): Promise<PostgresPoolClient> {
  const client = await pool.connect();
  let failure: Error | undefined;
  async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    // This is Kysely's rollback, which would wait out a second timeout. Closing the connection rolls back too.
    if (failure) throw failure;
    try {
      return await client.query(text, values);
    } catch (error) {
      failure = error as Error;
      throw error;
    }
  }
  // Kysely's type has cursors too, which we do not use.
  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(failure) };
}

/** A process that stalls inside a transaction must not hold up the others. */
const LIMIT_IDLING = CompiledQuery.raw(`set local idle_in_transaction_session_timeout = ${PATIENCE_MS}`);

/** Sets the limit in each transaction, since PgBouncer refuses it at login and does not keep a session's settings. */
class Driver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings): Promise<void> {
    await super.beginTransaction(connection, settings);
    await connection.executeQuery(LIMIT_IDLING);
  }
}

/** Kysely's way to a PostgreSQL database. Nothing outlives a transaction, so a pooler may stand between. */
export function dialectFor(url: string): Dialect {
  const connections = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: 2 * PATIENCE_MS,
    keepAlive: true,
  });
  // A broken connection fails the query that uses it. Unheard, its error event would end the process as well.
  connections.on('error', () => {});
  connections.on('connect', (client) => client.on('error', () => {}));
  const pool: PostgresPool = { connect: () => borrow(connections), end: () => connections.end() };
  return Object.assign(new PostgresDialect({ pool }), { createDriver: () => new Driver({ pool }) });
}
