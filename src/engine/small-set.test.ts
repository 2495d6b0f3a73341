import { expect, test } from 'vitest';
import { SeededChance } from './chance.ts';
import { SmallSet } from './small-set.ts';

const ALL = [...Array(31).keys()];

function itemsOf(set) {
  const items = [];
  for (let rest = set; rest !== SmallSet.EMPTY; rest = SmallSet.rest(rest)) items.push(SmallSet.first(rest));
  return items;
}

test('agrees with plain lists', () => {
  const chance = new SeededChance(1);
  for (let trial = 0; trial < 100; trial++) {
    const [a, b] = [0, 1].map(() => ALL.filter(() => chance.below(2) === 0));
    const [setA, setB] = [a, b].map((items) => items.reduce(SmallSet.with, SmallSet.EMPTY));
    const where = (keep) => ALL.filter((item) => keep(a.includes(item), b.includes(item)));
    expect(SmallSet.size(setA)).toBe(a.length);
    expect(ALL.filter((item) => SmallSet.has(setA, item))).toEqual(a);
    expect(itemsOf(SmallSet.union(setA, setB))).toEqual(where((inA, inB) => inA || inB));
    expect(itemsOf(SmallSet.intersection(setA, setB))).toEqual(where((inA, inB) => inA && inB));
    expect(itemsOf(SmallSet.difference(setA, setB))).toEqual(where((inA, inB) => inA && !inB));
    expect(itemsOf(SmallSet.symmetricDifference(setA, setB))).toEqual(where((inA, inB) => inA !== inB));
  }
  expect(itemsOf(SmallSet.below(31))).toEqual(ALL);
});
