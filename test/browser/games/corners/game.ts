// In the first release's style: a list of lists in `data`, whose moves count columns first, and from 1.
import { defineGame } from 'tablecloth';

export default defineGame({
  name: 'Corners',
  rules: 'Mark the squares in turn. Each corner is worth a point.',
  data: (seats) => ({ board: [0, 1, 2].map(() => ['.', '.', '.']), corners: seats.map(() => 0) }),

  moves(t, offer) {
    for (const [y, row] of t.data.board.entries()) {
      for (const x of [0, 1, 2].filter((column) => row[column] === '.')) {
        offer('mark', `${x + 1},${y + 1}`, () => {
          t.data.board[y][x] = 'XO'[t.seat];
          if (x !== 1 && y !== 1) t.data.corners[t.seat]++;
        });
      }
    }
  },

  over: (t) => !t.data.board.flat().includes('.'),
  score: (t, seat) => t.data.corners[seat],
});
