import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { systemClock } from '../../../host/environment.ts';
import { Presenter } from './presenter.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function watch() {
  const presenter = new Presenter<{ name: string; ms: number; urgent?: boolean; quiet?: boolean }>(systemClock, {
    lengthOf: (frame) => frame.ms,
    isUrgent: (frame) => frame.urgent === true,
    isQuiet: (frame) => frame.quiet === true,
  });
  const began = Date.now();
  const shown: string[] = [];
  presenter.shown.subscribe((frame) => frame && shown.push(`${frame.name}@${Date.now() - began}`));
  return { presenter, shown };
}

test('frames that come together are each shown for their length, and then it settles', () => {
  const { presenter, shown } = watch();
  for (const [name, ms] of [
    ['a', 500],
    ['b', 300],
    ['c', 200],
  ] as const)
    presenter.push({ name, ms });
  vi.advanceTimersByTime(999);
  expect([shown, presenter.settled.value]).toEqual([['a@0', 'b@500', 'c@800'], false]);
  vi.advanceTimersByTime(1);
  expect(presenter.settled.value).toBe(true);
});

test('the start of a race shows at once, in place of all that waits', () => {
  const { presenter, shown } = watch();
  presenter.push({ name: 'a', ms: 500 });
  presenter.push({ name: 'b', ms: 500 });
  vi.advanceTimersByTime(100);
  presenter.push({ name: 'race', ms: 0, urgent: true });
  vi.runAllTimers();
  expect(shown).toEqual(['a@0', 'race@100']);
});

test('news with nothing to follow neither waits for an animation nor cuts it short', () => {
  const { presenter, shown } = watch();
  presenter.push({ name: 'a', ms: 500 });
  presenter.push({ name: 'joined', ms: 0, quiet: true });
  presenter.push({ name: 'b', ms: 0 });
  vi.runAllTimers();
  expect(shown).toEqual(['a@0', 'joined@0', 'b@500']);
});

test('a page that is behind hurries, and one that is far behind jumps', () => {
  const behind = watch();
  for (let frame = 0; frame < 20; frame++) behind.presenter.push({ name: `${frame}`, ms: 1000 });
  vi.advanceTimersByTime(15_000);
  expect([behind.shown.length, behind.presenter.settled.value]).toEqual([20, true]);

  const farBehind = watch();
  for (let frame = 0; frame < 32; frame++) farBehind.presenter.push({ name: `${frame}`, ms: 1000 });
  expect(farBehind.shown).toEqual(['0@0', '31@0']);
});
