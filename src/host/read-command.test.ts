import { expect, test } from 'vitest';
import { readLine } from './read-command.ts';

test('a line is measured once its accents have joined their letters', () => {
  expect(readLine('A name', 'e\u0301'.repeat(5), 5)).toBe('ééééé');
  expect(readLine('A name', `\u03B1\u0314\u0342\u0345${'\u0350'.repeat(4)}`, 5)).toHaveLength(5);
  expect(() => readLine('A name', `a${'\u0301\u0316'.repeat(10)}`, 5)).toThrow('at most 5 characters');
});
