import fc from 'fast-check';
import { expect, test } from 'vitest';
import { estimateSize, jsonSlices, SLICE_CHARS } from './json-slices.ts';
import { serialise } from './serialise.ts';

function slicesOf(value, most?: number) {
  const slices = jsonSlices(value, most);
  const all = [];
  for (let slice = slices.next(); ; slice = slices.next()) {
    all.push(slice.value);
    if (slice.done) return all;
  }
}

const events = (count: number) => Array.from({ length: count }, (_, at) => ({ type: 'moved', to: [at, 7], by: 'Zoë' }));

test('the slices, each turned into UTF-8 by itself, make exactly what JSON.stringify gives', () => {
  const text = fc.oneof(fc.string({ unit: 'binary', maxLength: 80 }), fc.constant('🐞"\n\ud83d'.repeat(20)));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(text, fc.double(), fc.constantFrom(null, undefined, true)),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(text, tie('value'), { maxKeys: 4 }),
    ),
  }));
  const property = fc.property(fc.array(value, { maxLength: 4 }), fc.integer({ min: 4, max: 200 }), (data, most) => {
    expect(String(Buffer.concat(slicesOf(data, most).map((slice) => Buffer.from(slice))))).toBe(JSON.stringify(data));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  ['a long list', { log: events(20_000) }],
  ['a long text', { map: 'x'.repeat(1e6) }],
  ['a grid', Array.from({ length: 500 }, () => Array(500).fill(123))],
  ['many keys', Object.fromEntries(events(20_000).entries())],
])('no slice of %s is long, and its size is judged to within a third', (_what, value) => {
  const lengths = slicesOf(value).map(({ length }) => length);
  expect(Math.max(...lengths)).toBeLessThan(2 * SLICE_CHARS);
  expect(Math.min(...lengths.slice(0, -1))).toBeGreaterThanOrEqual(SLICE_CHARS / 2);
  expect(Math.abs(estimateSize(value) / JSON.stringify(value).length - 1)).toBeLessThan(1 / 3);
});

test('a slice reads only its own part of the value', () => {
  let furthest = 0;
  const log = new Proxy(events(50_000), {
    get(list, key) {
      furthest = Math.max(furthest, Number(String(key)) || 0);
      return list[key];
    },
  });
  jsonSlices({ log }).next();
  expect(furthest).toBeGreaterThan(0);
  expect(furthest).toBeLessThan(2000);
});

test('of many values at once the first is finished early, a short one waits for no long one, and other work goes on', async () => {
  const [long, short] = [events(10_000), events(1000)];
  const finished = [];
  let [slices, slicesWhenFirstEnded, turnsOfTheLoop] = [0, 0, 0];
  const reading = [...Array(9).fill(long), short].map(async (value, index) => {
    const next = serialise(value);
    while (!(await next()).isLast) slices++;
    if (index === 0) slicesWhenFirstEnded = slices;
    finished.push(index);
  });
  const spin = () => finished.length < 10 && ++turnsOfTheLoop && setImmediate(spin);
  spin();
  await Promise.all(reading);
  expect(slicesWhenFirstEnded).toBeLessThan(slices / 2);
  expect(finished.indexOf(9)).toBeLessThan(4);
  expect(turnsOfTheLoop).toBeGreaterThan(2);
});
