// The shapes of boards: which cells there are, where they lie, and which are neighbours.
import type { Seat } from '../../engine/seats.ts';

export const MOST_CELLS = 2500;

export interface BoardSettings {
  /** The kinds of piece. By default there is one, called "piece". */
  pieces?: readonly string[];
  /** A word for the ground of some cells, by their names, such as `{ c3: 'water' }`. The board shows it. */
  terrain?: Readonly<Record<string, string>>;
  /** Draws the squares light and dark by turns. */
  chequered?: boolean;
  /** Marks the top and bottom edges with the first seat's colour, and the left and right with the second's. */
  edges?: readonly [Seat, Seat];
}

export interface CellSpec {
  name: string;
  /** From 0 at the left, and from 0 at the bottom. In a graph they only say where to draw it. */
  column: number;
  row: number;
  /** By their places in the list of cells. */
  neighbours: readonly number[];
}

/** Plain data, so that a page can draw it. */
export interface BoardSpec extends BoardSettings {
  shape: 'square' | 'hex' | 'graph';
  columns: number;
  rows: number;
  cells: readonly CellSpec[];
}

/** A step, in columns and rows. */
export type Direction = readonly [columns: number, rows: number];

/** One direction of each straight line through a cell. On a hex grid each row lies half a cell right of the one below. */
export const AXES: Record<BoardSpec['shape'], readonly Direction[]> = {
  square: [
    [1, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
  ],
  hex: [
    [1, 0],
    [0, 1],
    [-1, 1],
  ],
  graph: [],
};

export const bothWays = (axes: readonly Direction[]): Direction[] =>
  axes.flatMap(([across, up]): Direction[] => [
    [across, up],
    [0 - across, 0 - up],
  ]);

const letters = (column: number): string =>
  (column < 26 ? '' : letters(Math.floor(column / 26) - 1)) + String.fromCharCode(97 + (column % 26));

type Place = readonly [column: number, row: number];

function grid(shape: 'square' | 'hex', columns: number, rows: number, keeps: (place: Place) => boolean): BoardSpec {
  if (![columns, rows].every((size) => Number.isInteger(size) && size >= 1) || columns * rows > MOST_CELLS) {
    throw new Error(`A grid has from 1 to ${MOST_CELLS} cells in whole columns and rows, not ${columns} by ${rows}.`);
  }
  const places = Array.from({ length: columns * rows }, (_, at): Place => [at % columns, Math.floor(at / columns)]);
  const kept = places.filter(keeps);
  const numbers = new Map(kept.map((place, number) => [String(place), number]));
  const steps = bothWays(shape === 'hex' ? AXES.hex : AXES.square.slice(0, 2));
  const cells = kept.map(([column, row]) => ({
    name: `${letters(column)}${row + 1}`,
    column,
    row,
    neighbours: steps.flatMap(([across, up]) => numbers.get(`${column + across},${row + up}`) ?? []),
  }));
  return { shape, columns, rows, cells };
}

/**
 * A grid of squares, named as in chess: `a1` is at the bottom left. Neighbours share an edge.
 * @example boards: { board: squareGrid(8, 8, { pieces: ['man', 'king'], chequered: true }) }
 */
export const squareGrid = (columns: number, rows = columns, settings: BoardSettings = {}): BoardSpec => ({
  ...settings,
  ...grid('square', columns, rows, () => true),
});

/**
 * A rhombus of hexagons, each with up to six neighbours.
 * @example boards: { board: ({ size }) => hexGrid(size, size) }
 */
export const hexGrid = (columns: number, rows = columns, settings: BoardSettings = {}): BoardSpec => ({
  ...settings,
  ...grid('hex', columns, rows, () => true),
});

/**
 * One large hexagon of hexagons, with so many along each side.
 * @example boards: { island: hexagon(3) } // 19 cells
 */
export const hexagon = (side: number, settings: BoardSettings = {}): BoardSpec => ({
  ...settings,
  ...grid('hex', 2 * side - 1, 2 * side - 1, ([column, row]) => Math.abs(column + row - 2 * (side - 1)) < side),
});

/**
 * Named places, each with those that it is joined to. A link need be given only once. `at` says where to draw each
 * place, in steps from the bottom left; without it they lie in a ring.
 * @example boards: { map: graph({ Mill: ['Ford', 'Keep'], Ford: ['Keep'] }, { at: { Mill: [0, 0], Ford: [2, 0], Keep: [1, 1] } }) }
 */
export function graph(
  links: Readonly<Record<string, readonly string[]>>,
  { at, ...settings }: BoardSettings & { at?: Readonly<Record<string, Place>> } = {},
): BoardSpec {
  const pairs = Object.entries(links).flatMap(([from, others]) => others.map((to) => [from, to]));
  const names = [...new Set([...Object.keys(links), ...pairs.flat()])];
  if (names.length < 1 || names.length > MOST_CELLS) throw new Error(`A graph has from 1 to ${MOST_CELLS} places.`);
  const numbers = new Map(names.map((name, number) => [name, number]));
  const joined = names.map(() => new Set<number>());
  for (const [from, to] of pairs.map((pair) => pair.map((name) => numbers.get(name) as number))) {
    joined[from].add(to);
    joined[to].add(from);
  }
  const cells = names.map((name, number) => {
    if (at && !at[name]) throw new Error(`"at" does not say where ${name} lies.`);
    const [column, row] = at?.[name] ?? onRing(number, names.length);
    return { name, column, row, neighbours: [...joined[number]] };
  });
  const extent = (key: 'column' | 'row'): number => Math.max(...cells.map((cell) => cell[key])) + 1;
  return { ...settings, shape: 'graph', columns: extent('column'), rows: extent('row'), cells };
}

/** Round the edge of a square, clockwise from its bottom left corner, as on a race track. */
function onRing(number: number, count: number): Place {
  const side = Math.ceil(count / 4);
  const along = number % side;
  const sides: Place[] = [
    [0, along],
    [along, side],
    [side, side - along],
    [side - along, 0],
  ];
  return sides[Math.floor(number / side)];
}
