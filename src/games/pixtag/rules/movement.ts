import { type Arena, SLOW, terrainAt, WALL } from '../map/tile-map.ts';
import type { Point } from '../state.ts';

const TILE_BITS = 8;
export const TILE = 1 << TILE_BITS;
/** A runner's feet fill a square that reaches this far from its middle. */
export const HALF_BODY = 80;
/** A runner who clips a corner by no more than this is eased round it. */
const CORNER_EASE = 112;

/** Directions: 0 is standing still, then clockwise from north. */
export const DIRECTIONS = ['', 'n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'] as const;
export const ACROSS = [0, 0, 1, 1, 1, 0, -1, -1, -1] as const;
export const DOWN = [0, -1, -1, 0, 1, 1, 1, 0, -1] as const;
export const SOUTH = 5;
const BY_SIGNS = [8, 1, 2, 7, 0, 3, 6, 5, 4];

export const directionOf = (across: number, down: number): number =>
  BY_SIGNS[(Math.sign(down) + 1) * 3 + Math.sign(across) + 1];

/** The nearest of the eight directions: 5/12 is about the tangent of a sixteenth of a turn. */
export function nearestDirection(across: number, down: number): number {
  const wide = Math.abs(across);
  const tall = Math.abs(down);
  return directionOf(wide * 12 > tall * 5 ? across : 0, tall * 12 > wide * 5 ? down : 0);
}

export const tileAt = (position: number): number => position >> TILE_BITS;
export const cellAt = (map: Arena, x: number, y: number): number => tileAt(y) * map.width + tileAt(x);
export const middleX = (map: Arena, cell: number): number => (cell % map.width) * TILE + TILE / 2;
export const middleY = (map: Arena, cell: number): number => Math.floor(cell / map.width) * TILE + TILE / 2;

export function fits(map: Arena, x: number, y: number): boolean {
  const left = tileAt(x - HALF_BODY);
  const right = tileAt(x + HALF_BODY - 1);
  const top = tileAt(y - HALF_BODY);
  const bottom = tileAt(y + HALF_BODY - 1);
  return (
    terrainAt(map, left, top) !== WALL &&
    terrainAt(map, right, top) !== WALL &&
    terrainAt(map, left, bottom) !== WALL &&
    terrainAt(map, right, bottom) !== WALL
  );
}

/** How far a body at `position` can go in the direction `sign` before its edge meets the next line of the grid. */
const gapToGrid = (position: number, sign: number): number => (-sign * position - HALF_BODY) & (TILE - 1);

/** Moves along one axis until a wall is met, and returns how far. */
function advance(map: Arena, at: Point, across: number, down: number, distance: number): number {
  const isClear = fits(map, at.x + across * distance, at.y + down * distance);
  const gone = isClear ? distance : gapToGrid(across ? at.x : at.y, across + down);
  at.x += across * gone;
  at.y += down * gone;
  return gone;
}

function easeRoundCorner(map: Arena, at: Point, across: number, down: number, speed: number): void {
  for (let side = -1; side <= 1; side += 2) {
    const overlap = (gapToGrid(across ? at.y : at.x, side) + 2 * HALF_BODY) & (TILE - 1);
    const sideX = across ? 0 : side;
    const sideY = across ? side : 0;
    if (overlap <= CORNER_EASE && fits(map, at.x + sideX * overlap + across, at.y + sideY * overlap + down)) {
      advance(map, at, sideX, sideY, Math.min(speed, overlap));
      return;
    }
  }
}

/** One runner's movement in one tick, in place. The table, the bots and a screen's prediction all use this. */
export function stride(map: Arena, at: Point, direction: number, fullSpeed: number): void {
  if (direction === 0 || fullSpeed === 0) return;
  const speed = terrainAt(map, tileAt(at.x), tileAt(at.y)) === SLOW ? fullSpeed >> 1 : fullSpeed;
  const across = ACROSS[direction];
  const down = DOWN[direction];
  if (across === 0 || down === 0) {
    if (advance(map, at, across, down, speed) === 0) easeRoundCorner(map, at, across, down, speed);
    return;
  }
  // 181/256 is just under the root of a half.
  const each = (speed * 181) >> 8;
  const wentAcross = advance(map, at, across, 0, each);
  // With one way blocked, the runner slides along the wall at full speed.
  const wentDown = advance(map, at, 0, down, wentAcross === 0 ? speed : each);
  if (wentDown === 0 && wentAcross === each) advance(map, at, across, 0, speed - each);
}
