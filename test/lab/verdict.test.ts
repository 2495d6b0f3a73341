// A quick part of `npm run bench -- flaws`, and a strategy whose answer is known.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { argumentsFor, PLANTS, TACTICS, writePlanted } from '../../bench/lab/planted.ts';
import { runHere } from '../support/commands.ts';
import { makeFolder } from '../support/server.ts';

const folder = makeFolder();
afterAll(() => rmSync(folder, { recursive: true }));

async function json(line) {
  const { code, stdout, stderr } = await runHere(line);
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

const RING = `import { defineGame } from 'tablecloth';
const BERRIES = [3, 0, 5, 1, 4, 0, 2, 6, 1, 3, 0, 5, 2];
export default defineGame({
  name: 'Ring',
  seats: 2,
  options: { nap: { kind: 'number', label: 'Berries for a nap', default: 3, min: 0, max: 12 } },
  counters: { pawn: 0, berries: { each: 0 } },
  setup(t) { t.pawn = t.roll(13) - 1; },
  actions: (action) => ({
    walk: action('{me} walks {steps}.').choose('steps', () => [1, 2, 3]).do((t, { steps }) => {
      t.pawn = (t.pawn + steps) % 13;
      t.berries += BERRIES[t.pawn] + t.roll(6);
    }),
    nap: action('{me} naps.').do((t) => { t.berries += t.options.nap + t.roll(6); }),
  }),
  flow: { rounds: { eachSeat: { choose: ['walk', 'nap'] } }, times: 4 },
  score: (t, seat) => t.of(seat).berries,
});`;

function onRing(command, flags) {
  mkdirSync(join(folder, 'ring'), { recursive: true });
  writeFileSync(join(folder, 'ring/game.ts'), RING);
  return json([command, join(folder, 'ring/game.ts'), '--json', '--threads', '1', ...flags]);
}

const QUICK_LEVELS = ['--games-at', 'medium=0', '--games-at', 'hard=0'];

test('a late leader who has only had one more turn is no sign that the end decides', { timeout: 90_000 }, async () => {
  const { findings } = await onRing('report', ['--flaws-only', '--games', '600', ...QUICK_LEVELS]);
  expect(findings.flatMap(({ flaw }) => flaw ?? [])).toEqual([]);
});

test('the mend of a skipped move shows what the move is worth before and after', { timeout: 90_000 }, async () => {
  const { findings } = await onRing('report', ['--set', 'nap=8', '--games', '200', ...QUICK_LEVELS]);
  const { before, after } = findings.find(({ flaw }) => flaw === 'skipped').mending.mend;
  expect(before).toMatch(/worse when forced/);
  expect(after).toMatch(/better when forced/);
});

test('a rule about a number that the table lacks does nothing, nor does its otherwise', async () => {
  async function seatsUnder(rules) {
    const file = join(folder, 'strategy.json');
    writeFileSync(file, JSON.stringify({ format: 1, game: 'ring', rules }));
    return (await onRing('simulate', ['--set', 'nap=8', '--games', '100', '--seats', `@${file},random`])).seats;
  }
  const when = { number: 'no such number', is: 'under', value: 99 };
  const without = await seatsUnder([]);
  expect(without).toHaveLength(2);
  expect(await seatsUnder([{ do: 'prefer', move: 'walk', when, otherwise: { do: 'prefer', move: 'nap' } }])).toEqual(
    without,
  );
}, 90_000);
