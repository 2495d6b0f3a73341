import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../host/protocol.ts';
import { MOST_FIELDS, MOST_PARTS, readJson } from './json.ts';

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

test('refuses too many fields or objects unparsed, but not long texts', () => {
  const read = (value) => () => readJson('It', Buffer.from(JSON.stringify(value)), 32);
  const wide = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`a:${index}`, { b: '{:' }]));
  expect(read([wide(MOST_FIELDS), wide(MOST_FIELDS)])).not.toThrow();
  expect(read(wide(MOST_FIELDS + 1))).toThrow('It has an object of more than 250 fields.');
  expect(read(new Array(MOST_PARTS - 1).fill({}))).not.toThrow();
  expect(read(new Array(MOST_PARTS).fill({}))).toThrow('more than 20000 names and values');
  expect(read({ moves: new Array(500_000).fill(1) })).toThrow('more than 20000');
  expect(read([new Array(10_000).fill(1), '{":'.repeat(100_000), '\n'.repeat(5_000_000)])).not.toThrow();
});

test('takes a long file that is given as an object as its text, however many parts it has', () => {
  const read = (value, batch?) => readJson('It', Buffer.from(JSON.stringify(value)), 32, batch);
  const map = {
    tiles: Object.fromEntries(Array(300).fill({}).entries()),
    objects: Array(MOST_PARTS).fill({ name: '"}' }),
  };
  const scenes = (file) =>
    [1, 2].map((seconds) => ({ options: { steps: [5, 6], map: file, seconds }, title: 'options' }));
  expect(read({ scenes: scenes(map) })).toEqual({ scenes: scenes(JSON.stringify(map)) });
  expect(read({ options: { map: { options: { a: [] } } } })).toEqual({ options: { map: { options: { a: [] } } } });
  expect(() => read({ texts: { map } })).toThrow('more than 250 fields');
  expect(() => read({ options: Object.fromEntries(Array(20).fill(Array(2000).fill({})).entries()) })).toThrow('20000');
  expect(() => readJson('It', Buffer.from(`{"options":{"map":[${'{},'.repeat(MOST_PARTS)}`), 32)).toThrow('20000');
  expect(read({ moves: Array(30_000).fill('up') }, 30_000)).toHaveProperty('moves.length', 30_000);
});
