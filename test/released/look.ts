import { SeededChance } from '../../src/engine/chance.ts';
import { mayAct } from '../../src/engine/moves.ts';
import { loadBuiltInGame } from '../../src/games/load.ts';
import { closeAll, openPage, randomMoves } from '../server/players.ts';

/** What each token's holder is shown of a table, and the records of its finished games. */
export async function lookAt(server, { id, tokens }) {
  const pages = [];
  for (const token of tokens) {
    const page = await openPage(server, id, token);
    await page.caughtUp();
    const { game, round, status, result, past, story, members } = page.table;
    const people = members.map(({ name, picture }) => ({ name, picture }));
    const { view, at } = page.sight ?? {};
    const records = [];
    for (const { round } of pages.length === 0 ? past : []) {
      records.push((await page.client.request({ type: 'record', round })).record);
    }
    pages.push({ game, round, status, result, story, people, you: page.you, chat: page.chat, view, at, records });
  }
  closeAll();
  return JSON.parse(JSON.stringify(pages));
}

const filledForm = async (id: string, view) => randomMoves(await loadBuiltInGame(id), view, new SeededChance(1));

/** Plays one move for whoever may, and gives the answer's status. */
export async function playOn(server, { id, tokens }) {
  for (const token of tokens) {
    const { body } = await server.api(`api/tables/${id}`, { token });
    if (body.seat === null || !body.view || !mayAct(body.view)) continue;
    const { seat, view, at } = body;
    const moves = body.forms ? await filledForm(body.game, view) : body.moves.slice(0, 1);
    return (await server.api(`api/tables/${id}/commands`, { token, body: { type: 'move', seat, moves, at } })).status;
  }
}
