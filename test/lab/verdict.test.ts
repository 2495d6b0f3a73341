// A quick part of `npm run bench -- flaws`, and a strategy whose answer is known.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { argumentsFor, PLANTS, TACTICS, writePlanted } from '../../bench/lab/planted.ts';
import { makeFolder, runProgram } from '../support/server.ts';

const folder = makeFolder();
afterAll(() => rmSync(folder, { recursive: true }));

async function json(line) {
  const { code, stdout, stderr } = await runProgram(line);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

test('every plant still fits its gallery game', () => {
  for (const plant of [...PLANTS, ...TACTICS]) expect(() => writePlanted(folder, plant, 'flawed')).not.toThrow();
});

test('a report names a planted seat and a planted option first, and accuses no twin', {
  timeout: 180_000,
}, async () => {
  const [seat, option] = ['seat', 'option'].map((wanted) => PLANTS.find(({ kind }) => kind === wanted));
  const both = {
    ...seat,
    from: `${seat.from}|${option.from}`,
    flawed: `${seat.flawed}|${option.flawed}`,
    sound: `${seat.sound}|${option.sound}`,
  };
  async function flawsIn(version) {
    const line = argumentsFor(writePlanted(folder, both, version), both);
    const { findings } = await json(['report', '--flaws-only', ...line, '--games', '200']);
    return findings.flatMap(({ flaw }) => flaw ?? []);
  }
  expect(await flawsIn('flawed')).toEqual(['seat', 'option']);
  expect(await flawsIn('sound')).toEqual([]);
});

const PIG = `import { defineGame } from 'tablecloth';
export default defineGame({
  name: 'Pig',
  counters: { pot: 0, banked: { each: 0 } },
  actions: (action) => ({
    roll: action('').do((t) => {
      const die = t.roll(6);
      t.pot = die === 1 ? 0 : t.pot + die;
      if (die === 1) t.endTurn();
    }),
    bank: action('{me} banks.').do((t) => {
      t.banked += t.pot;
      t.pot = 0;
      t.endTurn();
    }),
  }),
  flow: { turns: ['roll', { repeat: { choose: ['roll', 'bank'] } }] },
  over: (t) => t.turns >= 200 || t.seats.some((seat) => t.of(seat).banked >= 100),
  score: (t, seat) => t.of(seat).banked,
});`;

test('strategy holds between 18 and 27 in Pig to 100', { timeout: 180_000 }, async () => {
  mkdirSync(join(folder, 'pig'));
  writeFileSync(join(folder, 'pig/game.ts'), PIG);
  const levels = ['easy', 'medium', 'hard'].flatMap((level) => ['--games-at', `${level}=0`]);
  const { rules } = await json([
    'strategy',
    join(folder, 'pig/game.ts'),
    ...'--json --threads 1 --games 2000'.split(' '),
    ...levels,
  ]);
  expect(rules).toEqual([expect.stringMatching(/^Roll while the pot is under (1[89]|2[0-7]); otherwise bank\.$/)]);
});
