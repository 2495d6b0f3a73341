import { SIDES, type TileMap } from '../../map/tile-map.ts';
import {
  FLIPPED_ACROSS,
  FLIPPED_DIAGONALLY,
  FLIPPED_DOWN,
  TILE_PIXELS,
  tileOf,
  WITHOUT_FLAGS,
} from '../../map/tiles.ts';
import { makeCanvas, noise, type Pen, SHADOW, shifted } from './pen.ts';
import type { Edge, Surface } from './surfaces.ts';
import { cornerOfTile, surfaceOf, tilesetImage } from './tileset.ts';

const SIZE = TILE_PIXELS;
const FACE = 6;
const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];

/** A pen whose x runs along one side of a tile, and whose y runs inwards from it. */
function along(pen: Pen, side: number): Pen {
  return (colour, x, y, width = 1, height = 1) => {
    const inwards = side === EAST || side === SOUTH ? SIZE - y - height : y;
    if (side === NORTH || side === SOUTH) pen(colour, x, inwards, width, height);
    else pen(colour, inwards, x, height, width);
  };
}

function paintRaised(pen: Pen, edge: Extract<Edge, { style: 'raised' }>, isOpen: boolean[]): void {
  for (const side of [NORTH, WEST]) if (isOpen[side]) along(pen, side)(edge.light, 0, 1, SIZE, 1);
  if (isOpen[SOUTH]) {
    pen(edge.face, 0, SIZE - FACE, SIZE, FACE);
    pen(edge.joint, 0, SIZE - FACE, SIZE, 1);
    for (let x = 1; x < SIZE; x += 4) pen(edge.joint, x, SIZE - FACE + (x % 8 === 1 ? 1 : 3), 1, 2);
  }
  for (const [side, open] of isOpen.entries()) if (open) along(pen, side)(edge.ink, 0, 0, SIZE, 1);
}

/** The neighbours of higher rank spill in, and round off the corners where two of them meet. */
function paintRagged(pen: Pen, rank: number, around: (Surface | undefined)[], seed: number): void {
  const spills = around.map((other) => other?.edge.style === 'ragged' && other.edge.rank > rank);
  for (const isRim of [true, false]) {
    for (const [side, other] of around.entries()) {
      if (!spills[side] || other?.edge.style !== 'ragged') continue;
      const [before, after] = side % 2 === 0 ? [WEST, EAST] : [NORTH, SOUTH];
      for (let x = 0; x < SIZE; x++) {
        const corner = Math.max(spills[before] ? 6 - x : 0, spills[after] ? x - 9 : 0);
        const depth = Math.max(corner, 1 + noise(seed + side, x >> 2, 2));
        along(pen, side)(isRim ? other.edge.rim : other.colour, x, 0, 1, depth + Number(isRim));
      }
    }
  }
}

function paintEdges(pen: Pen, surface: Surface, around: (Surface | undefined)[], seed: number): void {
  const { edge } = surface;
  const differs = around.map((other) => other !== surface);
  if (edge.style === 'raised') paintRaised(pen, edge, differs);
  else if (edge.style === 'ragged') paintRagged(pen, edge.rank, around, seed);
  else for (const [side, open] of differs.entries()) if (open) along(pen, side)(edge.hem, 0, 0, SIZE, 1);
}

/** Tiled swaps a tile's axes first, and then flips it across and down. */
export function flipsOf(cell: number): [a: number, b: number, c: number, d: number] {
  const across = cell & FLIPPED_ACROSS ? -1 : 1;
  const down = cell & FLIPPED_DOWN ? -1 : 1;
  return cell & FLIPPED_DIAGONALLY ? [0, down, across, 0] : [across, 0, 0, down];
}

function paintCell(context: CanvasRenderingContext2D, cell: number, x: number, y: number): void {
  const half = SIZE / 2;
  context.setTransform(...flipsOf(cell), x + half, y + half);
  context.drawImage(tilesetImage(), ...cornerOfTile((cell & WITHOUT_FLAGS) - 1), SIZE, SIZE, -half, -half, SIZE, SIZE);
  context.resetTransform();
}

/** A picture of part of a map, given in tiles. */
export function paintMap(map: TileMap, left: number, top: number, columns: number, rows: number): HTMLCanvasElement {
  const { context, pen } = makeCanvas(columns * SIZE, rows * SIZE);
  const clamp = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
  for (const { cells } of map.layers) {
    const surfaceAt = (column: number, row: number): Surface | undefined =>
      surfaceOf(tileOf(cells[clamp(row, map.height) * map.width + clamp(column, map.width)])?.[0]);
    // It starts one tile early, for the shadows that fall into the picture.
    for (let row = Math.max(0, top - 1); row < Math.min(map.height, top + rows); row++) {
      for (let column = Math.max(0, left - 1); column < Math.min(map.width, left + columns); column++) {
        const at = row * map.width + column;
        if (cells[at] === 0) continue;
        const [x, y] = [(column - left) * SIZE, (row - top) * SIZE];
        const surface = surfaceAt(column, row);
        if (surface?.edge.style === 'raised') pen(SHADOW, x + 2, y + 3, SIZE, SIZE);
        paintCell(context, cells[at], x, y);
        const around = SIDES.map(([across, down]) => surfaceAt(column + across, row + down));
        if (surface) paintEdges(shifted(pen, x, y), surface, around, at * 4);
      }
    }
  }
  return context.canvas;
}
