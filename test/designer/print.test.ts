import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { writeArtGame } from '../support/art-game.ts';
import { runHere } from '../support/commands.ts';
import { GALLERY_FOLDER } from '../support/gallery.ts';
import { makeFolder } from '../support/server.ts';
import { edit } from '../support/tutorial.ts';

const folder = makeFolder();
afterAll(() => rmSync(folder, { recursive: true }));
const ART_GAME = writeArtGame(join(folder, 'art'));
const run = (...args) => runHere(args, folder);
const MM = 72 / 25.4;

/** The PDF's text, and the drawing commands of each page. */
async function print(game, ...flags) {
  const { code, stdout, stderr } = await run('print', game, '--out', 'out.pdf', '--json', ...flags);
  expect(code, stderr).toBe(0);
  const file = readFileSync(join(folder, 'out.pdf'), 'latin1');
  const pages = [...file.matchAll(/\/Contents (\d+) 0 R/g)].map(([, number]) => {
    const start = file.indexOf('stream\n', file.indexOf(`\n${number} 0 obj`)) + 7;
    return String(inflateSync(Buffer.from(file.slice(start, file.indexOf('\nendstream', start)), 'latin1')));
  });
  expect(JSON.parse(stdout)).toEqual({ pages: pages.length });
  return { file, pages };
}

/** The outermost clipping boxes of a sheet of cards, in millimetres by the page's own scale. */
function cardsOn(page) {
  const scale = Number(/^([\d.]+) 0 0 \1 0 0 cm$/m.exec(page)[1]) / MM;
  const boxes = [...page.matchAll(/^(\S+) (\S+) (\S+) (\S+) re\nW n\n1 0 0 1 \1 \2 cm$/gm)];
  return boxes.map((box) => box.slice(1).map((number) => Math.round(100 * scale * number) / 100));
}

test.each([
  ['a4', 210, 297],
  ['Letter', 215.9, 279.4],
])('on %s a card is 63 by 88 mm, and its back lies behind it', async (paper, width, height) => {
  const { file, pages } = await print(ART_GAME, '--paper', paper);
  const [, ...size] = /\/MediaBox \[0 0 (\S+) (\S+)\]/.exec(file);
  expect(size.map((points) => Math.round((10 * points) / MM) / 10)).toEqual([width, height]);
  // Ten cards, so the second sheet has one, which is where a mirror shows.
  const [faces, backs] = [pages[2], pages[3]].map(cardsOn);
  expect([cardsOn(pages[0]).length, faces.length]).toEqual([9, 1]);
  expect(faces[0].slice(2)).toEqual([63, 88]);
  expect(backs[0][0]).toBeCloseTo(width - faces[0][0] - 63);
  expect(backs[0].slice(1)).toEqual(faces[0].slice(1));
});

test('low ink leaves out the art, and backs can be left out', async () => {
  const pictures = ({ pages }) => pages[0].match(/ Do$/gm).length;
  const [full, spare] = [await print(ART_GAME), await print(ART_GAME, '--low-ink', '--no-backs')];
  // Four cards have an icon that is a picture, and eight have art.
  expect([pictures(full), pictures(spare), full.pages.length, spare.pages.length]).toEqual([12, 4, 5, 3]);
});

test.each([
  ['bugs', ['--set', 'bugs=3', '--set', 'ants=3'], 3],
  ['hyla', ['--no-backs'], 13],
  ['battle-bugs', [], 7],
  ['mango', [], 1],
  ['red-black', ['--paper', 'letter'], 1],
  ...['hack', 'chase', 'sneak', 'search', 'codebreaker'].map((id) => [id, [], 2]),
  [join(GALLERY_FOLDER, 'hex'), [], 4],
])('%s prints', async (game, flags, count) => {
  expect((await print(game, ...flags)).pages).toHaveLength(count);
});

test("Excalibur's map has squares on paper, and none with the ruler", async () => {
  async function lines(...flags) {
    const { pages } = await print('excalibur', ...flags);
    expect(pages).toHaveLength(9);
    return pages[0].match(/ l$/gm).length;
  }
  // The map is 40 by 28, and most of it is open ground.
  expect((await lines()) - (await lines('--set', 'ground=ruler'))).toBeGreaterThan(1500);
});

test('a letter that the fonts lack is named, and so is a game that cannot be printed', async () => {
  const game = writeArtGame(join(folder, 'turtle'));
  edit(join(folder, 'turtle/cards.csv'), 'Żółw', '亀');
  expect(await run('print', game, '--out', 'no.pdf')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('lack "亀"'),
  });
  expect((await run('export', game, '--to', 'tts', '--out', 'no')).stderr).toContain('lack "亀"');
  expect(await run('print', 'pixtag', '--out', 'no.pdf')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('real time'),
  });
});

test("Tabletop Simulator's object names each card's place on a sheet of that size", async () => {
  const { stdout } = await run(
    'export',
    'hyla',
    '--to',
    'tts',
    '--out',
    'tts',
    '--url',
    'https://example.org/cards',
    '--json',
  );
  expect(JSON.parse(stdout).files).toEqual(['hyla-back-1.png', 'hyla-faces-1.png', 'hyla-faces-2.png', 'hyla.json']);
  const [deck] = JSON.parse(readFileSync(join(folder, 'tts/hyla.json'), 'utf8')).ObjectStates;
  expect([deck.DeckIDs.length, deck.DeckIDs[69], deck.DeckIDs[70]]).toEqual([72, 169, 200]);
  expect(deck.ContainedObjects.map(({ CardID }) => CardID)).toEqual(deck.DeckIDs);
  expect(deck.CustomDeck[1]).toMatchObject({
    FaceURL: 'https://example.org/cards/hyla-faces-1.png',
    NumWidth: 10,
    NumHeight: 7,
    BackIsHidden: true,
  });
  const png = readFileSync(join(folder, 'tts/hyla-faces-1.png'));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([4080, 3989]);
});
