// The one reader of tables of cards: it finds the headings, and tells the rows of cards from notes, titles and totals.
// Nothing is left out or guessed in silence.
import { InputError, quote } from '../../engine/errors.ts';
import { plainText, type Row, rowFault, splitRows } from './csv.ts';
import { columnKey, findHeadings, nameColumns } from './headings.ts';
import { isErrorCell } from './numbers.ts';
import { isNote, sortRows } from './rows.ts';
import type { Table, TableSpec } from './types.ts';

const MOST_COLUMNS = 40;
/** Room for notes, titles and totals, on top of the cards. */
const SPARE_ROWS = 500;

function checkRow(row: Row, { keys, separator, warnings }: Table, { isLenient }: TableSpec): void {
  const { cells } = row;
  const broken = cells.find(isErrorCell);
  if (broken) throw rowFault(row, `a formula has failed, and shows ${broken}. Mend it, and save the file again.`);
  const stray = cells.find((cell, column) => cell !== '' && (isLenient ? column >= keys.length : !keys[column]));
  if (stray)
    throw rowFault(
      row,
      `${quote(stray)} has no heading. Give its column one. A text with a ${quote(separator)} needs quotation marks.`,
    );
  if (!cells[keys.indexOf('name')]) throw rowFault(row, 'the name is missing.');
  const lost = cells.find((cell) => cell.includes('\uFFFD'));
  if (lost) throw rowFault(row, `a letter of ${quote(lost)} is lost. Save the sheet as "CSV UTF-8".`);
  const inner = cells.flatMap((cell) => cell.split('\n').slice(1));
  if (
    keys.length > 2 &&
    inner.some((line) => line.split(separator).length >= keys.length && !line.includes(`${separator} `))
  ) {
    warnings.push(`Row ${row.number}: one cell seems to hold other rows. Look for a stray quotation mark.`);
  }
}

/** Reads a table with any separator, and any title above its headings. */
export function readTable(saved: string, spec: TableSpec): Table {
  const text = plainText(saved);
  const { separator, after, headings, isGuessed } = findHeadings(text, spec);
  const most = spec.mostRows + SPARE_ROWS;
  const all = splitRows(text, separator, after + most + 1);
  const tooMany = (): InputError => new InputError(`It has more than ${spec.mostRows} ${spec.things}.`);
  if (all.length > after + most) throw tooMany();
  const keys = headings.map(columnKey);
  if (keys.filter(Boolean).length > MOST_COLUMNS) throw new InputError(`It has more than ${MOST_COLUMNS} columns.`);
  const twice = keys.find((key, at) => key !== '' && keys.indexOf(key) < at);
  if (twice && !spec.isLenient) throw new InputError(`Two columns are headed ${quote(twice)}.`);
  const skipped = all
    .slice(0, isGuessed ? after : after - 1)
    .map(({ number }) => ({ row: number, why: 'It stands above the table.' }));
  const rows: Row[] = [];
  for (const row of all.slice(after)) {
    if (row.hasStrayQuote) {
      throw rowFault(
        row,
        'a quotation mark is never closed, or stands in the middle of a cell. Put the whole cell in quotation marks, and double those inside it.',
      );
    }
    if (isNote(row.cells))
      skipped.push({ row: row.number, why: `It begins with ${row.cells[0][0] === '#' ? '#' : '//'}, like a note.` });
    else rows.push(row);
  }
  const table: Table = { headings, keys, rows, separator, skipped, warnings: [] };
  nameColumns(table, spec);
  sortRows(table, spec);
  if (table.rows.length > spec.mostRows) throw tooMany();
  if (table.rows.length === 0) throw new InputError(`It has headings, but no ${spec.things}.`);
  for (const row of table.rows) checkRow(row, table, spec);
  skipped.sort((a, b) => a.row - b.row);
  return table;
}

/** What a reader should be told of a table, a line each. */
export const notesOn = ({ skipped, warnings }: Pick<Table, 'skipped' | 'warnings'>): string[] => [
  ...skipped.map(({ row, why }) => `Row ${row} is left out. ${why}`),
  ...warnings,
];
