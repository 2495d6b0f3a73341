import { expect, test } from 'vitest';
import { fraction, SeededChance } from '../../engine/chance.ts';
import { Regression } from '../policy/regression.ts';
import { Payoffs, solveMatrix } from './payoff-matrix.ts';

const closeTo = (values, digits) => values.map((value) => expect.closeTo(value, digits));

test('a matrix is solved to its known mix', () => {
  // Rock, paper and scissors, where rock's win counts double. The last row is worse than the first.
  const mine = [0, -1, 2, 1, 0, -1, -2, 1, 0, -1, -2, 1];
  const starts = [4, 3].map((count) => new Array(count).fill(1));
  expect(solveMatrix([mine, mine.map((worth) => -worth)], starts)).toEqual(closeTo([0.25, 0.5, 0.25, 0], 2));
});

test('playouts correct a forecast where they clearly differ, and their noise does not', () => {
  const chance = new SeededChance(1);
  const forecasts = Array.from({ length: 64 }, (_, at) => at % 5);
  const estimated = (error) => {
    const payoffs = new Payoffs(8);
    for (let sweep = 0; sweep < 20; sweep++) {
      payoffs.add(
        forecasts,
        forecasts.map((forecast, at) => forecast + error(at) + fraction(chance) - 0.5),
      );
    }
    return payoffs.estimates();
  };
  const ofRow = (at) => (at < 32 ? 3 : -3);
  expect(estimated(() => 0)).toEqual(closeTo(forecasts, 6));
  expect(estimated(ofRow)).toEqual(
    closeTo(
      forecasts.map((forecast, at) => forecast + ofRow(at)),
      0,
    ),
  );
});

test('a regression finds exact weights, and shares one between inputs that are the same', () => {
  const chance = new SeededChance(1);
  const fit = new Regression(4);
  for (let count = 1; count < 50; count++) {
    const [a, b] = [chance.below(9), chance.below(9)];
    fit.add(Float64Array.of(a, b, b, 0), 3 * a - 4 * b + 5, count);
  }
  expect([...fit.solve()]).toEqual(closeTo([3, -2, -2, 0, 5], 2));
});
