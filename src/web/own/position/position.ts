// All that the board draws, the same in shape whichever release built the game's rules.
import type { AnyView } from '../../../engine/contract/index.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { DesignedGame, Display, ShownBoard, ShownCounter } from '../../../kit/define/display.ts';
import type { Simple, SimpleOwn } from '../../../kit/define/shape.ts';
import { spaced } from '../../../kit/define/words.ts';
import { squareGrid } from '../../../kit/grids/shapes.ts';
import { type DataGrid, type Datum, piecesOf, sortData } from './data.ts';

export type Value = Datum & { token?: ShownCounter['token'] };

export interface Grid extends ShownBoard {
  /** It was found in `data`, so its cells have no names that moves or the log use. */
  isData?: true;
}

export interface Position extends Omit<Required<Display>, 'data' | 'counters' | 'boards'> {
  values: Value[];
  grids: Grid[];
}

function gridOf({ name, rows }: DataGrid, firstCell: number): Grid {
  const plain = squareGrid(Math.max(...rows.map((row) => row.length)), rows.length);
  const cells = plain.cells.map((cell) => ({
    ...cell,
    name: `row ${rows.length - cell.row}, column ${cell.column + 1}`,
  }));
  const pieces = cells.map(({ column, row }) => piecesOf(rows[rows.length - 1 - row][column]));
  return { name, spec: { ...plain, cells }, firstCell, pieces, isData: true };
}

/** The grids in `data`. Their cells are numbered on from those of the declared boards. */
export function dataGrids(data: unknown, seats: number, declared: readonly ShownBoard[]): Grid[] {
  let next = declared.reduce((count, { pieces }) => count + pieces.length, 0);
  return sortData(data, seats).grids.map((found) => {
    const grid = gridOf(found, next);
    next += grid.pieces.length;
    return grid;
  });
}

const valuesOf = ({ counters = [], data }: Display, seats: number): Value[] => [
  ...counters.map((counter) => ({ ...counter, name: spaced(counter.name) })),
  ...sortData(data, seats).values,
];

/** `revealed` is every seat's own part, in a replay with all shown. */
export function readPosition(
  game: DesignedGame,
  view: AnyView<Simple>,
  revealed: readonly SimpleOwn[] | null,
): Position {
  const display = game.display(view);
  const { seats } = view.open;
  const owners = revealed?.map((own, seat) => game.display({ ...view, seat, own }));
  const seenBy = (seat: Seat | null): Display => (seat === null ? display : (owners?.[seat] ?? display));
  const { boards = [], secrets = [] } = display;
  return {
    piles: display.piles.map(({ id, seat }) => seenBy(seat).piles[id]),
    secrets: secrets.map((secret, at) => seenBy(secret.seat).secrets?.[at] ?? secret),
    teams: display.teams?.map((team, seat) => team ?? seenBy(seat).teams?.[seat] ?? null) ?? null,
    scores: display.scores.map((score, seat) => score ?? seenBy(seat).scores[seat]),
    values: valuesOf(display, seats),
    grids: [...boards, ...dataGrids(display.data, seats, boards)],
    turn: display.turn,
    moves: display.moves,
    phase: display.phase ?? '',
    round: display.round ?? 0,
    out: display.out ?? [],
    chosen: display.chosen ?? null,
  };
}

/**
 * The name of the seats' value that simply is the score, if there is one. At the start everything equals 0, so the
 * rules are asked for the scores of a made-up position in which every number differs.
 */
export function findScoreName(game: DesignedGame, view: AnyView<Simple>): string | undefined {
  let added = 0;
  const vary = <Data>(data: Data): Data =>
    JSON.parse(JSON.stringify(data ?? null), (_, value) => (typeof value === 'number' ? value + ++added : value));
  const { open } = view;
  try {
    const varied = { ...open, counters: vary(open.counters), data: vary(open.data), acting: 0, scores: null };
    const display = game.display({ ...view, open: varied });
    const values = valuesOf(display, open.seats).filter(({ seat }) => seat !== null);
    const isScore = ({ seat, value }: Value): boolean => value !== null && value === display.scores[seat as Seat];
    return values.find(({ name }) => values.every((other) => other.name !== name || isScore(other)))?.name;
  } catch {
    // Rules need not make sense of such a position. The value is then shown beside the score.
    return undefined;
  }
}
