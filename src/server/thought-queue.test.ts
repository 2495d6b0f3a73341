import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ThoughtQueue } from './thought-queue.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function queueWith(limits = {}) {
  const queue = new ThoughtQueue(1, { thinkingPerTable: Infinity, thinkingPerAddress: Infinity, ...limits });
  const done: string[] = [];
  /** Each thought takes a second. A table's first letter is its address. */
  const order = (table: string, times = 1) => {
    for (let count = 0; count < times; count++) {
      const work = () => new Promise((resolve) => setTimeout(resolve, 1000));
      void queue.run({ table, address: table[0] }, work).then(() => done.push(table));
    }
  };
  return { queue, done, order, count: (table: string) => done.filter((each) => each === table).length };
}

test('addresses take turns', async () => {
  const { done, order } = queueWith();
  order('a1', 50);
  order('b1', 2);
  await vi.advanceTimersByTimeAsync(5000);
  expect(done).toEqual(['a1', 'a1', 'b1', 'a1', 'b1']);
});

test.each([
  ['a table', { thinkingPerTable: 6 }, 5],
  ['an address', { thinkingPerAddress: 6 }, 0],
])("past its share %s waits, and others' thoughts do not", async (_who, limits, neighbour) => {
  const { order, count } = queueWith(limits);
  order('a1', 500);
  order('a2', 5);
  order('b1', 5);
  await vi.advanceTimersByTimeAsync(10 * 60_000);
  // A minute's share to begin with, and ten more.
  expect(count('a1')).toBeOneOf([66, 67]);
  expect([count('a2'), count('b1')]).toEqual([neighbour, 5]);
});

test('a closed table orders nothing more, and a failure frees its thread', async () => {
  const { queue, done, order } = queueWith();
  const failing = queue.run({ table: 'c1', address: 'c' }, () => Promise.reject(new Error('Failed')));
  order('a1', 3);
  order('a2');
  queue.cancel('a1');
  await expect(failing).rejects.toThrow('Failed');
  await vi.runAllTimersAsync();
  expect(done).toEqual(['a2']);
});
