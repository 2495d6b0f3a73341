import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { EarlierLogs } from './earlier-logs.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const sightsOf = (...counts) => counts.map((earlier, seat) => ({ sight: { view: { seat } }, log: [], earlier }));

function fetching(isRefused = () => false) {
  const delivered = [];
  const request = async ({ seat, before }) => {
    if (isRefused()) throw new Error('Too fast.');
    const from = Math.max(0, before - 2);
    return { page: { from, items: Array.from({ length: before - from }, (_, index) => `${seat}.${from + index}`) } };
  };
  return { delivered, logs: new EarlierLogs(request, (update) => delivered.push(update)) };
}

test("each seat's start comes whole and in order, through refusals", async () => {
  let asked = 0;
  const { logs, delivered } = fetching(() => ++asked % 2 === 0);
  logs.fetch(sightsOf(5, undefined, 1));
  await vi.runAllTimersAsync();
  expect(delivered).toEqual([
    { type: 'earlier', seat: 0, log: ['0.0', '0.1', '0.2', '0.3', '0.4'] },
    { type: 'earlier', seat: 2, log: ['2.0'] },
  ]);
});

test('the start of a log that has been replaced is never delivered', async () => {
  const { logs, delivered } = fetching();
  logs.fetch(sightsOf(9));
  await vi.advanceTimersByTimeAsync(100);
  logs.fetch(sightsOf(1));
  await vi.runAllTimersAsync();
  expect(delivered).toEqual([{ type: 'earlier', seat: 0, log: ['0.0'] }]);
});
