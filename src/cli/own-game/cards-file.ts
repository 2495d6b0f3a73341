import Papa from 'papaparse';
import { InputError, quote } from '../../engine/errors.ts';
import { capitalised } from '../../engine/words.ts';
import type { Card } from '../../kit/define/design/things.ts';
import { checkCards, MOST_CARDS } from '../../kit/define/things/deck.ts';

const MOST_COLUMNS = 40;
const SEPARATORS = [',', ';', '\t', '|'];
const NUMBER = /^[+-]?(\d+([.,]\d+)?|[.,]\d+)(e[+-]?\d{1,2})?$/i;
const THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** "Victory Points" as `victoryPoints`, whatever its letter case. */
function columnKey(heading: string): string {
  const words =
    heading
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word, index) => (index === 0 ? word : capitalised(word))).join('');
}

const tidy = (cell: string): string => cell.normalize('NFC').replace(/\s+/g, ' ').trim();

/** The rows from the headings on. The separator is the one under which some row has a cell "name" among the most. */
function findTable(text: string): { rows: string[][]; firstLine: number } {
  const readings = SEPARATORS.map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
    const start = data
      .slice(0, 20)
      .findIndex((row) => row.some((cell) => columnKey(cell) === 'name' && /^\s*\w+\s*$/.test(cell)));
    return { data, errors, start, width: start < 0 ? 0 : data[start].length };
  });
  const { data, errors, start } = readings.reduce((best, reading) => (reading.width > best.width ? reading : best));
  if (start < 0) throw new InputError('It needs a row of headings, one of which is "name".');
  const unclosed = errors.find((error) => error.code === 'MissingQuotes');
  if (unclosed) throw new InputError(`Row ${(unclosed.row ?? 0) + 1} has a quotation mark that is never closed.`);
  return { rows: data.slice(start).map((row) => row.map(tidy)), firstLine: start + 1 };
}

/** The number in a cell as spreadsheets write them, `(3)` and `3-` for -3 included, or nothing. */
function numberIn(cell: string): number | undefined {
  const plain = cell
    .normalize('NFKC')
    .replace('−', '-')
    .replace(/^\((.+)\)$|^(.+)-$/, '-$1$2');
  return NUMBER.test(plain) ? Number(plain.replace(',', '.')) : undefined;
}

/** In a column of numbers or of flags an empty cell is 0 or false. An odd cell among numbers, such as X, stays text. */
function cellReader(
  key: string,
  cells: readonly string[],
  lineOf: (index: number) => number,
): (cell: string) => unknown {
  const filled = cells.filter((cell) => cell !== '');
  const odd = cells.findIndex((cell) => cell !== '' && numberIn(cell) === undefined);
  if (key === 'copies') {
    if (odd >= 0) throw new InputError(`Row ${lineOf(odd)}: copies must be a number, not ${quote(cells[odd])}.`);
  } else if (key === 'name' || key === 'text' || filled.length === 0) {
    return (cell) => cell;
  } else if (filled.every((cell) => /^(true|false|yes|no)$/i.test(cell))) {
    return (cell) => /^[ty]/i.test(cell);
  } else if (filled.every((cell) => numberIn(cell) === undefined)) {
    return (cell) => cell;
  }
  const unclear = cells.findIndex((cell) => THOUSANDS.test(cell));
  if (unclear >= 0) {
    throw new InputError(
      `Row ${lineOf(unclear)}: the comma in ${quote(cells[unclear])} could mean thousands or a fraction.`,
    );
  }
  return (cell) => (cell === '' ? Number(key === 'copies') : (numberIn(cell) ?? cell));
}

/** A last row called Total, with a number that is the sum of those above it. */
function isTotalRow(rows: readonly string[][]): boolean {
  const [last, above] = [rows.at(-1) ?? [], rows.slice(0, -1)];
  const sumOf = (column: number): number => above.reduce((sum, row) => sum + (numberIn(row[column] ?? '') ?? 0), 0);
  return (
    last.some((cell) => /^(grand )?(totals?|sum):?$/i.test(cell)) &&
    last.some((cell, column) => Math.abs((numberIn(cell) ?? Number.NaN) - sumOf(column)) < 1e-6)
  );
}

/** Cards from a spreadsheet's CSV: one row each, with any separator, and any title above the headings. */
export function readCardsFile(saved: string): Card[] {
  const { rows, firstLine } = findTable(
    saved
      .replace(/^\uFEFF/, '')
      .replace(/\r\n?/g, '\n')
      .replace(/^```\w*$/gm, ''),
  );
  const keys = rows[0].map(columnKey);
  const body = rows
    .map((cells, index) => ({ cells, line: firstLine + index }))
    .slice(1)
    .filter(({ cells }) => cells.some(Boolean));
  if (isTotalRow(body.map(({ cells }) => cells))) body.pop();
  if (keys.filter(Boolean).length > MOST_COLUMNS) throw new InputError(`It has more than ${MOST_COLUMNS} columns.`);
  if (body.length > MOST_CARDS) throw new InputError(`It has more than ${MOST_CARDS} cards.`);
  if (body.length === 0) throw new InputError('It has headings, but no cards.');
  const twice = keys.find((key, index) => key !== '' && keys.indexOf(key) < index);
  if (twice) throw new InputError(`Two columns are headed ${quote(twice)}.`);
  for (const { cells, line } of body) {
    const stray = cells.find((cell, index) => cell !== '' && !keys[index]);
    if (stray)
      throw new InputError(`Row ${line}: ${quote(stray)} has no heading. A text with a comma needs quotation marks.`);
    if (!cells[keys.indexOf('name')]) throw new InputError(`Row ${line}: the card has no name.`);
  }
  const cards = body.map(() => ({}) as Card);
  for (const [index, key] of keys.entries()) {
    if (key === '') continue;
    const cells = body.map((row) => row.cells[index] ?? '');
    const read = cellReader(key, cells, (row) => body[row].line);
    for (const [row, cell] of cells.entries()) cards[row][key] = read(cell);
  }
  checkCards(cards);
  return cards;
}
