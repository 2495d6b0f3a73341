// `own-game-1` holds a game file as the first release's `new` wrote it, and a record that the first release made of it.
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { findFaults } from '../../src/engine/conformance/index.ts';
import { runHere } from '../support/commands.ts';
import { buildGame } from '../support/gallery.ts';
import { makeFolder, startServer } from '../support/server.ts';
import { edit } from '../support/tutorial.ts';

const folder = makeFolder();
afterAll(() => rmSync(folder, { recursive: true }));
for (const name of ['same', 'changed'])
  cpSync(new URL('own-game-1', import.meta.url), join(folder, name), { recursive: true });
edit(join(folder, 'changed/game.ts'), "'acorns')", "'strength')");
const RECORD = join(folder, 'same/record.data.json');
const replay = (name) => runHere(['replay', RECORD, '--game', `${name}/game.ts`], folder);

test('the file runs unchanged', async () => {
  expect(findFaults(await buildGame(join(folder, 'same')), { games: 2 })).toEqual([]);
});

test('the record replays with its file, and not with a changed one', async () => {
  expect((await replay('same')).stdout).toContain('The scores: Seat 0 16, Seat 1 14 and Seat 2 0.');
  expect(await replay('changed')).toMatchObject({ code: 2, stderr: expect.stringContaining('This needs version') });
});

test("the rules' part of a version stays the same from one release to the next", async () => {
  const [same, changed] = await Promise.all(['same', 'changed'].map((name) => buildGame(join(folder, name))));
  expect(same.version).toMatch(/^0cfebd7a4507-\w{6}$/);
  expect(changed.version).not.toContain('0cfebd7a4507');
});

test('a new site gives a page the rules of that record, and of one from another build', async () => {
  const server = await startServer({ args: ['--game', join(folder, 'same/game.ts')] });
  try {
    const { version } = JSON.parse(readFileSync(RECORD, 'utf8'));
    const asked = [version, '0cfebd7a4507-000000', '111111111111-000000'];
    const answers = await Promise.all(asked.map((one) => fetch(new URL(`own/acorns/${one}/rules.js`, server.url))));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 404]);
  } finally {
    await server.stop();
  }
});
