import { expect, test } from 'vitest';
import { shownResult } from './shown-result.ts';

test('a ruling in words alone leaves no crown on the old winner, and a long one is no headline', () => {
  const played = { headline: 'The vault was empty. '.repeat(5), detail: 'In 3 moves.', payoffs: [1, 0] };
  expect(shownResult(played)).toEqual(played);
  expect(shownResult({ ...played, decidedBy: 'ruling' }).payoffs).toEqual([1, 0]);
  expect(shownResult({ ...played, decidedBy: 'ruling', wordsOnly: true })).toMatchObject({
    headline: 'So rules the game master',
    detail: played.headline,
    payoffs: [0, 0],
  });
});
