import { columnOf, nameOf, rowOf, SQUARES, type Square, STRIDE, squareAt } from './squares.ts';

/**
 * Where a counter's centre is. On paper it is a `Square`. With the ruler it is `10000 * x + y`, in whole millimetres
 * from the top left corner, which is above every square. So a spot says by itself which ground it is on.
 */
export type Spot = number;

/** In millimetres: the side of a counter, and of the patch of cloth that a square of the map stands for. */
export const COUNTER = 10;
export const HALF = COUNTER / 2;
const PER_X = 10_000;

export const spotAt = (x: number, y: number): Spot => x * PER_X + y;
export const xOf = (spot: Spot): number => (spot / PER_X) | 0;
export const yOf = (spot: Spot): number => spot % PER_X;
export const isMeasured = (spot: Spot): boolean => spot >= SQUARES;

/** As numbers, spots that are so many centimetres from this one, or fewer, differ from it by less than this. */
export const spanAround = (spot: Spot, centimetres: number): number =>
  (centimetres + 1) * (isMeasured(spot) ? COUNTER * PER_X : STRIDE);

export const patchCentre = (square: Square): Spot =>
  spotAt(columnOf(square) * COUNTER - HALF, rowOf(square) * COUNTER - HALF);

/** The column or row at so many millimetres. A border counts with the patch after it. */
export const patchIndex = (millimetres: number): number => ((millimetres / COUNTER) | 0) + 1;

/** The square that a spot of either ground is on. */
export const squareOf = (spot: Spot): Square =>
  isMeasured(spot) ? squareAt(patchIndex(xOf(spot)), patchIndex(yOf(spot))) : spot;

/** "D10" or "35,95". */
export const spotName = (spot: Spot): string => (isMeasured(spot) ? `${xOf(spot)},${yOf(spot)}` : nameOf(spot));

/** The millimetres east and south from one spot to another. */
export function offset(from: Spot, to: Spot): [east: number, south: number] {
  const [a, b] = [from, to].map((spot) => (isMeasured(spot) ? spot : patchCentre(spot)));
  return [xOf(b) - xOf(a), yOf(b) - yOf(a)];
}

/** In a straight line. */
export const centimetresApart = (a: Spot, b: Spot): number => Math.hypot(...offset(a, b)) / COUNTER;
