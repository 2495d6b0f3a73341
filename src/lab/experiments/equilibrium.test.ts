import { expect, test } from 'vitest';
import hearts from '../../../examples/games/hearts/game.ts';
import hex from '../../../examples/games/hex/game.ts';
import kuhn from '../../../examples/games/kuhn-poker/game.ts';
import leduc from '../../../examples/games/leduc-poker/game.ts';
import auction from '../../../examples/games/sealed-auction/game.ts';
import { bluff, fingers, pig } from '../../bots/designs.fixture.ts';
import { matrixGame, nim } from '../../bots/toys.fixture.ts';
import { checkedOptions } from '../../engine/setup.ts';
import { findEquilibrium } from './equilibrium.ts';

const solved = (game, given = {}, seats = 2) => findEquilibrium(game, seats, checkedOptions(game, seats, given));

test.each([
  ['Kuhn', kuhn, -1 / 18, 0.4583, 12],
  ['Leduc', leduc, -0.0856, 2.3736, 288],
])('%s poker has its published value, and uniform play its exploitability', (_, game, value, uniform, sets) => {
  const found = solved(game);
  const { random, easy, medium, hard } = found.exploitability;
  expect(found.value).toBeCloseTo(value, 4);
  expect(found.informationSets).toBe(sets);
  expect(random).toBeCloseTo(uniform, 4);
  expect(hard).toBeLessThan(0.001);
  expect([random, easy, medium, hard].sort((a, b) => b - a)).toEqual([random, easy, medium, hard]);
});

test.each([
  ['a bluff of 1', bluff, { bet: 1 }, 1 / 3],
  ['a bluff of 6', bluff, { bet: 6 }, 3 / 4],
  ['secret moves at once', fingers, {}, 1 / 7],
  ['an auction of one lot, where both bid all', auction, { lots: 1 }, 0.5],
  ['a won Nim', nim, { sticks: 10 }, 1],
  ['a lost Nim', nim, { sticks: 12 }, 0],
  [
    'a matrix on the whole contract',
    matrixGame([
      [1, 0],
      [0.25, 0.5],
    ]),
    {},
    0.4,
  ],
])('%s has the value that is worked out by hand', (_, game, given, value) => {
  const found = solved(game, given);
  expect(found.value).toBeCloseTo(value, 3);
  expect(found.exploitability.hard).toBeLessThan(0.001);
});

test("a game's own bot is measured by asking it", () => {
  // Whoever always shows one finger loses 1 as the first seat, and 3 as the second.
  const found = solved({ ...fingers, bots: { one: { choose: (view) => fingers.read('show 1', view) } } });
  expect(found.exploitability.one).toBeCloseTo((1 + 3) / 2, 6);
});

test.each([
  [hex, 2, 'too large'],
  [pig(), 2, 'too large'],
  [hearts, 4, 'two seats'],
  [{ ...fingers, score: (state) => fingers.score(state, 0) }, 2, 'not zero-sum'],
])('refuses with the reason, %#', (game, seats, reason) => {
  expect(() => solved(game, {}, seats)).toThrow(reason);
});
