import { expect, test } from 'vitest';
import { lastPieceMoves, originsOf } from './recent.ts';

const TRICK = 1;
const cards = (from, to, count = 1) => ({ type: 'cards', from, to, names: new Array(count).fill('Oak') });

test("a trick's cards are traced to the piles they came from, also just after it is taken", () => {
  const first = [cards(0, 2, 5), cards(2, TRICK), cards(3, TRICK)];
  const taken = [...first, cards(TRICK, 4, 2)];
  expect(originsOf([], TRICK, true)).toEqual([]);
  expect(originsOf(first, TRICK, false)).toEqual([2, 3]);
  expect(originsOf(taken, TRICK, true)).toEqual([2, 3]);
  expect(originsOf([...taken, cards(3, TRICK)], TRICK, false)).toEqual([3]);
});

test('pieces that were only set out are not the last move', () => {
  const [put, moved, move] = [{ type: 'piece', to: 0 }, { type: 'piece', to: 1 }, { type: 'move' }];
  expect(lastPieceMoves([put, move])).toEqual([]);
  expect(lastPieceMoves([put, move, moved, move])).toEqual([moved]);
});
