import { defineGame, hexGrid } from 'tablecloth';

export default defineGame({
  name: 'Hex',
  rules: `Join your two sides of the board with an unbroken chain.

    In turn, put a stone on any empty cell. The first player joins the top to the bottom, and the second joins the left
    to the right. The game cannot end in a draw.`,
  options: { size: 7 },
  boards: { board: ({ size }) => hexGrid(size, size, { pieces: ['stone'], edges: [0, 1] }) },

  actions: (action) => ({
    place: action('{me} takes {cell}.')
      .cell('cell', (t) => t.board.empty)
      .prompt('Where do you put your stone?')
      .do((t, { cell }) => {
        cell.put();
        const reached = cell.group().map(({ row, column }) => (t.seat === 0 ? row : column));
        if (reached.includes(0) && reached.includes(t.options.size - 1)) t.win(t.seat, 'a chain from side to side');
      }),
  }),
});
