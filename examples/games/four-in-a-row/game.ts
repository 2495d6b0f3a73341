import { defineGame, squareGrid } from 'tablecloth';

export default defineGame({
  name: 'Four in a Row',
  rules: `Be the first to line up four of your discs.

    In turn, drop a disc down a column. A line may run across, up or on a slant. A full board is a draw.`,
  minutes: 5,
  age: 6,
  options: { columns: 7, rows: 6, line: 4 },
  boards: { board: ({ columns, rows }) => squareGrid(columns, rows, { pieces: ['disc'] }) },

  actions: (action) => ({
    drop: action('{me} drops a disc to {cell}.')
      .cell('cell', (t) => t.board.columns.map((column) => column.find((cell) => cell.isEmpty)))
      .prompt('Where does your disc land?')
      .do((t, { cell }) => {
        cell.put();
        if (cell.longestLine() >= t.options.line) t.win(t.seat, 'a line');
      }),
  }),

  over: (t) => t.board.isFull,
  ending: () => 'a full board',
});
