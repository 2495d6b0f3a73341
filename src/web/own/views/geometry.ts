// Where a board's cells are drawn. Neighbours lie one unit apart, and y grows downward.
import type { BoardSpec, CellSpec } from '../../../kit/grids/shapes.ts';

export interface Point {
  x: number;
  y: number;
}

const HEX_RISE = Math.sqrt(3) / 2;
const HEX_CORNERS: Point[] = [30, 90, 150, 210, 270, 330].map((degrees) => ({
  x: Math.cos((degrees * Math.PI) / 180) / Math.sqrt(3),
  y: Math.sin((degrees * Math.PI) / 180) / Math.sqrt(3),
}));
const SQUARE_CORNERS: Point[] = [
  { x: 0.5, y: 0.5 },
  { x: -0.5, y: 0.5 },
  { x: -0.5, y: -0.5 },
  { x: 0.5, y: -0.5 },
];

const pathThrough = (points: readonly Point[]): string => `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;

export const OUTLINE: Record<BoardSpec['shape'], string> = {
  square: `${pathThrough(SQUARE_CORNERS)}z`,
  hex: `${pathThrough(HEX_CORNERS)}z`,
  graph: 'M-.33 0a.33.33 0 1 0 .66 0a.33.33 0 1 0-.66 0',
};

export const gridPoint = (shape: BoardSpec['shape'], column: number, row: number): Point =>
  shape === 'hex' ? { x: column + row / 2, y: -row * HEX_RISE } : { x: column, y: -row };

/** A graph is scaled so that its two nearest places are one unit apart. */
export function centresOf({ shape, cells }: BoardSpec): Point[] {
  const points = cells.map(({ column, row }) => gridPoint(shape, column, row));
  if (shape !== 'graph') return points;
  let nearest = Number.POSITIVE_INFINITY;
  for (const a of points)
    for (const b of points) nearest = Math.min(nearest, Math.hypot(a.x - b.x, a.y - b.y) || nearest);
  return points.map(({ x, y }) => ({ x: x / nearest, y: y / nearest }));
}

export function boundsOf(points: readonly Point[], margin: number): Point & { width: number; height: number } {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** The rim as two paths: along the top and the bottom, and along the left and the right. */
export function rimsOf({ shape, cells, columns, rows }: BoardSpec, centres: readonly Point[]): [string, string] {
  const corners = shape === 'hex' ? HEX_CORNERS : SQUARE_CORNERS;
  const [bottom, top, left, right] =
    shape === 'hex'
      ? [
          [0, 1, 2],
          [3, 4, 5],
          [2, 3, 4],
          [5, 0, 1],
        ]
      : [
          [0, 1],
          [2, 3],
          [1, 2],
          [3, 0],
        ];
  const side = (isOn: (cell: CellSpec) => boolean, which: number[]): string =>
    cells
      .map((cell, at) =>
        isOn(cell)
          ? pathThrough(
              which.map((corner) => ({ x: centres[at].x + corners[corner].x, y: centres[at].y + corners[corner].y })),
            )
          : '',
      )
      .join('');
  return [
    side(({ row }) => row === 0, bottom) + side(({ row }) => row === rows - 1, top),
    side(({ column }) => column === 0, left) + side(({ column }) => column === columns - 1, right),
  ];
}

/** Where the pieces of one cell stand, and their radius, for a cell of radius 1. */
export function cluster(count: number): (Point & { radius: number })[] {
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  const radius = count === 1 ? 1 : 1.2 / columns;
  return Array.from({ length: count }, (_, at) => {
    const row = Math.floor(at / columns);
    const inRow = Math.min(columns, count - row * columns);
    return { x: ((at % columns) - (inRow - 1) / 2) * radius * 1.8, y: (row - (rows - 1) / 2) * radius * 1.8, radius };
  });
}
