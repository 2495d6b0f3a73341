import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from 'vitest';
import { loadBuiltInGame } from '../../src/games/load.ts';
import { setupOf, untimed } from '../../src/lab/lab.fixture.ts';
import { recordOfGame } from '../../src/lab/run/sample.ts';
import { runHere } from '../support/commands.ts';
import { makeFolder, PROGRAM, runProgram, spawnChild } from '../support/server.ts';

const folder = makeFolder();
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

const run = (line, ...more) => runHere([...line.split(' '), ...more]);

async function json(line, ...more) {
  const { code, stdout, stderr } = await run(line, ...more, '--json');
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

test('games lists all twelve, with their seats and options', async () => {
  const games = await json('games');
  expect(games).toHaveLength(12);
  expect(games[0]).toMatchObject({ id: 'bugs', name: 'Bugs! Bugs! Bugs!', seats: [2, 4] });
  expect(games[0].options).toContainEqual(expect.objectContaining({ name: 'ants', default: 12 }));
});

describe('equilibrium', () => {
  test('solves a game under its house rules', async () => {
    const found = await json('equilibrium examples/games/goofspiel --set highestCard=3');
    expect(found.value).toBeCloseTo(0.5, 3);
    expect(Object.keys(found.exploitability)).toEqual(['random', 'easy', 'medium', 'hard']);
    expect(found.exploitability.hard).toBeLessThan(0.001);
  });

  test('refuses a large game, with the reason', async () => {
    expect(await run('equilibrium bugs')).toMatchObject({ code: 2, stderr: expect.stringContaining('too large') });
  });
});

describe('simulate', () => {
  test("seats a game's own bot, and gives each seat's score", async () => {
    const { seats } = await json(
      'simulate examples/games/deck-builder --seats big-money,random --games 10 --threads 1',
    );
    expect(seats[0].bot).toBe('bigMoney');
    expect(seats[0].score.low).toBeGreaterThan(seats[1].score.high);
  });

  test('gives the same result on one thread and on three', async () => {
    const line = 'simulate mango --seats easy,random,random --games 300 --seed 5 --rotate --set jokers=on';
    const alone = await json(line, '--threads', '1');
    expect(alone).toMatchObject({ games: 300, seats: [{ bot: 'easy' }, { bot: 'random' }, { bot: 'random' }] });
    expect(untimed(await json(line, '--threads', '3'))).toEqual(untimed(alone));
  });

  test('reads a board however it was saved', async () => {
    const board = 'S.H.EE.H.EEF\r\n';
    const files = [board, `\uFEFF${board}`, Buffer.from(`\uFEFF${board}`, 'utf16le')];
    const movesWith = async (...flags) => (await json('simulate hyla --games 20 --threads 1', ...flags)).moves;
    const moves = await Promise.all(
      files.map((file, nth) => movesWith('--set', `board=@${saved(`${nth}.txt`, file)}`)),
    );
    expect(new Set(moves).size).toBe(1);
    expect(moves[0]).toBeLessThan((await movesWith()) / 2);
  });

  test('keeps its results when it is interrupted', async () => {
    const child = spawnChild(process.execPath, [PROGRAM, ...'simulate bugs --games 1e9 --threads 2 --json'.split(' ')]);
    const [output, exit] = [text(child.stdout), once(child, 'exit')];
    await once(child.stderr, 'data');
    child.kill('SIGINT');
    expect(JSON.parse(await output).games).toBeGreaterThan(0);
    expect((await exit)[0]).toBe(130);
  });
});

test('replay gives the payoffs of a whole record, none for a part, and the place of a fault', async () => {
  const bugs = await loadBuiltInGame('bugs');
  const record = recordOfGame(bugs, setupOf(bugs, ['hard', 'easy']), 0);
  const withSteps = (steps) => saved('record.json', `\uFEFF${JSON.stringify({ ...record, steps })}`);
  const whole = await json('replay', withSteps(record.steps));
  expect(whole).toMatchObject({ game: 'bugs', moves: record.steps.length, over: true });
  expect(whole.payoffs.toSorted()).toEqual([0, 1]);
  expect(await json('replay', withSteps(record.steps.slice(0, 3)))).toEqual({
    game: 'bugs',
    moves: 3,
    over: false,
    payoffs: null,
  });
  expect(await run('replay', withSteps([{ seat: 0, move: 'stop' }]))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('step 1'),
  });
});

