import { readCards } from '../../src/kit/cards/cards.ts';
import { GroupStore } from '../../src/server/storage/group-store.ts';
import { openSqlite, sqliteFile } from '../../src/server/storage/sqlite.ts';
import { makeTableId } from '../../src/server/tables/secrets.ts';
import type { TestServer } from '../support/server.ts';

export async function withDatabase(server: TestServer, use) {
  const database = await openSqlite(sqliteFile(server.data));
  return Promise.resolve(use(database)).finally(() => database.close());
}

/** Writes a copy of a table straight to the server's database, each entry's JSON passed through `change`. */
export function plantCopy(server: TestServer, id: string, change: (json: string, number: number) => string) {
  const copy = makeTableId();
  return withDatabase(server, async (database) => {
    const rows = [];
    for await (const { entry } of new GroupStore(database).read(id)) rows.push(JSON.stringify(entry));
    await database.append(rows.map((entry, number) => [copy, number, change(entry, number)]));
    return copy;
  });
}

/** A copy of a new table of Mango with a chosen deal: the hands in order, then the card on the table. */
export const plantDeal = (server: TestServer, id: string, cards: string) =>
  plantCopy(server, id, (json) => json.replace(/"opening":\[.*?\]/, `"opening":[${readCards(cards)}]`));
