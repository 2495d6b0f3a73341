import { expect, test } from 'vitest';
import { hashData } from './hash.ts';

test('data that differs only inside a key has another hash', () => {
  const keys = ['', 'r', 'r\0', 'r1c1', 'r2c1', 'r1d1', 'north', 'nymph'];
  expect(new Set(keys.map((key) => hashData({ [key]: 1 }))).size).toBe(keys.length);
});
