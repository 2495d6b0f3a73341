// A design's free `data`, sorted into what a board can draw: values on the table, values by a seat, and grids.
import type { Seat } from '../../../engine/seats.ts';
import { spaced } from '../../../kit/define/words.ts';
import type { Piece } from '../../../kit/grids/board.ts';
import { MOST_CELLS } from '../../../kit/grids/shapes.ts';

export interface Datum {
  name: string;
  seat: Seat | null;
  value: unknown;
}

/** Its first row is drawn at the top, as the designer would write it. */
export interface DataGrid {
  name: string;
  rows: unknown[][];
}

const GRID_NAME = /\b(board|grid|map|field|cells|squares)\b/;
const SEAT_NAME = /\b(dealer|leader|bidder|declarer|starter|winner|holder|owner|player|seat)$/;
const BLANKS: unknown[] = [null, undefined, false, -1, '', ' ', '.', '-', '_', '·'];

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isBlank = (value: unknown): boolean => BLANKS.includes(value) || (Array.isArray(value) && !value.length);

export function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (value === null || value === undefined) return 'none';
  if (typeof value !== 'object') return String(value);
  if (Array.isArray(value)) {
    return value.map((item) => (Array.isArray(item) ? `(${inWords(item)})` : inWords(item))).join(', ') || 'none';
  }
  if ('name' in value) return String(value.name);
  return Object.entries(value)
    .map(([key, item]) => `${spaced(key)} ${inWords(item)}`)
    .join(', ');
}

function rowsOf(name: string, list: unknown[], seats: number): unknown[][] | null {
  const isNamed = GRID_NAME.test(name);
  if (list.length > 1 && list.every(Array.isArray)) {
    const widest = Math.max(...list.map((row) => row.length));
    const isOneASeat = list.length === seats && !isNamed;
    return widest > 0 && widest * list.length <= MOST_CELLS && !isOneASeat ? list : null;
  }
  const side = Math.sqrt(list.length);
  if (!isNamed || side < 3 || !Number.isInteger(side) || list.length > MOST_CELLS) return null;
  return Array.from({ length: side }, (_, row) => list.slice(row * side, (row + 1) * side));
}

export function sortData(data: unknown, seats: number): { values: Datum[]; grids: DataGrid[] } {
  const values: Datum[] = [];
  const grids: DataGrid[] = [];
  function add(name: string, value: unknown, seat: Seat | null): void {
    if (isRecord(value) && (name === '' || !('name' in value))) {
      for (const [key, item] of Object.entries(value)) add(`${name} ${spaced(key)}`.trim(), item, seat);
      return;
    }
    const isSharedList = seat === null && Array.isArray(value);
    const rows = isSharedList && rowsOf(name || 'board', value, seats);
    if (rows) grids.push({ name: name || 'board', rows });
    else if (isSharedList && value.length === seats && seats > 1) {
      for (const [each, item] of value.entries()) add(/^(players|seats)$/.test(name) ? '' : name, item, each);
    } else if (seat === null && SEAT_NAME.test(name) && Number.isInteger(value) && Number(value) < seats) {
      values.push({ name, seat, value: Number(value) < 0 ? null : `{${value}}` });
    } else values.push({ name, seat, value });
  }
  if (data !== null && data !== undefined) add('', data, null);
  return { values, grids };
}

/** What a cell of a grid holds. A piece that plainly belongs to no seat is drawn with its value on it. */
export function piecesOf(value: unknown): Piece[] {
  if (isBlank(value)) return [];
  if (Array.isArray(value)) return value.flatMap(piecesOf);
  if (isRecord(value)) {
    const owner = value.owner ?? value.seat ?? value.player;
    const kind = value.kind ?? value.type ?? value.name;
    if (typeof owner === 'number' && owner >= 0) return [{ kind: String(kind ?? 'piece'), owner }];
  }
  const [, seat] = /^\{(\d+)\}$/.exec(String(value)) ?? [];
  if (seat) return [{ kind: 'piece', owner: Number(seat) }];
  return [{ kind: value === true ? '•' : inWords(value), owner: null }];
}
