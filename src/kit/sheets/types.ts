import type { Row } from './csv.ts';

export interface Skipped {
  row: number;
  why: string;
}

export interface Table {
  headings: string[];
  /** By column: `name`, `copies`, a heading in camel case, or nothing for a column with no heading. */
  keys: string[];
  rows: Row[];
  separator: string;
  skipped: Skipped[];
  warnings: string[];
}

export interface TableSpec {
  /** What a row is, for messages: "cards". */
  things: string;
  mostRows: number;
  /** The headings of the columns of names and of copies, where the usual ones do not serve. `none` for no copies. */
  name?: string;
  copies?: string;
  /** Headings for a file that has none, from its first row of several cells. */
  guessHeadings?(cells: readonly string[]): string[] | undefined;
  /** Only known columns matter, so others may have no heading or the same one, and a row called Total is never wanted. */
  isLenient?: boolean;
  /** Other things that the row of headings must have. */
  accepts?(keys: readonly string[]): boolean;
}
