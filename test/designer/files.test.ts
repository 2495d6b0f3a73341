// Files as people really keep them. Each one in test/inputs was read wrongly by the first release.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { readOptionFile } from '../../src/cli/option-files.ts';
import { cardsModule, readCardsFile } from '../../src/cli/own-game/cards-file.ts';
import { importCards } from '../../src/cli/own-game/cards-import.ts';
import { moduleUrl } from '../../src/engine/bundle.ts';
import { SeededChance } from '../../src/engine/chance.ts';
import { findFaults } from '../../src/engine/conformance/index.ts';
import { Match } from '../../src/engine/match.ts';
import { readOption } from '../../src/engine/options.ts';
import { loadBuiltInGame } from '../../src/games/load.ts';
import { readTiled } from '../../src/games/pixtag/map/read-tiled.ts';
import { defineGame } from '../../src/kit/define/define-game.ts';
import { readSheet } from '../../src/kit/sheets/workbook.ts';
import { runHere } from '../support/commands.ts';

const INPUTS = fileURLToPath(new URL('../inputs/', import.meta.url));
const cardsOf = (name) => importCards(`${INPUTS}cards${name}`);
const column = async (name, key) => (await cardsOf(name)).cards.map((card) => card[key]);

describe('cards', () => {
  test.each([
    ['-qty.csv', 12, []],
    ['-card-name.csv', 10, []],
    ['-hash-heading.csv', 8, []],
    ['-same-name.csv', 2, []],
    ['-total-label.csv', 6, [4]],
    ['-total-then-average.csv', 6, [4, 5]],
    ['-comment-rows.csv', 6, [3, 4]],
    ['-section-row.csv', 6, [3]],
    ['.xlsx', 10, []],
  ])('%s has %i, without the rows %j', async (name, total, rows) => {
    const file = await cardsOf(name);
    expect([file.total, file.skipped.map(({ row }) => row), file.warnings]).toEqual([total, rows, []]);
  });

  test.each([
    ['-stray-quote.csv', /Row 2: a quotation mark/],
    ['-point-thousands.csv', /Row 2: the point in "1.000"/],
    ['-windows-1250.csv', /Save it as UTF-8/],
    ['-error-cell.csv', /Row 3: .*#REF!/],
  ])('%s is refused', (name, message) => expect(cardsOf(name)).rejects.toThrow(message));

  test('ids and line breaks stay as typed', async () => {
    expect(await column('-ids.csv', 'id')).toEqual(['007', '1E2', '1.10', '1.1']);
    expect(await column('-line-breaks.csv', 'text')).toEqual([
      'Dig one.\nThen rest.',
      'Run.\n\nHide.',
      'Bite.\nLeave.',
    ]);
  });

  test('two cards of one name are told apart in moves, and keep their name in the rules', async () => {
    const game = defineGame({
      name: 'Moles',
      cards: (await cardsOf('-same-name.csv')).cards,
      piles: { hand: 'hand', table: 'face up' },
      setup: (t) => t.deck.dealAll(t.hand),
      actions: (action) => ({
        play: action()
          .card('card', (t) => t.hand.where(({ name }) => name === 'Mole'))
          .do((t, { card }) => t.hand.move(card, t.table)),
      }),
      flow: ['play', 'play'],
    });
    expect(Match.start(game, 2, {}, new SeededChance(1)).legal(0).sort()).toEqual([
      'play Mole (blue)',
      'play Mole (red)',
    ]);
    expect(findFaults(game)).toEqual([]);
  });

  test('a game that read the count under its own heading still can', async () => {
    const { default: cards } = await import(moduleUrl(cardsModule(readCardsFile('name,qty\nMole,4'))));
    expect([cards, cards[0].qty]).toEqual([[{ name: 'Mole', copies: 4 }], 4]);
  });

  test.each([
    ['a failed formula', '<c r="B2" t="e"><f>1/0</f><v>#DIV/0!</v></c>', '#DIV/0!'],
    ['a formula that was never worked out', '<c r="B2"><f>2+2</f><v></v></c>', '#CALC!'],
  ])('in a workbook, %s is no empty cell', async (_what, cell, shown) => {
    const files = unzipSync(readFileSync(`${INPUTS}cards.xlsx`));
    const SHEET = 'xl/worksheets/sheet1.xml';
    files[SHEET] = strToU8(strFromU8(files[SHEET]).replace('<c r="B2" t="n"><v>4</v></c>', cell));
    expect((await readSheet(zipSync(files))).csv).toContain(`Mole,${shown},1,3`);
  });

  test('the command prints what was read, and names a sheet that is not there', async () => {
    const run = (...args) => runHere(['cards', ...args], INPUTS);
    expect(JSON.parse((await run('cards-section-row.csv', '--json')).stdout)).toMatchObject({
      cards: [{ name: 'Mole', copies: 4, strength: 1, acorns: 3 }, { name: 'Stoat' }],
      total: 6,
      skipped: [{ row: 3, why: expect.stringContaining('"Predators"') }],
      warnings: [],
    });
    expect(await run('cards.xlsx', '--sheet', 'Nope')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('no sheet'),
    });
  });
});

describe('an option from a file', () => {
  async function read(id, name, file) {
    const { options } = await loadBuiltInGame(id);
    const said = vi.spyOn(console, 'error').mockImplementation(() => {});
    try {
      const text = readOption(name, options[name], await readOptionFile(options, name, INPUTS + file));
      return { text, said: said.mock.calls.join('\n') };
    } finally {
      said.mockRestore();
    }
  }

  test('a sum is no friend, but a stored game that has such a friend keeps it', async () => {
    expect(await read('hyla', 'friends', 'hyla-sum-row.csv')).toEqual({
      text: 'name,points\nOtter,5\nWren,3',
      said: expect.stringContaining('Row 4 is left out'),
    });
    const stored = 'name,points\nOtter,5\nWren,3\nSum,8';
    expect(readOption('friends', (await loadBuiltInGame('hyla')).options.friends, stored)).toBe(stored);
  });

  test.each([
    ['excalibur-open-edge-rows.csv', 6],
    ['excalibur-open-top-row.csv', 4],
  ])('%s keeps its rows of empty cells', async (file, height) => {
    const rows = (await read('excalibur', 'map', file)).text.split('\n').filter((line) => /^[^#\s]+$/.test(line));
    expect([rows.length, rows[0]]).toEqual([height, '.'.repeat(12)]);
  });

  test.each([
    ['pixtag-template-spawn.tmj', 1, 1],
    ['pixtag-template-bottom-row.tmj', 1, 2],
    ['pixtag-object-alignment.tmj', 1, 1],
    ['pixtag-plain.tmx', 0, 0],
  ])('%s has its spawn point in column %i, row %i, with its templates or without', async (file, x, y) => {
    const { text, said } = await read('pixtag', 'map', file);
    expect([readTiled(text).spawns, said]).toEqual([[4 * y + x], '']);
    expect(readTiled(readFileSync(INPUTS + file, 'utf8')).spawns).toEqual([4 * y + x]);
  });

  test('a tree from a template is refused as a loose tile', async () => {
    await expect(read('pixtag', 'map', 'pixtag-template-tree.tmj')).rejects.toThrow('is a loose tile');
    expect(() => readTiled(readFileSync(`${INPUTS}pixtag-template-tree.tmj`, 'utf8'))).toThrow('a loose tile');
  });
});
