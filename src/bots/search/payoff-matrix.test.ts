import { expect, test } from 'vitest';
import { solveMatrix } from './payoff-matrix.ts';

const closeTo = (values, digits) => values.map((value) => expect.closeTo(value, digits));

test('a matrix is solved to its known mix', () => {
  // Rock, paper and scissors, where rock's win counts double. The last row is worse than the first.
  const mine = [0, -1, 2, 1, 0, -1, -2, 1, 0, -1, -2, 1];
  const starts = [4, 3].map((count) => new Array(count).fill(1));
  expect(solveMatrix([mine, mine.map((worth) => -worth)], starts)).toEqual(closeTo([0.25, 0.5, 0.25, 0], 2));
});
