import Papa from 'papaparse';
import { InputError, isInputError, quote } from '../../../engine/errors.ts';
import { oneLine, type Row, rowFault } from '../../../kit/sheets/csv.ts';
import { columnKey } from '../../../kit/sheets/headings.ts';
import { numberIn, thousandsMark } from '../../../kit/sheets/numbers.ts';
import { notesOn, readTable } from '../../../kit/sheets/table.ts';
import type { TableSpec } from '../../../kit/sheets/types.ts';

export const MOST_FRIENDS = 1000;
const MOST_POINTS = 99;
const LONGEST_NAME = 40;
const POINTS = 'points, point, pts, worth, value, score, friend points, punkte, puntos, punti, punten'
  .split(', ')
  .map(columnKey);

export interface Friend {
  name: string;
  points: number;
  /** Picks the drawing. Without it the name does. */
  face?: number;
}

const SPEC: TableSpec = {
  things: 'friends',
  mostRows: MOST_FRIENDS,
  isLenient: true,
  accepts: (keys) => keys.some((key) => POINTS.includes(key)),
  /** Without headings, a row is a name and its points. */
  guessHeadings(cells) {
    const points = cells.findLastIndex((cell) => Number.isInteger(numberIn(cell)));
    if (points < 0 || cells.filter(Boolean).length !== 2) return undefined;
    return cells.map((cell, column) => (column === points ? 'points' : cell && 'name'));
  },
};

function readNumber(row: Row, column: number, what: string, least: number, most: number): number {
  const cell = row.cells[column] ?? '';
  const value = numberIn(cell) ?? Number.NaN;
  if (most >= 1000 && thousandsMark(cell))
    throw rowFault(row, `${quote(cell)} could be read two ways. Write ${what} in digits alone.`);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw rowFault(row, `${what} must be a whole number from ${least} to ${most}, not ${quote(cell)}.`);
}

function readFile(text: string): { friends: Friend[]; notes: string[] } {
  const table = readTable(text, SPEC);
  const columnOf = (...keys: string[]): number => table.keys.findIndex((key) => keys.includes(key));
  const [names, points, faces] = [columnOf('name'), columnOf(...POINTS), columnOf('face', 'picture')];
  const [copies, version] = [columnOf('copies'), columnOf('version')];
  const friends: Friend[] = [];
  for (const row of table.rows) {
    const { cells } = row;
    const name = oneLine(cells[names]);
    if (name.length > LONGEST_NAME) throw rowFault(row, `${quote(name)} is longer than ${LONGEST_NAME} characters.`);
    if (cells[version] && numberIn(cells[version]) !== 1)
      throw rowFault(row, `only version 1 is known, not ${quote(cells[version])}.`);
    const friend: Friend = { name, points: readNumber(row, points, `the points of ${quote(name)}`, 1, MOST_POINTS) };
    if (cells[faces]) friend.face = readNumber(row, faces, 'the face', 1, 9999);
    const count = cells[copies] ? readNumber(row, copies, 'the number of copies', 0, MOST_FRIENDS) : 1;
    if (friends.length + count > MOST_FRIENDS) throw rowFault(row, `a deck has ${MOST_FRIENDS} friends at most.`);
    for (let copy = 0; copy < count; copy++) friends.push(friend);
  }
  if (friends.length === 0) throw new InputError('It has headings, but no friends.');
  return { friends, notes: notesOn(table) };
}

export function writeFriends(friends: readonly Friend[]): string {
  const fields = ['name', 'points', ...(friends.some((friend) => friend.face) ? ['face'] : [])];
  return Papa.unparse([...friends], { columns: fields, newline: '\n' });
}

/** A record holds the form that `writeFriends` gives. Each of its rows is a friend, even one called "Sum". */
function readStored(text: string): Friend[] | undefined {
  if (!/^name,points(,face)?\n/.test(text)) return undefined;
  const rows = Papa.parse<string[]>(text, {
    delimiter: ',',
    newline: '\n',
    preview: MOST_FRIENDS + 1,
    fastMode: false,
  }).data.slice(1);
  const friends = rows.map(([name, points, face]) => ({
    name,
    points: Number(points),
    ...(face && { face: Number(face) }),
  }));
  const isWithin = (value: number, most: number): boolean => Number.isInteger(value) && value >= 1 && value <= most;
  const isSound = ({ name, points, face = 1 }: Friend): boolean =>
    /^[^\p{Cc}\uFFFD]+$/u.test(name) &&
    name.length <= LONGEST_NAME &&
    name === name.trim().normalize('NFC') &&
    !/^totals?$/i.test(name) &&
    isWithin(points, MOST_POINTS) &&
    isWithin(face, 9999);
  return friends.length > 0 && friends.every(isSound) && writeFriends(friends) === text ? friends : undefined;
}

/** Reads a friend deck from CSV as spreadsheets save it. */
export function readFriends(text: string): Friend[] {
  try {
    return readStored(text) ?? readFile(text).friends;
  } catch (error) {
    throw isInputError(error)
      ? new InputError(`The file of friends needs a name and points for each. ${error.message}`)
      : error;
  }
}

export function notesOnFriends(text: string): string[] {
  const { friends, notes } = readFile(text);
  if ((readStored(text) ?? friends).length === friends.length) return notes;
  return ['Every row is read as a friend, although one looks like a total or a note. Delete it if it is.'];
}
