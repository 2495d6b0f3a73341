// Finds a table's row of headings, and its columns of names and of copies.
import { InputError, matchName, quote } from '../../engine/errors.ts';
import { capitalised } from '../../engine/words.ts';
import { oneLine, SEPARATORS, splitRows } from './csv.ts';
import { numberIn } from './numbers.ts';
import { isNote } from './rows.ts';
import type { Table, TableSpec } from './types.ts';

/** The headings are among so many rows from the top. */
const TOP_ROWS = 20;

const keysOf = (headings: string): string[] => [...new Set(headings.split(', ').map(columnKey))];
const NAMES = keysOf(
  'name, card name, cardname, names, card title, title, card, cards, label, nom, nombre, nome, naam, nazwa, navn, namn, titel, titre, ' +
    'título, karte, carte, carta, friend, friends, friend name, first name',
);
const COUNTS = keysOf(
  'copies, copy count, number of copies, no. of copies, num copies, # of copies, qty, quantity, card count, number of cards, no. of cards, ' +
    'in deck, number in deck, anzahl, quantité, exemplaires, cantidad, copias, quantità, aantal, antal, ilość, count',
);
/** These may count the copies, or be something of the game's. */
const DOUBTFUL_COUNTS = keysOf('amount, amt, number, num, no, nr, n, #, frequency, freq, repeat, total, copy');

/** "Victory Points" as `victoryPoints`, whatever its letter case. */
export function columnKey(heading: string): string {
  const words =
    heading
      .normalize('NFC')
      .replace(/^#$/, 'number')
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word, index) => (index === 0 ? word : capitalised(word))).join('');
}

interface Heading {
  separator: string;
  /** How many rows that are not empty come before the cards. */
  after: number;
  headings: string[];
  isGuessed: boolean;
  /** The lower, the surer that this is the row. */
  doubt: number;
}

export function findHeadings(text: string, spec: TableSpec): Heading {
  const names = spec.name === undefined ? NAMES : [columnKey(spec.name)];
  const readings = SEPARATORS.map((separator) => ({ separator, top: splitRows(text, separator, TOP_ROWS) }));
  const found = readings.flatMap(({ separator, top }) => {
    const widest = Math.max(...top.map(({ cells }) => cells.filter(Boolean).length));
    return top.flatMap(({ cells }, at) => {
      const keys = cells.map((cell) => (cell.length > 60 ? '' : columnKey(cell)));
      const rank = names.findIndex((name) => keys.includes(name));
      if (rank < 0 || spec.accepts?.(keys) === false) return [];
      // A title such as "Cards" is no row of headings.
      const isNarrow = 2 * cells.filter(Boolean).length <= widest && keys.every((key) => key !== 'name');
      const doubt = (isNarrow ? 1e6 : 0) - 1000 * Math.min(cells.length, 100) + at;
      return { separator, after: at + 1, headings: cells.map(oneLine), isGuessed: false, doubt };
    });
  });
  if (found.length > 0) return found.reduce((best, one) => (one.doubt < best.doubt ? one : best));
  for (const { separator, top } of readings) {
    const after = top.findIndex(({ cells }) => cells.filter(Boolean).length > 1 && !isNote(cells));
    const headings = after < 0 ? undefined : spec.guessHeadings?.(top[after].cells);
    const titles = top.slice(0, after).filter(({ cells }) => !isNote(cells));
    if (headings && titles.length <= 1) return { separator, after, headings, isGuessed: true, doubt: 0 };
  }
  const [first] = readings[0].top;
  if (!first) throw new InputError('It is empty.');
  throw new InputError(
    `It needs a row of headings, one of which is ${quote(spec.name ?? 'name')}, but it begins with ${quote(first.cells.join(','))}.`,
  );
}

/** Gives the columns of names and of copies those keys. */
export function nameColumns({ keys, headings, rows, warnings }: Table, spec: TableSpec): void {
  const columnOf = (heading: string): number =>
    headings.indexOf(matchName('column', heading, headings.filter(Boolean)));
  const among = (known: readonly string[]): number[] => known.map((key) => keys.indexOf(key)).filter((at) => at >= 0);
  const [name] = spec.name === undefined ? among(NAMES) : [columnOf(spec.name)];
  const counts = among(COUNTS);
  const [copies = -1] = spec.copies === undefined ? counts : spec.copies === 'none' ? [] : [columnOf(spec.copies)];
  const say = (column: number): string => `with { copies: '${headings[column]}' }`;
  if (spec.copies === undefined) {
    const isCount = (column: number): boolean =>
      rows.every(({ cells }) => !cells[column] || Number.isInteger(numberIn(cells[column]))) &&
      !rows.every(
        ({ cells }, at) => numberIn(cells[column]) === (numberIn(rows[0].cells[column]) ?? 0) + at && rows.length > 1,
      );
    for (const column of copies < 0 ? among(DOUBTFUL_COUNTS).filter(isCount) : []) {
      warnings.push(
        `There is one of each, as ${quote(headings[column])} may not count copies. If it does, head it "copies", or import the file ${say(column)}.`,
      );
    }
    if (keys[copies] === 'count') {
      warnings.push(
        `${quote(headings[copies])} is taken as the number of copies. If it is not, import the file with { copies: 'none' }.`,
      );
    }
    if (counts.length > 1) {
      warnings.push(
        `The copies are taken from ${quote(headings[copies])}, not from ${quote(headings[counts[1]])}. To change that, import the file ${say(counts[1])}.`,
      );
    }
  }
  for (const [column, key] of [
    [name, 'name'],
    [copies, 'copies'],
  ] as const) {
    const other = keys.indexOf(key);
    if (other >= 0 && other !== column) keys[other] = `other${capitalised(key)}`;
    if (column >= 0) keys[column] = key;
  }
}
