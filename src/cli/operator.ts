import type { Summary } from '../client/http.ts';
import { InputError, isInputError, messageOf, quote } from '../engine/errors.ts';
import { counted } from '../engine/words.ts';
import { Projection } from '../host/projection.ts';
import { type Database, eachTable } from '../server/storage/database.ts';
import { GroupStore } from '../server/storage/group-store.ts';
import { openPostgres } from '../server/storage/postgres.ts';
import { existingSqliteFile, lockFolder, openSqlite } from '../server/storage/sqlite.ts';
import { backUp, type Counts, copyTables, restore } from '../server/storage/transfer.ts';

interface Flags {
  data: string;
  database?: string;
  json?: boolean;
}

interface Listed {
  id: string;
  game: string;
  status: Summary['status'] | 'damaged';
  players: string[];
  entries: number;
  created: string;
  changed: string;
}

export async function using<Result>(
  opening: Promise<Database>,
  use: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await opening;
  try {
    return await use(database);
  } catch (error) {
    throw isInputError(error) ? error : new InputError(`The database has failed: ${messageOf(error)}`);
  } finally {
    await database.close();
  }
}

export const openSite = ({ data, database }: Flags): Promise<Database> =>
  database ? openPostgres(database) : openSqlite(existingSqliteFile(data));

function tell({ json }: Flags, value: object, words: string): void {
  console.log(json ? JSON.stringify(value) : words);
}

async function describe(database: Database, id: string): Promise<Pick<Listed, 'game' | 'status' | 'players'>> {
  try {
    const projection = new Projection();
    for await (const { entry } of new GroupStore(database).read(id)) projection.apply(entry);
    const players = projection.members().map((member) => projection.people[member].name);
    return { game: projection.round?.plan.game ?? '', status: projection.status, players };
  } catch {
    return { game: '', status: 'damaged', players: [] };
  }
}

export async function listTables(flags: Flags): Promise<void> {
  const time = (seconds: number): string => new Date(seconds * 1000).toISOString().replace('.000', '');
  const tables: Listed[] = [];
  await using(openSite(flags), async (database) => {
    for await (const { id, entries, createdAt, writtenAt } of eachTable(database)) {
      tables.push({
        id,
        ...(await describe(database, id)),
        entries,
        created: time(createdAt),
        changed: time(writtenAt),
      });
    }
  });
  tables.sort((one, other) => one.changed.localeCompare(other.changed));
  const lines = tables.map(({ id, game, status, changed, players }) =>
    [id, game.padEnd(12), status.padEnd(7), changed, players.join(', ')].join('  ').trimEnd(),
  );
  tell(flags, tables, [...lines, counted(tables.length, 'table')].join('\n'));
}

/** All are found before any is deleted. */
export async function deleteTables(given: string[], flags: Flags): Promise<void> {
  const ids = [...new Set(given.map((text) => (/\/t\/(\w+)/.exec(text)?.[1] ?? text).trim().toLowerCase()))];
  await using(openSite(flags), async (database) => {
    const found = new Set((await database.rooms(ids)).map(({ id }) => id));
    const missing = ids.find((id) => !found.has(id));
    if (missing !== undefined) throw new InputError(`There is no table ${quote(missing)}. See: tablecloth tables list`);
    for (const [deleted, id] of ids.entries()) {
      await database.remove(id).catch((error) => {
        throw new InputError(
          `Deleted ${counted(deleted, 'table')}, but ${quote(id)} could not be deleted: ${messageOf(error)}. ` +
            'If the disk is full, free a few megabytes first, since deleting needs room too.',
        );
      });
    }
  });
  tell(flags, { deleted: ids }, `Deleted ${counted(ids.length, 'table')}.`);
}

const tellCopied = (flags: Flags, counts: Counts, place: string): void =>
  tell(flags, counts, `Copied ${counted(counts.tables, 'table')} to ${place}.`);

export async function backUpSite(file: string, flags: Flags): Promise<void> {
  if (flags.database) throw new InputError('This site is in PostgreSQL. Back it up with pg_dump.');
  tellCopied(flags, await backUp(flags.data, file), file);
}

export async function restoreSite(file: string, flags: Flags): Promise<void> {
  tellCopied(flags, await restore(file, flags.data), flags.data);
}

export async function moveToPostgres(flags: Flags & { database: string }): Promise<void> {
  const file = existingSqliteFile(flags.data);
  // A running server would go on taking moves that the copy lacks.
  const unlock = lockFolder(flags.data);
  const copying = using(openSqlite(file), (from) => using(openPostgres(flags.database), (to) => copyTables(from, to)));
  tellCopied(flags, await copying.finally(unlock), 'PostgreSQL');
}
