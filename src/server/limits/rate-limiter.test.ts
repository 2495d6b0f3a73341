import { expect, test } from 'vitest';
import { RateLimiter } from './rate-limiter.ts';

function tenASecond() {
  const clock = { now: 1234.5678 };
  return { clock, allowance: new RateLimiter(10, 1000, () => clock.now) };
}
const taken = (allowance: RateLimiter, key: string) =>
  Array.from({ length: 99 }).filter(() => allowance.take(key)).length;

test('gives each key its amount at once, then gives it back evenly, and never saves up more', () => {
  const { clock, allowance } = tenASecond();
  expect([taken(allowance, 'a'), taken(allowance, 'b')]).toEqual([10, 10]);
  clock.now += 350;
  expect(taken(allowance, 'a')).toBe(3);
  clock.now += 60_000;
  expect(taken(allowance, 'a')).toBe(10);
});

test('makes a debt wait', () => {
  const { allowance } = tenASecond();
  allowance.spend('a', 25);
  expect(allowance.waitFor('a')).toBeCloseTo(1500);
});

test('forgets keys that have rested', () => {
  const { clock, allowance } = tenASecond();
  for (let key = 0; key < 20_000; key++, clock.now++) allowance.take(String(key));
  expect(allowance.keys).toBeLessThanOrEqual(1000);
});

test('has no end when it is infinite', () => {
  expect(taken(new RateLimiter(Infinity, 1000), 'a')).toBe(99);
});
