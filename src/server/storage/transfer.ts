import { existsSync } from 'node:fs';
import { copyFile, mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError, isInputError, messageOf } from '../../engine/errors.ts';
import { type Database, eachTable } from './database.ts';
import { giveToFolderOwner } from './ownership.ts';
import { existingSqliteFile, lockFolder, sqliteFile } from './sqlite.ts';
import { connect, selectValue } from './sqlite-driver.ts';
import { openSqliteThread } from './threaded.ts';

export interface Counts {
  tables: number;
  entries: number;
}

/** Throws unless the file is a whole database of Tablecloth's. */
function examine(file: string): Counts {
  const sqlite = connect(file);
  try {
    const verdict = selectValue(sqlite, 'select * from pragma_integrity_check');
    if (verdict !== 'ok') throw new Error(String(verdict));
    const count = (name: string): number => Number(selectValue(sqlite, `select count(*) from ${name}`));
    return { tables: count('tables'), entries: count('entries') };
  } finally {
    sqlite.close();
  }
}

/** Fills a file under another name and checks it, so that the name asked for never holds half a database. */
async function writeWhole(file: string, failure: string, fill: (partial: string) => Promise<void>): Promise<Counts> {
  const partial = `${file}.partial`;
  let handle: Awaited<ReturnType<typeof open>> | undefined;
  try {
    await mkdir(dirname(file), { recursive: true });
    handle = await open(partial, 'w', 0o600);
    await fill(partial);
    const counts = examine(partial);
    await handle.sync();
    await handle.close();
    await rename(partial, file);
    return counts;
  } catch (error) {
    await handle?.close();
    if (handle) await rm(partial, { force: true });
    throw isInputError(error) ? error : new InputError(`${failure}: ${messageOf(error)}`);
  }
}

/** Copies a data folder's database as it was at one instant, while its server goes on writing. */
export async function backUp(folder: string, file: string): Promise<Counts> {
  const source = existingSqliteFile(folder);
  if (existsSync(file)) throw new InputError(`${file} exists already. Name a new file for the backup.`);
  return writeWhole(file, `The backup ${file} could not be written`, async (partial) => {
    const sqlite = connect(source, { readOnly: true });
    try {
      sqlite.prepare('vacuum into ?').run(partial);
    } finally {
      sqlite.close();
    }
  });
}

/** Fills a data folder that has no database from a backup. */
export async function restore(file: string, folder: string): Promise<Counts> {
  if (!existsSync(file)) throw new InputError(`There is no file called ${file}.`);
  const unlock = lockFolder(folder);
  try {
    const target = sqliteFile(folder);
    if (existsSync(target) || existsSync(`${target}-wal`)) {
      throw new InputError(`${folder} has a database already. Move the folder aside, or restore to a new one.`);
    }
    return await writeWhole(target, `${file} is not a whole backup of Tablecloth`, async (partial) => {
      await copyFile(file, partial);
      examine(partial);
      await (await openSqliteThread(partial)).close();
      giveToFolderOwner(partial);
    });
  } finally {
    unlock();
  }
}

/** Copies every table to an empty database, in one transaction. Snapshots are left to be made again. */
export async function copyTables(from: Database, to: Database): Promise<Counts> {
  if ((await to.list()).length > 0) throw new InputError('The new database has tables already. Use an empty one.');
  const counts = { tables: 0, entries: 0 };
  for (const game of await from.db.selectFrom('games').selectAll().execute()) await to.saveGame(game);
  await to.db.transaction().execute(async (db) => {
    // Browsers' subscriptions work only with the keys that they were made for.
    for (const secret of await from.db.selectFrom('secrets').selectAll().execute()) {
      await db.deleteFrom('secrets').where('name', '=', secret.name).execute();
      await db.insertInto('secrets').values(secret).execute();
    }
    for await (const { id } of eachTable(from)) {
      const table = await from.db.selectFrom('tables').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
      await db
        .insertInto('tables')
        .values({ ...table, snapshot: null })
        .execute();
      for (let next = 0, isLast = false; !isLast; ) {
        const page = await from.read(id, next);
        const rows = page.rows.map((row) => ({ ...row, table_id: id }));
        if (rows.length > 0) await db.insertInto('entries').values(rows).execute();
        counts.entries += rows.length;
        [next, isLast] = [(rows.at(-1)?.number ?? 0) + 1, page.isLast];
      }
      counts.tables++;
    }
  });
  return counts;
}
