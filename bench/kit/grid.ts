// In the first release's style: four in a line, anywhere on a grid of six by six.
import { defineGame } from 'tablecloth';

const SIZE = 6;
const AXES = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

function run(grid, row, column, down, across) {
  let length = 0;
  while (grid[row + down * (length + 1)]?.[column + across * (length + 1)] === grid[row][column]) length++;
  return length;
}

export default defineGame({
  name: 'Grid',
  data: () => ({ grid: Array.from({ length: SIZE }, () => new Array(SIZE).fill('.')), winner: -1 }),

  moves({ data, seat }, offer) {
    const { grid } = data;
    for (let row = 0; row < SIZE; row++) {
      for (let column = 0; column < SIZE; column++) {
        if (grid[row][column] !== '.') continue;
        offer('mark', `${'abcdef'[column]}${row + 1}`, () => {
          grid[row][column] = 'XO'[seat];
          const isLine = ([down, across]) =>
            run(grid, row, column, down, across) + run(grid, row, column, -down, -across) >= 3;
          if (AXES.some(isLine)) data.winner = seat;
        });
      }
    }
  },

  over: ({ data, turns }) => data.winner >= 0 || turns === SIZE * SIZE,
  score: ({ data }, seat) => Number(data.winner === seat),
});
