/** A place on the table, counted along the rows. */
export type Spot = number;

export const SPOTS = 54;
/** Eight by seven suits a phone. The last row is two short, and is centred. */
const COLUMNS = 8;
const FULL_ROWS = 6;
const LETTERS = 'ABCDEFGH';

/** Both count from 0. */
export const rowOf = (spot: Spot): number => Math.floor(spot / COLUMNS);
export const columnOf = (spot: Spot): number => (spot % COLUMNS) + Number(rowOf(spot) === FULL_ROWS);

export const ALL_SPOTS: readonly Spot[] = Array.from({ length: SPOTS }, (_, spot) => spot);

export const spotAt = (column: number, row: number): Spot | undefined =>
  ALL_SPOTS.find((spot) => rowOf(spot) === row && columnOf(spot) === column);

/** "C4". */
export const spotName = (spot: Spot): string => `${LETTERS[columnOf(spot)]}${rowOf(spot) + 1}`;

/** Reads "C4", "c 4" or "4C". */
export function readSpot(text: string): Spot | undefined {
  const found = /^(?:([A-H])[ -]?(\d)|(\d)[ -]?([A-H]))$/.exec(text.toUpperCase());
  return found ? spotAt(LETTERS.indexOf(found[1] ?? found[4]), Number(found[2] ?? found[3]) - 1) : undefined;
}
