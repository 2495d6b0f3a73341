import { InputError } from '../../../engine/errors.ts';
import { tileOf } from './tiles.ts';

export const WALL = 0;
export const GROUND = 1;
export const SLOW = 2;

/** A map as the rules need it, without its looks. */
export interface Arena {
  width: number;
  height: number;
  /** `WALL`, `GROUND` or `SLOW` for each cell. */
  terrain: Uint8Array;
  /** Cell numbers, each once. */
  spawns: number[];
}

export interface TileMap extends Arena {
  /** Bottom first. Each holds its cells row by row. */
  layers: { name: string; cells: Uint32Array }[];
}

const TERRAIN = { wall: WALL, ground: GROUND, slow: SLOW };

/** The top tile that is not trim decides, so planks make a bridge over water. A bare cell is a wall. */
export function terrainOf(layers: TileMap['layers'], size: number): Uint8Array {
  const terrain = new Uint8Array(size);
  for (const { cells } of layers) {
    for (let cell = 0; cell < size; cell++) {
      const kind = cells[cell] === 0 ? undefined : tileOf(cells[cell])?.[1];
      if (kind && kind !== 'trim' && kind !== 'spawn') terrain[cell] = TERRAIN[kind];
    }
  }
  return terrain;
}

/** Beyond the edge all is wall. */
export function terrainAt(map: Arena, column: number, row: number): number {
  return column < 0 || row < 0 || column >= map.width || row >= map.height
    ? WALL
    : map.terrain[row * map.width + column];
}

/** As Tiled's status bar gives it, counting from 0. */
export const placeOf = (cell: number, width: number): string =>
  `column ${cell % width}, row ${Math.floor(cell / width)}`;

export const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** The open cells that share a side with this one. */
export function openNeighbours(map: Arena, cell: number): number[] {
  const column = cell % map.width;
  const row = (cell - column) / map.width;
  const found: number[] = [];
  for (const [across, down] of SIDES) {
    if (terrainAt(map, column + across, row + down) !== WALL) found.push(cell + down * map.width + across);
  }
  return found;
}

export function checkSpawns(map: Arena): void {
  const { spawns, terrain, width } = map;
  if (spawns.length === 0) {
    throw new InputError('The map has no spawn point. Paint the flag tile, or add a point named "spawn".');
  }
  const buried = spawns.find((cell) => terrain[cell] === WALL);
  if (buried !== undefined) {
    throw new InputError(`The spawn point at ${placeOf(buried, width)} is in a wall, or has no ground under it.`);
  }
  const reached = new Set([spawns[0]]);
  for (const cell of reached) for (const next of openNeighbours(map, cell)) reached.add(next);
  const apart = spawns.find((cell) => !reached.has(cell));
  if (apart !== undefined) {
    throw new InputError(
      `The spawn points at ${placeOf(spawns[0], width)} and at ${placeOf(apart, width)} are walled apart.`,
    );
  }
}
