import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { getRecord, getSite } from '../../src/client/index.ts';
import { TestServer } from '../support/server.ts';
import { until } from '../support/services.ts';
import { closeAll, LONG_BUGS, openPage, seatedTable } from './players.ts';

/** `trip` moves a card and then throws. */
const rulesWith = (word: string) => `
  import { defineGame } from 'tablecloth';
  import cards from './cards.csv';
  export default defineGame({
    name: 'Tripwire', seats: [2, 2], rules: 'Take the cards.', cards,
    piles: { stash: 'face up each' },
    setup() {},
    moves(table, offer) {
      offer('${word}', () => table.deck.deal(table.stash));
      if (table.seat === 0) offer('trip', () => {
        table.deck.deal(table.stash);
        throw new Error('Tripped');
      });
    },
    over: (table) => table.deck.count === 0,
    score: (table, seat) => table.of(seat).stash.count,
  });`;

const server = new TestServer();
const folder = join(server.data, 'tripwire');
const save = (text: string) => writeFileSync(join(folder, 'game.ts'), text);
const TRIPWIRE = { game: 'tripwire' };

beforeAll(async () => {
  mkdirSync(folder);
  writeFileSync(join(folder, 'cards.csv'), 'name\nA\nB\nC\nD\nE\nF\n');
  save(rulesWith('take'));
  server.options.args = ['--game', join(folder, 'game.ts')];
  await server.start();
});
afterAll(() => {
  closeAll();
  return server.stop();
});

test('a game that throws half way through a move leaves its table as it was, and others never notice', async () => {
  const [table, other] = [await seatedTable(server, TRIPWIRE), await seatedTable(server, LONG_BUGS)];
  const pages = [await openPage(server, table.id, table.tokens[0]), await openPage(server, other.id)];
  const before = await table.see(0);
  await expect(pages[0].move('trip')).rejects.toThrow('nothing has changed');
  expect((await table.move(0, { move: 'trip', at: 0 })).status).toBe(500);
  expect(await table.see(0)).toEqual(before);
  expect([(await table.step()).status, (await other.step()).status]).toEqual([200, 200]);
  expect(pages.map(({ statuses }) => statuses)).toEqual([['online'], ['online']]);
  expect(server.log).toContain('Tripped');
});

test('a table keeps the rules that it began with, through saves and a restart without the file', async () => {
  const versionNow = async () => (await getSite(server.url)).games[0].version;
  const first = await versionNow();
  const old = await seatedTable(server, { ...TRIPWIRE, seats: ['human', 'easy'] });

  save('export default {');
  await until(() => server.log.includes('The last good version stays'));
  expect(await versionNow()).toBe(first);
  save(rulesWith('grab'));
  await until(async () => (await versionNow()) !== first);
  expect((await (await seatedTable(server, TRIPWIRE)).see(0)).moves).toContain('grab');

  server.options.args = [];
  await server.kill();
  rmSync(folder, { recursive: true });
  await server.start();
  await old.finish();
  const record = await getRecord(server.url, old.id);
  expect([record.version, record.steps.map(({ move }) => move)]).toEqual([first, Array(6).fill('take')]);
  const rules = await server.api(`own/tripwire/${first}/rules.js`);
  expect([rules.headers.get('content-type'), rules.body]).toEqual([
    expect.stringMatching('javascript'),
    expect.stringMatching('Tripped'),
  ]);
  expect((await server.api('own/tripwire/lost/rules.js')).status).toBe(404);
});
