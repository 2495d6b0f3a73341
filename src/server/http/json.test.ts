import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../host/protocol.ts';
import { readJson } from './json.ts';

const depthOf = (value) =>
  typeof value === 'object' && value ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;

test('reads any JSON up to its depth, and refuses it one level short', () => {
  const brackets = fc.string({ unit: fc.constantFrom(...'[]{}"\\') });
  const property = fc.property(fc.array(fc.oneof(fc.jsonValue(), brackets)), (value) => {
    const text = JSON.stringify(value);
    expect(readJson('It', Buffer.from(text), depthOf(value))).toEqual(JSON.parse(text));
    expect(() => readJson('It', Buffer.from(text), depthOf(value) - 1)).toThrow('nested');
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('refuses other bytes in words', () => {
  for (const bytes of fc.sample(fc.uint8Array(), { seed: 1, numRuns: 500 })) {
    expect(() => readJson('It', Buffer.from([...bytes, 0x7b]), 32)).toThrow(Refusal);
  }
  expect(() => readJson('It', Buffer.from('['.repeat(1_000_000)), 32)).toThrow('nested more than 32');
});