test('report, sweep and tune write their files, and print what simulate does', async () => {
  const [page, csv] = [join(folder, 'page.html'), join(folder, 'sweep.csv')];
  const lines = [
    ['report bugs --games 30 --site https://games.example/club', 'https://games.example/club/replay#r='],
    [`sweep bugs --vary ants=0,6 --vary gentle --games 50 --threads 1 --csv ${csv}`, '/new/bugs?gentle=on&amp;ants=6'],
    ['tune bugs --aim length=40 --vary bugs --games 100 --threads 1', '/new/bugs?bugs='],
  ];
  for (const [line, link] of lines) {
    expect(Object.keys(await json(line, '--out', page))).toEqual(
      expect.arrayContaining(['games', 'moves', 'seconds', 'seats', 'measures']),
    );
    expect(readFileSync(page, 'utf8')).toContain(link);
  }
  expect(readFileSync(csv, 'utf8').trim().split('\r\n')).toHaveLength(5);
});

test('a misspelt name in a strategy is warned of, and a right one is not', async () => {
  const warnings = async (move, number) => {
    const rules = [{ do: 'prefer', move, ...(number && { when: { number, is: 'under', value: 3 } }) }];
    const file = saved('slip.json', JSON.stringify({ format: 1, game: 'bugs', rules }));
    return (await run('simulate bugs --games 10 --threads 1 --seats', `@${file},easy`)).stderr;
  };
  expect(await warnings('draw')).not.toContain('Warning');
  expect(await warnings('Drw', 'luck')).toMatch(/"Drw".*\n.*"luck"/);
});

test('strategy finds shedding and going out in Red and Black, and its file takes a seat', async () => {
  const file = join(folder, 'my way.json');
  const found = await json('strategy red-black --games 600 --games-at hard=0 --threads 1 --out', file);
  expect(found.rules.join(' ')).toMatch(/discard.*\bout\b|\bout\b.*discard/i);
  expect(found.against.map(({ bot, games }) => [bot, games])).toEqual([
    ['random', 600],
    ['easy', 600],
    ['medium', 600],
    ['hard', 0],
  ]);
  const { seats } = await json('simulate red-black --rotate --games 2000 --threads 1 --seats', `@${file},easy`);
  expect(seats[0].bot).toBe('strategy');
  expect(seats[0].low).toBeGreaterThan(0.55);
  expect((await run('simulate bugs --seats', `@${file},easy`)).stderr).toContain('is for the game "red-black"');
});

test('a refusal ends a process that was given threads, with 2', async () => {
  expect(await runProgram('strategy pixtag --threads 2'.split(' '))).toMatchObject({ code: 2, stdout: '' });
});

test.each([
  ['simulate bgus', 'Did you mean "bugs"?'],
  ['simulate bugs --seats hard,radnom', 'Did you mean "random"?'],
  ['simulate bugs --seats hard', 'takes 2 to 4 seats'],
  ['simulate bugs --set antz=3', 'Did you mean "ants"?'],
  ['simulate bugs --set ants', 'name=value'],
  ['simulate bugs --games 0', '--games takes a whole number'],
  ['simulate hyla --set board=@no-such-board.txt', 'no such file'],
  ['replay no-such-record.json', 'no such file'],
  ['report bugs --out no-such-folder/report.html', 'Cannot write'],
  ['sweep bugs', '--vary'],
  ['tune bugs --aim mostBugs=50% --threads 1', 'not a share'],
  ['tune hack --aim consequence=150% --threads 1', 'from 0% to 100%'],
  ['strategy pixtag --threads 1', 'real time'],
  ['simulate bugs --seats @package.json,easy', 'not a strategy'],
  ['sweep bugs --vary ants --measure lenght', 'Did you mean "length"?'],
  ['tune bugs --aim evn --threads 1', 'Did you mean "even"?'],
])('%s exits with 2 and says why', async (line, message) => {
  const { code, stdout, stderr } = await run(line);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});
