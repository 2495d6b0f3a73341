// Keeps what this build stores, for later ones to open: `npx tsx test/released/write.ts NAME`. Never rewrite a released folder.
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { GAMES } from '../../src/games/list.ts';
import { loadBuiltInGame } from '../../src/games/load.ts';
import { drawBug, pileOf } from '../browser/steps.ts';
import { seatedTable } from '../server/players.ts';
import { nextTurn, openSite } from '../support/browser.ts';
import { runProgram } from '../support/server.ts';
import { lookAt, playOn } from './look.ts';

const folder = fileURLToPath(new URL(`${process.argv[2]}/`, import.meta.url));
mkdirSync(folder);
const save = (name: string, data) => writeFileSync(`${folder}${name}.data.json`, `${JSON.stringify(data)}\n`);
const site = await openSite({ args: ['--game', 'templates/own-game/game.ts'] });
const { server } = site;
const tables = {};

for (const { info } of GAMES) {
  if ((await loadBuiltInGame(info.id)).live) continue;
  const { id, host, tokens } = await seatedTable(server, {
    game: info.id,
    seats: Array(Math.min(2, info.seats[1])).fill('human'),
  });
  tables[info.id] = { id, tokens: [host, ...tokens] };
  await playOn(server, tables[info.id]);
}

const own = await seatedTable(server, { game: 'acorns' });
await own.step();
tables['own game'] = { id: own.id, tokens: [own.host, ...own.tokens] };

const rematch = await seatedTable(server, { options: { bugs: 8, ants: 2 } });
await rematch.finish();
await rematch.command(rematch.tokens[0], { type: 'chat', text: 'Again! 🐞' });
await rematch.command(rematch.tokens[1], { type: 'rename', member: 1, name: 'Zoë', picture: 3 });
await rematch.command(rematch.host, { type: 'next' });
tables.rematch = { id: rematch.id, tokens: [rematch.host, ...rematch.tokens] };

const { id, token: master } = (await server.api('api/tables', { body: { story: true } })).body;
const command = (body, token?) => server.api(`api/tables/${id}/commands`, { token, body });
const player = (await command({ type: 'join', name: 'Player' })).body.token;
const scene = { title: 'The vault', game: 'hack', options: {}, players: [0], helper: null, texts: {} };
await command({ type: 'save-scenes', scenes: [scene] }, master);
await command({ type: 'scene', scene }, master);
await command({ type: 'ruling', ruling: 'help', helper: { name: 'A guard', how: 'a keycard' } }, master);
tables.story = { id, tokens: [master, player] };

for (const table of Object.values(tables)) table.seen = await lookAt(server, table);
save('tables', tables);
await runProgram(['backup', `${folder}tablecloth.sqlite`, '--data', server.data]);

const page = await site.play('bugs', { seats: ['human', 'easy'] });
await drawBug(page);
await page.waitForTimeout(3000);
await nextTurn(page);
const { origin: _, ...storage } = (await page.context().storageState({ indexedDB: true })).origins[0];
save('browser', { storage, path: new URL(page.url()).pathname, pile: await pileOf(page) });
await site.close();
