import { expect, test } from 'vitest';
import { FileCache } from './file-cache.ts';

const option = {};
const reading = (text, bytes) => ({ text, parsed: { cells: new Uint8Array(bytes) } });

test('the cache keeps within its bytes, and drops the file that was used longest ago', () => {
  const cache = new FileCache(35_000);
  for (const text of 'abc') cache.set(option, text, reading(text, 10_000));
  cache.get(option, 'a');
  cache.set(option, 'd', reading('d', 10_000));
  expect([...'abcd'].filter((text) => cache.get(option, text))).toEqual(['a', 'c', 'd']);
  expect(cache.bytes).toBeGreaterThan(30_000);
  expect(cache.bytes).toBeLessThanOrEqual(35_000);
});

test('the text of a refused file counts too, and a file larger than the whole cache is not kept', () => {
  const cache = new FileCache(35_000);
  cache.set(option, 'x'.repeat(40_000), { fault: 'No.' });
  expect(cache.bytes).toBe(0);
});

test('a reading is found by its clean text, and only for its own option', () => {
  const cache = new FileCache();
  const read = reading('CLEAN', 10);
  cache.set(option, 'clean ', read);
  cache.set(option, ' clean', { text: 'CLEAN' });
  expect(cache.get(option, 'clean ')).toEqual({ text: 'CLEAN' });
  expect(cache.get(option, 'CLEAN')).toBe(read);
  expect(cache.get({}, 'CLEAN')).toBeUndefined();
});
