import { createRequire } from 'node:module';
import type { SqliteDatabase, SqliteStatement } from 'kysely';
import { InputError, messageOf } from '../../engine/errors.ts';

/** The part of `node:sqlite` that we use. Node 20's types do not have it. */
export interface Connection {
  readonly isTransaction: boolean;
  exec(sql: string): void;
  prepare(sql: string): Statement;
  function(name: string, body: (value: unknown) => null): void;
  /**
   * Once a statement has been prepared, the prebuilt copy keeps the file open until the statement is garbage collected or
   * its thread ends. So before a file is renamed, use it only through `exec` and `selectValue`, or on a thread of its own.
   */
  close(): void;
}

interface Statement {
  all(...parameters: unknown[]): Record<string, unknown>[];
  iterate(...parameters: unknown[]): IterableIterator<unknown>;
  run(...parameters: unknown[]): { changes: number | bigint; lastInsertRowid: number | bigint };
  columns(): unknown[];
}

interface Options {
  readOnly?: boolean;
  /** How many milliseconds to wait for another connection's lock. */
  timeout?: number;
}

/**
 * Before this version, SQLite could lose a commit when two connections wrote and checkpointed in the same instant (its
 * "WAL-reset bug"). We have two whenever `tables delete` runs beside a server.
 */
export const OLDEST_SAFE_SQLITE = '3.51.3';

const isAtLeast = (version: string, least: string): boolean =>
  version.localeCompare(least, 'en', { numeric: true }) >= 0;

/** Node's own SQLite where it is safe and no longer warns that it is an experiment, or else a prebuilt copy of its API. */
export const driverFor = ({ node, sqlite = '0' }: { node: string; sqlite?: string }): string =>
  isAtLeast(node, '24.15') && isAtLeast(sqlite, OLDEST_SAFE_SQLITE) ? 'node:sqlite' : '@photostructure/sqlite';

function loadDriver(): { DatabaseSync: new (file: string, options: Options) => Connection } {
  const name = driverFor(process.versions);
  try {
    return createRequire(import.meta.url)(name);
  } catch (error) {
    throw new InputError(
      `Node ${process.versions.node} needs the optional package ${name} for SQLite, and it cannot be loaded. ` +
        `Install again without --omit=optional, or use Node 24.15 or later. (${messageOf(error).split('\n')[0]})`,
    );
  }
}

export function connect(file: string, options: Options = {}): Connection {
  const { DatabaseSync } = loadDriver();
  return new DatabaseSync(file, { timeout: 5000, ...options });
}

/** The one value that a query selects, read without a prepared statement. */
export function selectValue(connection: Connection, query: string): unknown {
  let found: unknown;
  connection.function('keep_value', (value) => {
    found = value;
    return null;
  });
  connection.exec(`select keep_value((${query}))`);
  return found;
}

/** SQLite's primary result codes. */
export const SQLITE_BUSY = 5;
export const SQLITE_FULL = 13;

/** The primary result code, which is the low byte of the extended one. It is 0 for an error that is not SQLite's. */
export const resultCodeOf = (error: unknown): number => ((error as { errcode?: number }).errcode ?? 0) & 0xff;

export function inTransaction<Result>(connection: Connection, work: () => Result): Result {
  connection.exec('begin immediate');
  try {
    const result = work();
    connection.exec('commit');
    return result;
  } catch (error) {
    // After some failures, such as a full disk, SQLite has rolled back already.
    if (connection.isTransaction) connection.exec('rollback');
    throw error;
  }
}

const MOST_STATEMENTS = 100;

/** The connection as Kysely expects it. Statements are kept, since Kysely prepares one each time that it runs it. */
export function forKysely(connection: Connection): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  function prepare(source: string): SqliteStatement {
    const statement = connection.prepare(source);
    return {
      reader: statement.columns().length > 0,
      all: (parameters) => statement.all(...parameters),
      run: (parameters) => statement.run(...parameters),
      iterate: (parameters) => statement.iterate(...parameters),
    };
  }
  return {
    prepare(source) {
      if (statements.size > MOST_STATEMENTS) statements.clear();
      const statement = statements.get(source) ?? prepare(source);
      statements.set(source, statement);
      return statement;
    },
    get inTransaction() {
      return connection.isTransaction;
    },
    close: () => connection.close(),
  };
}
