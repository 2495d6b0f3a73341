import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chooseInSecret, endGame, markDone, newOpen, passTurn, startRace } from './turns.ts';

test('a new game waits for seat 0', () => {
  const expected = { options: {}, seats: 3, mode: 'turn', acting: 0b001, timer: 0, sticks: 21 };
  expect(newOpen(3, {}, { sticks: 21 })).toEqual(expected);
});

test('a secret choice is done when its last seat is', () => {
  const open = newOpen(3, {}, {});
  chooseInSecret(open, 0b101, 900);
  expect(markDone(open, 2)).toBe(false);
  expect(open).toMatchObject({ mode: 'secret', acting: 0b001, timer: 900 });
  expect(markDone(open, 0)).toBe(true);
});

test.each([
  [(open) => passTurn(open, 1), { mode: 'turn', acting: 0b010 }],
  [endGame, { mode: 'over', acting: 0 }],
])('no clock runs on after a race', (next, expected) => {
  const open = newOpen(3, {}, {});
  startRace(open, 3000);
  next(open);
  expect(open).toMatchObject({ ...expected, timer: 0 });
});

test("no game's rules set the mode or the acting seats by hand", () => {
  const games = join(import.meta.dirname, '../games');
  const sources = readdirSync(games, { recursive: true }).filter((file) => /(?<!\.test|\.fixture)\.ts$/.test(file));
  const byHand = /\.(mode|acting) [&|]?= |\bacting: /;
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.filter((file) => byHand.test(readFileSync(join(games, file), 'utf8')))).toEqual([]);
});
