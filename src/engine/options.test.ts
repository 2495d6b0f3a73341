import { expect, test } from 'vitest';
import { quote } from './errors.ts';
import { readOptions } from './options.ts';

const specs = {
  fast: { kind: 'flag', label: '', default: false },
  size: { kind: 'number', label: '', default: 1, min: 0, max: 9, fractions: true },
  marks: { kind: 'steps', label: '', default: [1, 2], min: 0, max: 9 },
  side: { kind: 'choice', label: '', default: 'left', choices: [{ value: 'left', label: '' }] },
};

test('numbers are read as people type them', () => {
  const sizes = [' 2 ', '+2.', '2.50', '.5'].map((size) => readOptions(specs, { size }).size);
  expect(sizes).toEqual([2, 2, 2.5, 0.5]);
  for (const size of ['', '.', '1e0', '0x1', '1 2'])
    expect(() => readOptions(specs, { size })).toThrow('takes a number');
});

test.each([
  ['fast', 'on'],
  ['size', '1'],
  ['marks', '1,2'],
  ['side', 'left'],
])('a huge text for the option %s is refused unread', (name, good) => {
  expect(() => readOptions(specs, { [name]: good.padEnd(100) })).not.toThrow();
  expect(() => readOptions(specs, { [name]: good.padEnd(2000) })).toThrow(`"${good}`);
  // A pattern that backtracks would take an hour over this.
  expect(() => readOptions(specs, { [name]: `${'1'.repeat(1_000_000)}x` })).toThrow('"1111');
});

test('a huge value is quoted as its JSON begins, and the rest is not read', () => {
  const list = Array.from({ length: 1000 }, (_, index) => [index, { a: [] }]);
  const start = JSON.stringify({ list }).slice(0, 40);
  list[500] = { toJSON: () => expect.unreachable() };
  expect(quote({ list })).toBe(`"${start}…"`);
  expect([[1, 'a'], null, undefined].map(quote)).toEqual(['"[1,"a"]"', '"null"', '"undefined"']);
});
