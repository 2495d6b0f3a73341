import type { Seat } from '../../../engine/seats.ts';
import { BRIDGE, CASTLE, GENERAL, GRASS, type Kind, NONE, OFF_MAP, WATER } from '../state.ts';
import { BLOCKED, CLEAR } from './flood.ts';
import type { Sheet } from './sheet.ts';
import { type Square, STRIDE, squareAt } from './squares.ts';

export const SIDE_NAMES = ['Red', 'Blue'] as const;
/** By `Terrain`. No symbol stands for the edge. */
export const TERRAIN_SYMBOLS = '.:=~ CMFH';
/** By `Kind`. */
export const SOLDIER_SYMBOLS = 'IKG';

/** A map as the rules use it. Its tables go by square, and never change. */
export interface Battlefield {
  name: string;
  width: number;
  height: number;
  terrain: Uint8Array;
  owner: Int8Array;
  /** Water and the edge are `BLOCKED`. */
  ways: Uint8Array;
  buildings: Square[];
  castles: Square[];
  bridges: Square[];
  /** The Generals come first, by seat. */
  soldiers: { side: Seat; kind: Kind; at: Square }[];
}

export function layOut({ name, rows }: Sheet): Battlefield {
  const size = STRIDE * (rows.length + 2);
  const map: Battlefield = {
    name,
    width: rows[0].length,
    height: rows.length,
    terrain: new Uint8Array(size).fill(OFF_MAP),
    owner: new Int8Array(size).fill(NONE),
    ways: new Uint8Array(size).fill(BLOCKED),
    buildings: [],
    castles: [],
    bridges: [],
    soldiers: [],
  };
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) place(map, row[x], squareAt(x + 1, y + 1));
  });
  map.soldiers.sort((a, b) => Number(b.kind === GENERAL) - Number(a.kind === GENERAL) || a.side - b.side);
  return map;
}

function place(map: Battlefield, symbol: string, at: Square): void {
  const capital = symbol.toUpperCase();
  const side = symbol === capital ? 0 : 1;
  const kind = SOLDIER_SYMBOLS.indexOf(capital);
  const terrain = kind < 0 ? TERRAIN_SYMBOLS.indexOf(capital) : GRASS;
  map.terrain[at] = terrain;
  if (terrain !== WATER) map.ways[at] = CLEAR;
  if (kind >= 0) map.soldiers.push({ side, kind: kind as Kind, at });
  if (terrain === CASTLE) map.castles.push(at);
  if (terrain === BRIDGE) map.bridges.push(at);
  if (terrain >= CASTLE) {
    map.owner[at] = side;
    map.buildings.push(at);
  }
}
