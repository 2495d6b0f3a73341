import { expect, test } from 'vitest';
import { defineNotation, oneOf, wholeNumber } from './notation.ts';

const { write, read } = defineNotation([
  { word: 'give up', move: 0, also: ['resign'] },
  { word: 'slap', first: 11, argument: oneOf(['left', 'right']) },
  { word: 'bid', first: 1, argument: wholeNumber(5, 14) },
  { first: 1, argument: wholeNumber(5, 14) },
]);

test('each move is written in its first form', () => {
  expect([0, 1, 10, 11, 12].map((move) => write(move))).toEqual([
    'give up',
    'bid 5',
    'bid 14',
    'slap left',
    'slap right',
  ]);
});

test('every form is read, in any letter case', () => {
  expect(['Give Up', 'RESIGN', 'bid 14', '7', 'SLAP Right'].map((text) => read(text))).toEqual([0, 0, 10, 3, 12]);
});

test.each(['bid 4', 'bid 15', 'bid', 'bid 5.5', 'slap up', 'bidding 5', 'constructor', ''])('%j is no move', (text) => {
  expect(read(text)).toBeUndefined();
});
