import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, diff } from './patch.ts';

const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, '', 'a', true),
    fc.array(tie('data'), { maxLength: 6 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0', '#'), tie('data'), { noNullPrototype: true }),
  ),
}));

test('a patch turns any data into any other, through JSON, and leaves the first alone', () => {
  fc.assert(
    fc.property(data, data, (before, after) => {
      const kept = structuredClone(before);
      const patch = diff(before, after);
      expect(patch === undefined ? before : applyPatch(before, JSON.parse(JSON.stringify(patch)))).toEqual(after);
      expect(before).toEqual(kept);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('a small change gives a small patch', () => {
  expect(diff({ a: [1, 2, 3, 4], b: 'x' }, { a: [1, 2, 9, 4], b: 'x' })).toEqual({ a: [4, [2, 9]] });
});
