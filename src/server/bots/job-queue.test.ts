import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { JobQueue, timeShares } from './job-queue.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function queueWith(limits = {}) {
  const queue = new JobQueue(1, timeShares({ thinkingPerTable: Infinity, thinkingPerAddress: Infinity, ...limits }));
  const done: string[] = [];
  /** Each job takes a second. A table's first letter is its address. */
  const think = (table: string) =>
    queue.run({ table, address: table[0] }, () => new Promise((resolve) => setTimeout(resolve, 1000)));
  const order = async (table: string, times = 1) => {
    for (let count = 0; count < times; count++) done.push(await think(table).then(() => table));
  };
  return { queue, done, think, order, count: (table: string) => done.filter((each) => each === table).length };
}

test('addresses take turns', async () => {
  const { done, order } = queueWith();
  for (const table of ['a1', 'a2', 'a3', 'a4', 'b1', 'b2']) order(table);
  await vi.runAllTimersAsync();
  expect(done).toEqual(['a1', 'a2', 'b1', 'a3', 'b2', 'a4']);
});

test.each([
  ['a table', { thinkingPerTable: 6 }, 66],
  ['an address', { thinkingPerAddress: 6 }, 33],
])("past its share %s waits, and others' jobs do not", async (_who, limits, seconds) => {
  const { order, count } = queueWith(limits);
  order('a1', 500);
  order('a2', 500);
  order('b1', 5);
  await vi.advanceTimersByTimeAsync(10 * 60_000);
  // A minute's share to begin with, and ten more.
  for (const table of ['a1', 'a2']) expect(count(table)).toBeOneOf([seconds, seconds + 1]);
  expect(count('b1')).toBe(5);
});

test('time spent in one queue is missing in another that has the same shares', async () => {
  const shares = timeShares({ thinkingPerTable: Infinity, thinkingPerAddress: 6 });
  const [files, bots] = [new JobQueue(1, shares), new JobQueue(1, shares)];
  files.run({ table: 'a1', address: 'a' }, () => new Promise((resolve) => setTimeout(resolve, 12_000)));
  await vi.advanceTimersByTimeAsync(12_000);
  const began = [];
  for (const address of 'ab') bots.run({ table: `${address}2`, address }, async () => began.push(address));
  await vi.advanceTimersByTimeAsync(59_000);
  expect(began).toEqual(['b']);
  await vi.advanceTimersByTimeAsync(2000);
  expect(began).toEqual(['b', 'a']);
});

test('a table cannot pile up jobs', async () => {
  const { queue, think } = queueWith();
  const outcomes = Promise.allSettled(Array.from({ length: 1000 }, () => think('a1')));
  expect(queue.length).toBe(32);
  await vi.runAllTimersAsync();
  expect((await outcomes).at(-1).status).toBe('fulfilled');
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
