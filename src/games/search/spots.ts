export const COLUMNS = 6;
export const ROWS = 9;
export const SPOTS = COLUMNS * ROWS;

/** A place on the table, counted along the rows. */
export type Spot = number;

export const LETTERS = 'ABCDEF';

/** "A1" to "F9". */
export const spotName = (spot: Spot): string => `${LETTERS[spot % COLUMNS]}${Math.floor(spot / COLUMNS) + 1}`;

/** Reads "C4", "c 4" or "4C". */
export function readSpot(text: string): Spot | undefined {
  const found = /^(?:([A-F])[ -]?([1-9])|([1-9])[ -]?([A-F]))$/.exec(text.toUpperCase());
  return found ? LETTERS.indexOf(found[1] ?? found[4]) + COLUMNS * (Number(found[2] ?? found[3]) - 1) : undefined;
}
