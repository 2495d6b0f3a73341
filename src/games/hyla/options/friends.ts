import Papa from 'papaparse';
import { InputError, quote } from '../../../engine/errors.ts';

export const MOST_FRIENDS = 1000;
const MOST_POINTS = 99;
const LONGEST_NAME = 40;
const DELIMITERS = [',', ';', '\t', '|'];

export interface Friend {
  name: string;
  points: number;
  /** Picks the drawing. Without it the name does. */
  face?: number;
}

interface Row {
  line: number;
  cells: string[];
  unclosedQuote: boolean;
}

const HEADINGS = {
  name: /^(friends?|names?|(friends?|first|card) ?name|nom|nombre|nome|naam)$/,
  points: /^(points?|pts|worth|value|score|friend ?points|punkte|puntos|punti|punten)$/,
  face: /^(face|picture)$/,
  copies: /^(copies|count|quantity|qty)$/,
  version: /^version$/,
};

/** Where each column is, or -1. */
type Columns = Record<keyof typeof HEADINGS, number>;

interface Sheet {
  columns: Columns;
  rows: Row[];
  /** The number of cells in the row of headings, if there is one. */
  width: number;
}

const fault = (row: Row, text: string): InputError => new InputError(`Line ${row.line} of the friends: ${text}`);

function splitRows(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let line = 1;
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const cells = data.map((cell) => cell.replace(/[\s\p{Cc}]+/gu, ' ').trim());
      const isNote = cells[0].startsWith('#') && !cells.some((cell) => wholeNumber(cell) >= 0);
      if (!isNote && cells.some(Boolean)) rows.push({ line, cells, unclosedQuote: errors.length > 0 });
      for (; start < meta.cursor; start++) if (text[start] === '\n') line++;
    },
  });
  return rows;
}

function headingsIn({ cells }: Row): Columns {
  const plain = cells.map((cell) =>
    cell
      .toLowerCase()
      .replace(/[_-]/g, ' ')
      .replace(/[:*"']/g, '')
      .trim(),
  );
  const found = Object.entries(HEADINGS).map(([key, heading]) => [key, plain.findIndex((cell) => heading.test(cell))]);
  return Object.fromEntries(found);
}

function wholeNumber(cell = ''): number {
  const text = cell.normalize('NFKC').replace(',', '.');
  const value = /^\+?\d+(\.\d*)?(e\+?\d+)?$/i.test(text) ? Number(text) : Number.NaN;
  return Number.isInteger(value) ? value : Number.NaN;
}

function sheetWithHeadings(rows: Row[]): Sheet | undefined {
  for (const [index, row] of rows.slice(0, 20).entries()) {
    const columns = headingsIn(row);
    if (columns.name >= 0 && columns.points >= 0) {
      return { columns, rows: rows.slice(index + 1), width: row.cells.length };
    }
  }
}

/** Without headings, a row is a name and its points. Only rows of a single cell may come first, as a title. */
function sheetWithoutHeadings(rows: Row[]): Sheet | undefined {
  const first = rows.findIndex((row) => row.cells.filter(Boolean).length > 1);
  if (first < 0 || first > 1 || rows[first].cells.filter(Boolean).length !== 2) return;
  const points = rows[first].cells.findLastIndex((cell) => wholeNumber(cell) >= 0);
  const name = rows[first].cells.findIndex((cell, column) => cell !== '' && column !== points);
  const columns = { name, points, face: -1, copies: -1, version: -1 };
  if (points >= 0) return { columns, rows: rows.slice(first), width: rows[first].cells.length };
}

function findSheet(text: string): Sheet {
  const readings = DELIMITERS.map((delimiter) => splitRows(text, delimiter));
  const sheet = readings.map(sheetWithHeadings).find(Boolean) ?? readings.map(sheetWithoutHeadings).find(Boolean);
  if (sheet) return sheet;
  const advice = 'Save the sheet as CSV, with the headings "name" and "points".';
  const [first] = readings[0];
  if (!first) throw new InputError(`The file of friends is empty. ${advice}`);
  throw fault(first, `no columns of names and points begin at ${quote(first.cells.join(','))}. ${advice}`);
}

function readNumber(row: Row, column: number, what: string, least: number, most: number): number {
  const value = wholeNumber(row.cells[column]);
  if (most >= 1000 && /[.,]000$/.test(row.cells[column])) {
    throw fault(row, `${quote(row.cells[column])} could be read two ways. Write ${what} in digits alone.`);
  }
  if (value >= least && value <= most) return value;
  throw fault(row, `${what} must be a whole number from ${least} to ${most}, not ${quote(row.cells[column] ?? '')}.`);
}

function readFriend(row: Row, { columns, width }: Sheet): Friend {
  if (row.unclosedQuote) throw fault(row, 'a quotation mark is not closed, or stands in the middle of a cell.');
  if (row.cells.slice(width).some(Boolean)) {
    throw fault(row, 'it has more cells than the first row. Put a name with a comma in quotation marks.');
  }
  const name = (row.cells[columns.name] ?? '').normalize('NFC');
  if (name === '') throw fault(row, 'the name is missing.');
  if (name.includes('\uFFFD')) throw fault(row, `a letter of ${quote(name)} is lost. Save the sheet as "CSV UTF-8".`);
  if (name.length > LONGEST_NAME) throw fault(row, `${quote(name)} is longer than ${LONGEST_NAME} characters.`);
  if (row.cells[columns.version] && wholeNumber(row.cells[columns.version]) !== 1) {
    throw fault(row, `only version 1 is known, not ${quote(row.cells[columns.version])}.`);
  }
  const points = readNumber(row, columns.points, `the points of ${quote(name)}`, 1, MOST_POINTS);
  if (!row.cells[columns.face]) return { name, points };
  return { name, points, face: readNumber(row, columns.face, 'the face', 1, 9999) };
}

/** A spreadsheet often has a row that sums the others. */
const isTotal = ({ cells }: Row, { columns }: Sheet): boolean =>
  /^(grand )?totals?:?$/i.test(cells[columns.name] || cells[0]);

/** Reads a friend deck from CSV as spreadsheets save it. */
export function readFriends(text: string): Friend[] {
  const sheet = findSheet(text);
  const friends: Friend[] = [];
  for (const row of sheet.rows) {
    if (isTotal(row, sheet)) continue;
    const friend = readFriend(row, sheet);
    const { copies } = sheet.columns;
    const count = row.cells[copies] ? readNumber(row, copies, 'the number of copies', 0, MOST_FRIENDS) : 1;
    if (friends.length + count > MOST_FRIENDS) throw fault(row, `a deck has ${MOST_FRIENDS} friends at most.`);
    for (let copy = 0; copy < count; copy++) friends.push(friend);
  }
  if (friends.length === 0) throw new InputError('The file of friends has headings, but no friends.');
  return friends;
}

export function writeFriends(friends: readonly Friend[]): string {
  const fields = ['name', 'points', ...(friends.some((friend) => friend.face) ? ['face'] : [])];
  return Papa.unparse([...friends], { columns: fields, newline: '\n' });
}
