import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { runNode } from '../support/run.ts';
import { makeFolder, PROGRAM } from '../support/server.ts';
import { edit, tutorialCommands, writeTutorialFiles } from '../support/tutorial.ts';

const folder = makeFolder();
const run = (...args) => runNode(folder, [PROGRAM, ...args]);
beforeAll(() => writeTutorialFiles(folder));
afterAll(() => rmSync(folder, { recursive: true }));

describe('the tutorial', () => {
  // The browser's tests run its `serve`.
  test.each(tutorialCommands.filter(([command]) => command !== 'serve').map((args) => [args.join(' '), args]))(
    'tablecloth %s',
    async (_line, args) => {
      const { code, stderr } = await run(...args);
      expect(code, stderr).toBe(0);
      if (args.includes('--out'))
        expect(readFileSync(join(folder, args[args.indexOf('--out') + 1]), 'utf8')).toContain('<svg');
    },
  );

  test('an editor finds the types, and they catch a misspelt pile', async () => {
    const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
    cpSync(join(folder, 'pig/game.ts'), join(folder, 'acorns/pig.ts'));
    cpSync(join(folder, 'acorns/game.ts'), join(folder, 'acorns/wrong.ts'));
    edit(join(folder, 'acorns/wrong.ts'), 'table.hand.count', 'table.hnad.count');
    const { stdout } = await runNode(folder, [tsc, '--project', 'acorns']);
    expect(stdout.match(/^\S+\.ts/gm)).toEqual(['acorns/wrong.ts']);
    expect(stdout).toContain('hnad');
  });
});

describe('check', () => {
  async function checkWith(from, to, file = 'game.ts') {
    rmSync(join(folder, 'faulty'), { recursive: true, force: true });
    cpSync(new URL('../../templates/own-game', import.meta.url), join(folder, 'faulty'), { recursive: true });
    edit(join(folder, 'faulty', file), from, to);
    const { code, stdout, stderr } = await run('check', 'faulty/game.ts', '--games', '4');
    expect(stdout + stderr).not.toMatch(/^\s+at /m);
    return { code, said: stdout + stderr };
  }
  const DRAW = 'table.deck.deal(table.hand);';

  test.each([
    [
      'a leak',
      DRAW,
      `${DRAW} table.say('{me} holds ' + table.hand.top?.name);`,
      /A secret leaks to .*1\. seat 0: play/s,
    ],
    ['a dead end', 'table.hand.count === 0', 'false', /no legal move/],
    [
      'a crash',
      DRAW,
      `${DRAW} if (card.name === 'Kit') card.nuts.length;`,
      /plays "play Kit", the rules crash.*game\.ts, line 23/,
    ],
    ['luck of its own', 'table.giveTurn(winner)', 'table.giveTurn(Math.random() < 0.5 ? 0 : 1)', /Take all luck/],
    ['a peek', 'of table.hand.cards', 'of table.of(table.next).hand.cards', /moves cannot depend on seat 1's hand/],
  ])('explains %s', async (_fault, from, to, explanation) => {
    const { code, said } = await checkWith(from, to);
    expect(said).toMatch(explanation);
    expect(code).toBe(1);
  });

  test.each([
    ['bad syntax', 'seats: [2, 4],', 'seats: [2, 4,', 'game.ts', /game\.ts, line \d+: Expected/],
    ['a misspelt part', 'setup(table)', 'setpu(table)', 'game.ts', /Did you mean "setup"/],
    ['no export', 'export default defineGame', 'export default 1; defineGame', 'game.ts', /export default defineGame/],
    ['a bad cell', 'Kit,5', 'Kit,many', 'cards.csv', /cards\.csv: Row 2: copies must be a number/],
  ])('refuses %s', async (_fault, from, to, file, explanation) => {
    const { code, said } = await checkWith(from, to, file);
    expect(said).toMatch(explanation);
    expect(code).toBe(2);
  });
});

test('new never writes over what is there', async () => {
  writeFileSync(join(folder, 'notes'), 'mine');
  expect((await run('new', 'notes')).code).toBe(2);
  expect((await run('new', 'Mango')).code).toBe(2);
  expect([readFileSync(join(folder, 'notes'), 'utf8'), existsSync(join(folder, 'Mango'))]).toEqual(['mine', false]);
});

test('every command has help with an example', async () => {
  const commands = [...(await run('--help')).stdout.split('Commands:')[1].matchAll(/^ {2}([a-z-]+) /gm)].map(
    ([, name]) => name,
  );
  expect(commands).toEqual(expect.arrayContaining(['serve', 'games', 'simulate', 'solve', 'replay', 'new', 'check']));
  for (const command of commands.filter((name) => name !== 'help' && name !== 'tablecloth')) {
    expect((await run(command, '--help')).stdout, command).toMatch(/Examples?:\n.*tablecloth /);
  }
});
