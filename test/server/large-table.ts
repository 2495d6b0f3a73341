import type { TestServer } from '../support/server.ts';
import { plantCopy } from './planting.ts';
import { seatedTable } from './players.ts';

/**
 * A finished table whose first player has a name of `characters` or so. That makes its details and its record
 * large at no cost in play. The name has characters of every length in UTF-8, and some that JSON escapes.
 */
export async function largeTable(server: TestServer, characters: number) {
  const table = await seatedTable(server, { options: { bugs: 10, ants: 0, stinkbugs: 1 } });
  await table.finish();
  const name = Array.from({ length: characters / 25 }, (_, count) => `"Zoë" \ufeff draws 🐞 no. ${count % 977}`).join(
    '\n',
  );
  const id = await plantCopy(server, table.id, (json) =>
    json.replace('"name":"Player 0"', () => `"name":${JSON.stringify(name)}`),
  );
  const path = `api/tables/${id}`;
  const say = (text: string) =>
    server.api(`${path}/commands`, { token: table.tokens[1], body: { type: 'chat', text } });
  return { id, name, path, say };
}
