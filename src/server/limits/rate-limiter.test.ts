import { expect, test } from 'vitest';
import { RateLimiter } from './rate-limiter.ts';

function tenASecond() {
  const clock = { now: 1234.5678 };
  return { clock, limiter: new RateLimiter(10, 1000, () => clock.now) };
}
const taken = (limiter: RateLimiter, key: string) => Array.from({ length: 99 }).filter(() => limiter.take(key)).length;

test('gives each key its amount at once, then gives it back evenly, and never saves up more', () => {
  const { clock, limiter } = tenASecond();
  expect([taken(limiter, 'a'), taken(limiter, 'b')]).toEqual([10, 10]);
  clock.now += 350;
  expect(taken(limiter, 'a')).toBe(3);
  clock.now += 60_000;
  expect(taken(limiter, 'a')).toBe(10);
});

test('makes a debt wait', () => {
  const { limiter } = tenASecond();
  limiter.spend('a', 25);
  expect(limiter.waitFor('a')).toBeCloseTo(1500);
});

test('forgets keys that have rested', () => {
  const { clock, limiter } = tenASecond();
  for (let key = 0; key < 20_000; key++, clock.now++) limiter.take(String(key));
  expect(limiter.keys).toBeLessThanOrEqual(1000);
});

test('has no end when it is infinite', () => {
  expect(taken(new RateLimiter(Infinity, 1000), 'a')).toBe(99);
});
