// A designer's cards from a table: each column gets a type.
import { quote } from '../../engine/errors.ts';
import type { Card } from '../../kit/define/design/things.ts';
import { checkCards, MOST_CARDS } from '../../kit/define/things/deck.ts';
import { oneLine, type Row, rowFault } from '../../kit/sheets/csv.ts';
import { columnKey } from '../../kit/sheets/headings.ts';
import { hasDecimalComma, numberIn, thousandsMark } from '../../kit/sheets/numbers.ts';
import { readTable } from '../../kit/sheets/table.ts';
import type { Skipped, Table } from '../../kit/sheets/types.ts';

export type ColumnType = 'text' | 'number' | 'flag' | 'number or text';

export interface Column {
  heading: string;
  key: string;
  type: ColumnType;
}

export interface CardsFile {
  cards: Card[];
  /** With copies. */
  total: number;
  columns: Column[];
  skipped: Skipped[];
  warnings: string[];
}

/** The headings of the columns of names and of copies, where a design gives them. */
export interface NamedColumns {
  name?: string;
  copies?: string;
}

const FLAG = /^(true|false|yes|no)$/i;
const ID = /^(id|code|sku|ref|serial|version)$|[a-z](Id|Code)$/;

/** Numbers that name a card, such as 007, 1E2 or 1.10, would not survive as numbers. */
function areIds(key: string, cells: readonly string[]): boolean {
  return cells.some(
    (cell) => /^0\d/.test(cell) || /^\d{16,}$/.test(cell) || (ID.test(key) && String(numberIn(cell)) !== cell),
  );
}

function typeOf(key: string, cells: readonly string[]): ColumnType {
  const filled = cells.filter(Boolean);
  const numbers = filled.filter((cell) => numberIn(cell) !== undefined);
  if (key === 'copies') return 'number';
  if (key === 'name' || key === 'text' || filled.length === 0) return 'text';
  if (filled.every((cell) => FLAG.test(cell))) return 'flag';
  if (numbers.length === 0 || areIds(key, numbers)) return 'text';
  return numbers.length === filled.length ? 'number' : 'number or text';
}

function checkNumber(cell: string, row: Row, { key, heading }: Column, table: Table, usesCommas: boolean): void {
  const mark = thousandsMark(cell);
  if (mark === ',' || (mark === '.' && (usesCommas || cell.endsWith('000')))) {
    throw rowFault(
      row,
      `the ${mark === ',' ? 'comma' : 'point'} in ${quote(cell)} could mean thousands or a fraction. Write it another way.`,
    );
  }
  if (cell === '' || numberIn(cell) !== undefined) return;
  if (key === 'copies') throw rowFault(row, `copies must be a number, not ${quote(cell)}.`);
  if (table.warnings.some((warning) => warning.includes(`under ${quote(heading)}`))) return;
  table.warnings.push(`Row ${row.number}: ${quote(cell)} stays text, among the numbers under ${quote(heading)}.`);
}

/** In a column of numbers or of flags an empty cell is 0 or false. */
function cellValue(cell: string, { key, type }: Column): unknown {
  if (key === 'name') return oneLine(cell);
  if (type === 'text') return key === 'image' ? cell : cell.replace(/ ?\\n ?/g, '\n');
  if (type === 'flag') return /^[ty]/i.test(cell);
  return cell === '' ? Number(key === 'copies') : (numberIn(cell) ?? cell);
}

function warnOfTwins(cards: readonly Card[], { rows, warnings }: Table): void {
  const firstRows = new Map<string, number>();
  for (const [at, { copies: _copies, ...card }] of cards.entries()) {
    const text = JSON.stringify(card).toLowerCase();
    const first = firstRows.get(text);
    if (first === undefined) firstRows.set(text, rows[at].number);
    else warnings.push(`Row ${rows[at].number} is the same card as row ${first}, ${quote(card.name)}. Both are kept.`);
  }
}

/** Cards from a spreadsheet's CSV, one row each. */
export function readCardsFile(text: string, named: NamedColumns = {}): CardsFile {
  const table = readTable(text, { things: 'cards', mostRows: MOST_CARDS, ...named });
  const { rows, keys, headings, skipped, warnings } = table;
  const usesCommas = rows.some(({ cells }) => cells.some(hasDecimalComma));
  const cards = rows.map(() => ({ name: '', copies: 1 }) as Card);
  const columns: Column[] = [];
  for (const [at, key] of keys.entries()) {
    if (key === '') continue;
    const cells = rows.map((row) => row.cells[at] ?? '');
    const column = { heading: headings[at], key, type: typeOf(key, cells) };
    columns.push(column);
    for (const [row, cell] of cells.entries()) {
      if (column.type.startsWith('number')) checkNumber(cell, rows[row], column, table, usesCommas);
      cards[row][key] = cellValue(cell, column);
    }
  }
  checkCards(cards);
  warnOfTwins(cards, table);
  return { cards, total: cards.reduce((sum, { copies }) => sum + copies, 0), columns, skipped, warnings };
}

/** The file as a module. A column that is read as the name or the copies can still be had under its own heading. */
export function cardsModule({ cards, columns }: CardsFile): string {
  const keys = columns.map(({ key }) => key);
  const listed = cards.map((card) => Object.fromEntries(keys.map((key) => [key, card[key]])));
  const aliases = columns
    .map(({ heading, key }) => [columnKey(heading), key])
    .filter(([alias]) => !keys.includes(alias));
  if (aliases.length === 0) return `export default ${JSON.stringify(listed)};`;
  return `export default ${JSON.stringify(listed)}.map((card) => {
    for (const [alias, key] of ${JSON.stringify(aliases)}) Object.defineProperty(card, alias, { value: card[key] });
    return card;
  });`;
}
