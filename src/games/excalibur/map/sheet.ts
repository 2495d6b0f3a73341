import { InputError, quote } from '../../../engine/errors.ts';
import { LARGEST_SIDE, nameOf, squareAt } from './squares.ts';

/** A map as it is typed or painted, one symbol a square. It may not be fit to play on yet. */
export interface Sheet {
  name: string;
  rows: readonly string[];
}

const FORMAT = 1;
export const LONGEST_NAME = 40;
/** Of characters outside ASCII, one of which can become eighteen when it is normalised. The largest map has 10,000 squares. */
const MOST_UNUSUAL = 50_000;
const UNNAMED = 'Our own map';
const STRANGER = /[^.~=:CMFHGIKcmfhgik]/u;
const LEGEND = [
  '# . open ground   ~ water   = bridge   : ford',
  '# C castle   M manor   F farm   H church   G General   I Infantry   K Cavalry',
  '# Capitals are Red, who starts. Small letters are Blue.',
];

export const tidyName = (name: string): string =>
  [
    ...name
      .normalize('NFKC')
      .replace(/[\p{C}\s",;]+/gu, ' ')
      .trim(),
  ]
    .slice(0, LONGEST_NAME)
    .join('')
    .trim() || UNNAMED;

export function writeSheet({ name, rows }: Sheet): string {
  return [`version: ${FORMAT}`, `name: ${tidyName(name)}`, ...LEGEND, ...rows, ''].join('\n');
}

/** A row from a spreadsheet has a cell for each square, and may leave open ground empty. */
function squaresOf(line: string, inCells: boolean): string {
  const cells = line.split(/[,;\t]/).map((cell) => cell.replace(/[\s"]/g, ''));
  return cells.map((cell) => (inCells ? cell || '.' : cell)).join('');
}

const isBlank = (line: string): boolean => !/[^\s,;"]/.test(line);
/** Words, as against a row with a slip in it. */
const isTitle = (line: string): boolean =>
  /\p{L}{3}/u.test(line) && STRANGER.test(squaresOf(line, false)) && !/[.~=:]{2}/.test(squaresOf(line, false));

function checkRow(row: string, rows: readonly string[], lineNumber: number): void {
  const place = `Row ${rows.length + 1} of the map (line ${lineNumber})`;
  if (rows.length === LARGEST_SIDE) throw new InputError(`${place} is one too many: the most is ${LARGEST_SIDE}.`);
  if (row.length > LARGEST_SIDE) {
    throw new InputError(`${place} has ${row.length} squares: the most is ${LARGEST_SIDE}.`);
  }
  const stranger = STRANGER.exec(row);
  if (stranger) {
    throw new InputError(
      `${place} has ${quote(stranger[0])} at ${nameOf(squareAt(stranger.index + 1, rows.length + 1))}. ` +
        'A square is one of . ~ = : C M F H G I K, with small letters for Blue.',
    );
  }
  if (rows.length > 0 && row.length !== rows[0].length) {
    throw new InputError(`${place} has ${row.length} squares, but row 1 has ${rows[0].length}.`);
  }
}

/** Reads a map file's form. Whether one can play on it is for `faultsOf` to say. */
export function readSheet(text: string, notes: string[] = []): Sheet {
  const unusual = /[^\0-\x7F]/g;
  for (let count = 0; unusual.test(text); count++) {
    if (count === MOST_UNUSUAL)
      throw new InputError('This is not a map: too much of it is letters and signs that no map uses.');
  }
  // NFKC undoes a word processor's "…" for three dots.
  const lines = text
    .normalize('NFKC')
    .replaceAll('\uFEFF', '')
    .split(/\r\n?|\n/);
  const rows: string[] = [];
  let name = '';
  let emptyRows = 0;
  let hasHeading = false;
  let hasOpenTop = false;
  const addOpenRows = (width: number, lineNumber: number): void => {
    for (; emptyRows > 0; emptyRows--) {
      checkRow('.'.repeat(width), rows, lineNumber);
      rows.push('.'.repeat(width));
    }
  };
  const leaveOut = (where: string): void => {
    if (emptyRows > 0)
      notes.push(`Empty rows ${where} the map are left out. To keep one as open ground, put a dot in it.`);
    emptyRows = 0;
  };
  for (const [index, line] of lines.entries()) {
    // A map copied from a chat may still have its code fence.
    if (/^[\s"]*(#|```)/.test(line)) continue;
    const [, key, value] = /^[\s"]*(version|name)\s*[:=,;\t](.*)$/is.exec(line) ?? [];
    const inCells = line.split(/[,;\t]/).filter((cell) => cell.replace(/[\s"]/g, '').length > 1).length === 0;
    hasHeading ||= rows.length === 0 && (key !== undefined || isTitle(line));
    if (key?.toLowerCase() === 'name') name = value;
    else if (key) {
      if (Number(tidyName(value)) !== FORMAT) {
        throw new InputError(`Line ${index + 1} gives the map's version as ${quote(value.trim())}, not ${FORMAT}.`);
      }
    } else if (isBlank(line)) {
      if (/[,;\t]/.test(line)) emptyRows++;
    } else if (rows.length === 0 && isTitle(line)) name ||= line;
    else {
      const row = squaresOf(line, inCells);
      // Rows of empty cells are open ground, so that squares keep the names that the spreadsheet gives them.
      // Under a title they are only a gap.
      if (rows.length === 0 && hasHeading) leaveOut('above');
      hasOpenTop ||= rows.length === 0 && emptyRows > 0;
      addOpenRows((rows[0] ?? row).length, index + 1);
      checkRow(row, rows, index + 1);
      rows.push(row);
    }
  }
  // Spreadsheets add empty rows at the end, so those count only in a map that also begins with one.
  if (hasOpenTop) addOpenRows(rows[0].length, lines.length);
  else leaveOut('below');
  if (rows.length === 0) throw new InputError('The map has no rows of squares, such as "..C..~~..c..".');
  return { name: tidyName(name), rows };
}

export function notesOnSheet(text: string): string[] {
  const notes: string[] = [];
  readSheet(text, notes);
  return notes;
}
