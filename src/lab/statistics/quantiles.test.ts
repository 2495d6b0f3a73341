import { expect, test } from 'vitest';
import { studentT, zAmong } from './quantiles.ts';

// The standard table of t, for upper tails of 0.025, 0.005 and 0.001: those of 1, 5 and 25 comparisons.
test.each([
  [1, 12.706, 63.657, 318.309],
  [2, 4.303, 9.925, 22.327],
  [3, 3.182, 5.841, 10.215],
  [4, 2.776, 4.604, 7.173],
  [5, 2.571, 4.032, 5.893],
  [10, 2.228, 3.169, 4.144],
  [30, 2.042, 2.75, 3.385],
  [100, 1.984, 2.626, 3.174],
  [1e6, 1.96, 2.576, 3.09],
  [2 ** 31, 1.96, 2.576, 3.09],
])('t with %d degrees of freedom agrees with the table', (freedom, ...table) => {
  const found = [1, 5, 25].map((comparisons) => studentT(zAmong(comparisons), freedom));
  expect(found).toEqual(table.map((value) => expect.closeTo(value, 3)));
});

test('far in the tail, t agrees with its exact forms for one and two degrees of freedom', () => {
  const comparisons = (400 * 399) / 2;
  const tail = 0.025 / comparisons;
  expect(studentT(zAmong(comparisons), 1) * Math.tan(Math.PI * tail)).toBeCloseTo(1, 6);
  expect((studentT(zAmong(comparisons), 2) * Math.sqrt(2 * tail * (1 - tail))) / (1 - 2 * tail)).toBeCloseTo(1, 6);
});
