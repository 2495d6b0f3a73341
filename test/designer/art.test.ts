import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { importCards } from '../../src/cli/own-game/cards-import.ts';
import { writeArtGame } from '../support/art-game.ts';
import { runHere } from '../support/commands.ts';
import { makeFolder, startServer } from '../support/server.ts';

const folder = makeFolder();
afterAll(() => rmSync(folder, { recursive: true }));

test('pictures are found in a folder of any letter case, and one that is cut short is named', async () => {
  const game = writeArtGame(join(folder, 'game'));
  renameSync(join(folder, 'game/art'), join(folder, 'game/Art'));
  writeFileSync(join(folder, 'game/missing.png'), Buffer.from('\x89PNG\r\n\x1a\n\0\0', 'latin1'));
  const { code, stderr } = await runHere(['print', game, '--out', 'out.pdf'], folder);
  expect([code, stderr.trim()]).toEqual([0, 'The picture "missing.png" is not a whole PNG, JPEG or SVG file.']);
});

test('a served game is built again when a picture in its art folder is saved', async () => {
  const server = await startServer({ args: ['--game', writeArtGame(join(folder, 'served'))] });
  try {
    writeFileSync(join(folder, 'served/art/turtle.svg'), '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>');
    await expect.poll(() => server.log, { timeout: 45_000 }).toContain('built again');
  } finally {
    await server.stop();
  }
});

test('pictures inside a workbook are not dropped in silence, and a wrong sheet says how to choose another', async () => {
  const files = unzipSync(readFileSync(new URL('../inputs/cards.xlsx', import.meta.url)));
  const path = join(folder, 'cards.xlsx');
  writeFileSync(path, zipSync({ ...files, 'xl/media/image1.png': strToU8('') }));
  expect((await importCards(path)).warnings).toEqual([expect.stringContaining('Pictures inside a workbook')]);
  const addTo = (name, end, more) => {
    files[name] = strToU8(strFromU8(files[name]).replace(end, more + end));
  };
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  addTo('xl/workbook.xml', '</sheets>', `<sheet xmlns:r="${type}" name="Spare" sheetId="9" r:id="spare"/>`);
  const link = `<Relationship Id="spare" Type="${type}/worksheet" Target="worksheets/spare.xml"/>`;
  addTo('xl/_rels/workbook.xml.rels', '</Relationships>', link);
  writeFileSync(path, zipSync({ ...files, 'xl/worksheets/spare.xml': files['xl/worksheets/sheet1.xml'] }));
  await expect(importCards(path, { name: 'Beast' })).rejects.toThrow("with { sheet: 'Spare' }");
});
