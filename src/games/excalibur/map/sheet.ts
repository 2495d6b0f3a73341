import { InputError, quote } from '../../../engine/errors.ts';
import { LARGEST_SIDE, nameOf, squareAt } from './squares.ts';

/** A map as it is typed or painted, one symbol a square. It may not be fit to play on yet. */
export interface Sheet {
  name: string;
  rows: readonly string[];
}

const FORMAT = 1;
export const LONGEST_NAME = 40;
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
export function readSheet(text: string): Sheet {
  // NFKC undoes a word processor's "…" for three dots.
  const lines = text
    .normalize('NFKC')
    .replaceAll('\uFEFF', '')
    .split(/\r\n?|\n/);
  const rows: string[] = [];
  let name = '';
  let emptyRows: string[] = [];
  for (const [index, line] of lines.entries()) {
    // A map copied from a chat may still have its code fence.
    if (/^[\s"]*(#|```)/.test(line)) continue;
    const [, key, value] = /^[\s"]*(version|name)\s*[:=,;\t](.*)$/is.exec(line) ?? [];
    const inCells = line.split(/[,;\t]/).filter((cell) => cell.replace(/[\s"]/g, '').length > 1).length === 0;
    if (key?.toLowerCase() === 'name') name = value;
    else if (key) {
      if (Number(tidyName(value)) !== FORMAT) {
        throw new InputError(`Line ${index + 1} gives the map's version as ${quote(value.trim())}, not ${FORMAT}.`);
      }
    } else if (isBlank(line)) {
      // Empty cells between two rows are a row of open ground; around the map they are a margin.
      if (rows.length > 0 && /[,;\t]/.test(line)) emptyRows.push('.'.repeat(rows[0].length));
    } else if (rows.length === 0 && isTitle(line)) name ||= line;
    else {
      for (const row of [...emptyRows, squaresOf(line, inCells)]) {
        checkRow(row, rows, index + 1);
        rows.push(row);
      }
      emptyRows = [];
    }
  }
  if (rows.length === 0) throw new InputError('The map has no rows of squares, such as "..C..~~..c..".');
  return { name: tidyName(name), rows };
}
