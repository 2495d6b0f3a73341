import { expect, test } from 'vitest';
import { Heartbeat, PATIENCE_MS, QUIET_MS } from './heartbeat.ts';

/** A line that has answered its first three pings, in 30, 200 and 40 ms. */
function opened() {
  const pings: string[] = [];
  const pulse = new Heartbeat({ ping: (challenge) => pings.push(challenge) }, 0);
  function answer(now: number, payload = pings.at(-1)) {
    pulse.heardAt = now;
    pulse.hearPong(payload, now);
  }
  for (const now of [30, 230, 270]) answer(now);
  return { pulse, pings, answer };
}

test('the round trip is the median of the last five, and only the right pong counts', () => {
  const { pulse, answer } = opened();
  expect(pulse.delay).toBe(40);
  for (const now of [2000, 4000, 6000]) {
    pulse.measure(now);
    answer(now + 1, 'a guess');
    answer(now + 300);
  }
  expect(pulse.delay).toBe(300);
});

test('a burst of races takes one sample', () => {
  const { pulse, pings, answer } = opened();
  for (const now of [2000, 2001]) pulse.measure(now);
  answer(2040);
  pulse.measure(2050);
  expect(pings).toHaveLength(4);
});

test('a line in use is never pinged', () => {
  const { pulse, pings } = opened();
  for (let now = 1000; now < 10 * QUIET_MS; now += QUIET_MS) {
    expect(pulse.isDead(now)).toBe(false);
    pulse.heardAt = now + 1000;
  }
  expect(pings).toHaveLength(3);
});

test('a quiet line is pinged once, and is dead if it does not answer', () => {
  const { pulse, pings, answer } = opened();
  const asked = QUIET_MS + 1000;
  expect([asked, asked + PATIENCE_MS].map((now) => pulse.isDead(now))).toEqual([false, false]);
  expect(pings).toHaveLength(4);
  expect(pulse.isDead(asked + PATIENCE_MS + 1)).toBe(true);
  answer(asked + PATIENCE_MS + 2);
  expect(pulse.isDead(asked + PATIENCE_MS + 3)).toBe(false);
});

test('a line that ignored a ping and talked on is still found dead later', () => {
  const { pulse } = opened();
  pulse.measure(2000);
  pulse.heardAt = 3000;
  const asked = 3001 + QUIET_MS;
  expect([asked, asked + PATIENCE_MS + 1].map((now) => pulse.isDead(now))).toEqual([false, true]);
});
