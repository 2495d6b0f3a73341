/** A square is `row * STRIDE + column`, both counted from 1, so every map has a border of squares that are off it. */
export type Square = number;

export const STRIDE = 128;
export const LARGEST_SIDE = 100;
/** The length of a table that has a place for every square of any map. */
export const SQUARES = STRIDE * (LARGEST_SIDE + 2);
export const NOWHERE = -1;

/** Distances are in half-centimetres, which keeps a diagonal step whole. */
export const CM = 2;
export const DIAGONAL = 3;

/** The steps to the four squares that touch one. */
export const SIDES: readonly number[] = [-STRIDE, 1, STRIDE, -1];

export const squareAt = (column: number, row: number): Square => row * STRIDE + column;
export const columnOf = (square: Square): number => square % STRIDE;
export const rowOf = (square: Square): number => (square / STRIDE) | 0;

export function touches(a: Square, b: Square): boolean {
  const gap = Math.abs(a - b);
  return gap === 1 || gap === STRIDE;
}

/** The distance over open ground. */
export function crowFlies(a: Square, b: Square): number {
  const across = Math.abs(columnOf(a) - columnOf(b));
  const down = Math.abs(rowOf(a) - rowOf(b));
  return CM * Math.max(across, down) + (DIAGONAL - CM) * Math.min(across, down);
}

export const inCm = (distance: number): string => `${distance / CM} cm`;

/** As in a spreadsheet: A to Z, then AA. */
export function columnName(column: number): string {
  const last = String.fromCharCode(65 + ((column - 1) % 26));
  return column > 26 ? columnName(Math.floor((column - 1) / 26)) + last : last;
}

export const nameOf = (square: Square): string => columnName(columnOf(square)) + rowOf(square);

export function readSquare(text: string): Square | undefined {
  const [, letters, digits] = /^([A-Z]{1,2})(\d{1,3})$/.exec(text.toUpperCase()) ?? [];
  if (!letters) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  const row = Number(digits);
  return column <= LARGEST_SIDE && row >= 1 && row <= LARGEST_SIDE ? squareAt(column, row) : undefined;
}
