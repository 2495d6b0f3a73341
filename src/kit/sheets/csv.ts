// Splits a spreadsheet's CSV into rows of cells.
import Papa from 'papaparse';
import { InputError } from '../../engine/errors.ts';

export const SEPARATORS = [',', ';', '\t', '|'];

export interface Row {
  /** From 1, as a spreadsheet numbers it. */
  number: number;
  cells: string[];
  /** A quotation mark is not closed, or stands in the middle of a quoted cell. */
  hasStrayQuote: boolean;
}

/** A table copied from a chat may still have its code fence. */
export const plainText = (saved: string): string =>
  saved
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^```\w*$/gm, '');

const tidy = (cell: string): string =>
  cell
    .normalize('NFC')
    .split('\n')
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .join('\n')
    .trim();

export const oneLine = (cell: string): string => cell.replace(/\n+/g, ' ');

/** The first `most` rows that are not empty. It reads no further, so a huge file costs no more than a small one. */
export function splitRows(text: string, delimiter: string, most: number): Row[] {
  const rows: Row[] = [];
  let number = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole file into lines first.
    fastMode: false,
    step({ data, errors }, parser) {
      number++;
      if (data.some((cell) => cell.trim() !== '')) {
        rows.push({ number, cells: data.map(tidy), hasStrayQuote: errors.length > 0 });
      }
      if (rows.length >= most) parser.abort();
    },
  });
  return rows;
}

export const toCsv = (rows: readonly (readonly string[])[]): string => Papa.unparse([...rows], { newline: '\n' });

export const rowFault = ({ number }: Row, text: string): InputError => new InputError(`Row ${number}: ${text}`);
