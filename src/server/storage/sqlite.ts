import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, SqliteDialect } from 'kysely';
import { InputError, isInputError, messageOf } from '../../engine/errors.ts';
import { Database } from './database.ts';
import { migrate } from './migrate.ts';
import { giveToFolderOwner } from './ownership.ts';
import type { Schema } from './schema.ts';
import { type Connection, connect, forKysely, resultCodeOf, SQLITE_BUSY } from './sqlite-driver.ts';
import { entriesIn } from './sqlite-entries.ts';

export const sqliteFile = (folder: string): string => join(folder, 'tablecloth.sqlite');

/** The database of a data folder that a server has used. */
export function existingSqliteFile(folder: string): string {
  if (existsSync(sqliteFile(folder))) return sqliteFile(folder);
  throw new InputError(`There is no Tablecloth database in ${folder}. Name the data folder with --data.`);
}

/**
 * Keeps other servers out of a data folder, which it makes if need be, until the returned function is called. The lock is
 * the operating system's, so a killed process leaves none behind.
 */
export function lockFolder(folder: string): () => void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const file = join(folder, 'in-use.lock');
    const lock = connect(file, { timeout: 1000 });
    giveToFolderOwner(file);
    lock.exec('pragma journal_mode = memory');
    lock.exec('begin exclusive');
    return () => lock.close();
  } catch (error) {
    if (isInputError(error)) throw error;
    throw new InputError(
      resultCodeOf(error) === SQLITE_BUSY
        ? `Another Tablecloth is using the data folder ${folder}. Stop it, or name another folder with --data.`
        : `The data folder ${folder} cannot be used: ${messageOf(error)}`,
    );
  }
}

export async function openSqlite(file: string): Promise<Database> {
  let sqlite: Connection | undefined;
  try {
    sqlite = connect(file);
    sqlite.exec('pragma journal_mode = wal');
    sqlite.exec('pragma synchronous = full');
    // Each commit rewrites the last page of every table in it, so a longer log has far fewer pages to copy back.
    sqlite.exec('pragma wal_autocheckpoint = 8000');
    // In KB. More gains nothing: a commit that splits a page walks the whole cache, and the system keeps the file's pages too.
    sqlite.exec('pragma cache_size = -8000');
    // On macOS a plain fsync stops short of the disk.
    sqlite.exec('pragma fullfsync = on');
    const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database: forKysely(sqlite) }) });
    await migrate(db, 'sqlite');
    return new Database(db, entriesIn(sqlite));
  } catch (error) {
    sqlite?.close();
    throw isInputError(error) ? error : new InputError(`The database ${file} cannot be opened: ${messageOf(error)}`);
  }
}
