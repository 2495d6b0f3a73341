import { cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { runHere } from '../support/commands.ts';
import { GALLERY_FOLDER } from '../support/gallery.ts';
import { runNode } from '../support/run.ts';
import { makeFolder, PROGRAM } from '../support/server.ts';
import { edit, tutorialCommands, writeTutorialFiles } from '../support/tutorial.ts';

const folder = makeFolder();
const run = (...args) => runHere(args, folder);
beforeAll(() => writeTutorialFiles(folder));
afterAll(() => rmSync(folder, { recursive: true }));

describe('the tutorial', () => {
  // Each has a process of its own, as a reader's would. The browser's tests run its `serve`.
  test.each(tutorialCommands.filter(([command]) => command !== 'serve').map((args) => [args.join(' '), args]))(
    'tablecloth %s',
    async (_line, args) => {
      // Each thread warms up by itself, so only `sweep` and `tune` keep theirs.
      const threads = ['simulate', 'report'].includes(args[0]) ? ['--threads', '1'] : [];
      const { code, stderr } = await runNode(folder, [PROGRAM, ...args, ...threads]);
      expect(code, stderr).toBe(0);
      if (!args.includes('--out')) return;
      const out = join(folder, args[args.indexOf('--out') + 1]);
      if (args[0] === 'export') expect(readFileSync(join(out, 'index.html'), 'utf8')).toContain('Acorns');
      else expect(readFileSync(out, 'utf8')).toContain(args[0] === 'print' ? '%PDF' : '<svg');
    },
  );

  test('an editor finds the types, and they catch a misspelt pile', async () => {
    const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
    cpSync(join(folder, 'pig/game.ts'), join(folder, 'acorns/pig.ts'));
    cpSync(join(folder, 'acorns/game.ts'), join(folder, 'acorns/wrong.ts'));
    edit(join(folder, 'acorns/wrong.ts'), 't.hand.isEmpty', 't.hnad.isEmpty');
    const { stdout } = await runNode(folder, [tsc, '--project', 'acorns']);
    expect(stdout.match(/^\S+\.ts/gm)).toEqual(['acorns/wrong.ts']);
    expect(stdout).toContain('hnad');
  });
});

describe('check', () => {
  async function checkWith(from, to, file = 'game.ts', command = 'check') {
    rmSync(join(folder, 'faulty'), { recursive: true, force: true });
    cpSync(new URL('../../templates/own-game', import.meta.url), join(folder, 'faulty'), { recursive: true });
    edit(join(folder, 'faulty', file), from, to);
    const { code, stdout, stderr } = await run(command, 'faulty/game.ts', '--games', '4');
    expect(stdout + stderr).not.toMatch(/^\s+at /m);
    return { code, said: stdout + stderr };
  }
  const DRAW = 't.deck.deal(t.hand);';

  test.each([
    [
      'a leak',
      DRAW,
      `${DRAW} t.say('{me} holds ' + (t.hand.top?.name ?? 'nothing'));`,
      /A secret leaks to .*1\. seat 0: play/s,
    ],
    ['a dead end', 't.hand.isEmpty', 'false', /no legal move/],
    [
      'a crash',
      DRAW,
      `${DRAW} if (card.name === 'Kit') card.nuts.length;`,
      /plays "play Kit", the rules crash.*game\.ts, line 23/,
    ],
    ['luck of its own', 't.giveTurn(winner)', 't.giveTurn(Math.random() < 0.5 ? 0 : 1)', /Take all luck/],
    ['a peek', '(t) => t.hand)', '(t) => t.of(t.next).hand)', /moves cannot depend on seat 1's hand/],
  ])('explains %s', async (_fault, from, to, explanation) => {
    const { code, said } = await checkWith(from, to);
    expect(said).toMatch(explanation);
    expect(code).toBe(1);
  });

  test.each([
    ['bad syntax', 'seats: [2, 4],', 'seats: [2, 4,', 'game.ts', /game\.ts, line \d+: Expected/],
    ['a misspelt part', 'flow:', 'flwo:', 'game.ts', /Did you mean "flow".*game\.ts, line 4/],
    ['no export', 'export default defineGame', 'export default 1; defineGame', 'game.ts', /export default defineGame/],
    ['a bad cell', 'Kit,5', 'Kit,many', 'cards.csv', /cards\.csv: Row 2: copies must be a number/],
  ])('refuses %s', async (_fault, from, to, file, explanation) => {
    const { code, said } = await checkWith(from, to, file);
    expect(said).toMatch(explanation);
    expect(code).toBe(2);
  });

  test.each([
    ['a dead end', 't.hand.isEmpty', 'false', /no legal move.*"play".*game\.ts, line 19/],
    ['a crash', DRAW, `${DRAW} card.nuts.length;`, /game\.ts, line 23/],
    [
      'a file name for cards',
      '  cards,',
      "  cards: 'cards.csv',",
      /import cards from '.\/cards.csv'.*game\.ts, line 4/,
    ],
  ])('simulate, too, names the line of %s', async (_fault, from, to, explanation) => {
    const { code, said } = await checkWith(from, to, 'game.ts', 'simulate');
    expect(said).toMatch(explanation);
    expect(code).toBe(2);
  });
});

test('loadGame takes a file', async () => {
  const lab = pathToFileURL(join(PROGRAM, '../lib/lab.js'));
  const script = `const { loadGame, simulate } = await import('${lab}');
    console.log(simulate(await loadGame('pig/game.ts'), { seats: ['random', 'random'], games: 7 }).games);`;
  expect((await runNode(folder, ['--input-type=module', '--eval', script])).stdout).toMatch(/^\D*7/);
});

test("each recipe is a passage of the gallery's game that it names", () => {
  const squeezed = (code) => code.replace(/\s+|,(?=\s*[)\]}])/g, '');
  const page = readFileSync(new URL('../../docs/recipes.md', import.meta.url), 'utf8');
  const recipes = [...page.matchAll(/^```ts\n\/\/ (\S+)\n(.*?)^```/gms)];
  expect(recipes).toHaveLength(page.match(/^```ts/gm).length);
  for (const [, name, code] of recipes) {
    const game = squeezed(readFileSync(join(GALLERY_FOLDER, name, 'game.ts'), 'utf8'));
    for (const passage of code.split('// …')) expect(game, name).toContain(squeezed(passage).replace(/,$/, ''));
  }
});

test('new never writes over what is there', async () => {
  writeFileSync(join(folder, 'notes'), 'mine');
  expect((await run('new', 'notes')).code).toBe(2);
  expect((await run('new', 'Mango')).code).toBe(2);
  expect([readFileSync(join(folder, 'notes'), 'utf8'), existsSync(join(folder, 'Mango'))]).toEqual(['mine', false]);
});

test('new works in a build without types, and leaves nothing behind when it fails', async () => {
  const root = join(PROGRAM, '../..');
  const copy = join(folder, 'install');
  cpSync(join(root, 'dist'), join(copy, 'dist'), {
    recursive: true,
    filter: (path) => !/dist.(types|site)$/.test(path),
  });
  cpSync(join(root, 'package.json'), join(copy, 'package.json'));
  for (const shared of ['node_modules', 'examples']) symlinkSync(join(root, shared), join(copy, shared), 'junction');
  const make = () => runNode(folder, [join(copy, 'dist/cli.js'), 'new', 'bare']);
  expect([(await make()).code, existsSync(join(folder, 'bare'))]).toEqual([2, false]);
  cpSync(join(root, 'templates'), join(copy, 'templates'), { recursive: true });
  expect(await make()).toMatchObject({ code: 0, stderr: expect.stringContaining('no types') });
  expect(existsSync(join(folder, 'bare/game.ts'))).toBe(true);
});

test('every command has help with an example', async () => {
  const commands = [...(await run('--help')).stdout.split('Commands:')[1].matchAll(/^ {2}([a-z-]+) /gm)].map(
    ([, name]) => name,
  );
  expect(commands).toEqual(expect.arrayContaining(['serve', 'games', 'simulate', 'solve', 'replay', 'new', 'check']));
  for (const command of commands.filter((name) => name !== 'help' && name !== 'tablecloth')) {
    const help = (await run(command, '--help')).stdout;
    expect(help).toContain(`Usage: tablecloth ${command} `);
    expect(help, command).toMatch(/Examples?:\n.*tablecloth /);
  }
});
