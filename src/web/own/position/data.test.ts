import { expect, test } from 'vitest';
import { sortData } from './data.ts';

test('a list with one item a seat stands by the seats, also where the items are objects or lists', () => {
  const { values, grids } = sortData(
    {
      players: [{ gold: 1 }, { gold: 2 }],
      rolls: [
        [1, 2],
        [3, 4],
      ],
      dealer: 1,
    },
    2,
  );
  expect(grids).toEqual([]);
  expect(values.map(({ name, seat, value }) => [name, seat, value])).toEqual([
    ['gold', 0, 1],
    ['gold', 1, 2],
    ['rolls', 0, [1, 2]],
    ['rolls', 1, [3, 4]],
    ['dealer', null, '{1}'],
  ]);
});

test('a board is a grid, even with as many rows as there are seats, or as one flat list', () => {
  const rows = [
    [1, 2, 3],
    [4, 5, 6],
    [7, 8, 9],
  ];
  expect(sortData({ board: rows }, 3).grids).toEqual([{ name: 'board', rows }]);
  expect(sortData({ board: rows.flat() }, 2).grids).toEqual([{ name: 'board', rows }]);
  expect(sortData({ sea: rows }, 2).grids).toEqual([{ name: 'sea', rows }]);
});
