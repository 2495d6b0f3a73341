import { chooseMoves } from '../../src/bots/think.ts';
import { SeededChance } from '../../src/engine/chance.ts';
import { mayAct } from '../../src/engine/moves.ts';
import { loadBuiltInGame } from '../../src/games/load.ts';
import { closeAll, openPage } from '../server/players.ts';
import { board } from '../support/browser.ts';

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

async function filledForm(id: string, view) {
  const game = await loadBuiltInGame(id);
  const memory = game.memory?.start(view.seat, view.open.seats) ?? null;
  return chooseMoves(game, 'random', view, memory, new SeededChance(1));
}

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

export const pileOf = (page) => board(page).locator('[data-point=pile]').getAttribute('aria-label');
