// Square counters and straight legs, in whole millimetres. Nothing here knows of a game.
import { COUNTER, HALF, type Spot, spotAt, xOf, yOf } from '../../map/spots.ts';
import { NONE } from '../../state.ts';

export const TOUCHING_GAP = 2;
export const BOWSHOT_GAP = 10;
export const MOST_LEGS = 4;

/** A soldier's start, his bends and his end. */
export type Line = readonly Spot[];

/** The least whole number whose square is this much or more. The float is only a first guess. */
export function rootUp(square: number): number {
  let root = Math.floor(Math.sqrt(square));
  while (root * root < square) root++;
  return root;
}

export function squaredDistance(a: Spot, b: Spot): number {
  const across = xOf(a) - xOf(b);
  const down = yOf(a) - yOf(b);
  return across * across + down * down;
}

export const legLength = (a: Spot, b: Spot): number => rootUp(squaredDistance(a, b));

export function lengthOf(line: Line): number {
  let length = 0;
  for (let leg = 1; leg < line.length; leg++) length += legLength(line[leg - 1], line[leg]);
  return length;
}

/** Whether the gap between the nearest points of two counters is at most this. */
export function isWithinGap(a: Spot, b: Spot, gap: number): boolean {
  const across = Math.max(0, Math.abs(xOf(a) - xOf(b)) - COUNTER);
  if (across > gap) return false;
  const down = Math.max(0, Math.abs(yOf(a) - yOf(b)) - COUNTER);
  return across * across + down * down <= gap * gap;
}

export const touches = (a: Spot, b: Spot): boolean => isWithinGap(a, b, TOUCHING_GAP);

/** Counters that only meet along an edge do not overlap. */
export const overlaps = (a: Spot, b: Spot): boolean =>
  Math.abs(xOf(a) - xOf(b)) < COUNTER && Math.abs(yOf(a) - yOf(b)) < COUNTER;

/** Whether a point is on the patch or counter with this centre. Its border counts. */
export const isOver = (spot: Spot, centre: Spot): boolean =>
  Math.abs(xOf(spot) - xOf(centre)) <= HALF && Math.abs(yOf(spot) - yOf(centre)) <= HALF;

/** The side, from 0 (north) clockwise, that a counter touches along half its length or more, or `NONE`. */
export function sideClosedBy(castle: Spot, spot: Spot): number {
  if (!touches(castle, spot)) return NONE;
  const across = xOf(spot) - xOf(castle);
  const down = yOf(spot) - yOf(castle);
  if (Math.abs(across) <= HALF) return down < 0 ? 0 : 2;
  if (Math.abs(down) <= HALF) return across < 0 ? 3 : 1;
  return NONE;
}

/** The steps from a counter to every spot that touches it and is clear of it, the squarest and closest first. */
export const TOUCHING_STEPS: readonly Spot[] = (() => {
  const far = COUNTER + TOUCHING_GAP;
  const centre = spotAt(100, 100);
  const offsets = Array.from({ length: 2 * far + 1 }, (_, index) => index - far);
  return offsets
    .flatMap((x) => offsets.map((y) => centre + spotAt(x, y)))
    .filter((spot) => touches(centre, spot) && !overlaps(centre, spot))
    .sort((a, b) => squaredDistance(centre, a) - squaredDistance(centre, b))
    .map((spot) => spot - centre);
})();

/** A straight leg, ready to be tested against many boxes. */
export class Leg {
  readonly x: number;
  readonly y: number;
  readonly across: number;
  readonly down: number;

  constructor(from: Spot, to: Spot) {
    this.x = xOf(from);
    this.y = yOf(from);
    this.across = xOf(to) - this.x;
    this.down = yOf(to) - this.y;
  }

  /** Whether it enters the inside of a box, given by its centre and half sides (the separating axis test). */
  enters(x: number, y: number, halfWidth: number, halfHeight = halfWidth): boolean {
    const { across, down } = this;
    const right = x - this.x;
    const below = y - this.y;
    if (Math.abs(2 * right - across) >= 2 * halfWidth + Math.abs(across)) return false;
    if (Math.abs(2 * below - down) >= 2 * halfHeight + Math.abs(down)) return false;
    if (across === 0 && down === 0) return true;
    return Math.abs(across * below - down * right) < halfWidth * Math.abs(down) + halfHeight * Math.abs(across);
  }

  passesThrough(x: number, y: number): boolean {
    const right = x - this.x;
    const below = y - this.y;
    return (
      this.across * below === this.down * right &&
      right * (right - this.across) <= 0 &&
      below * (below - this.down) <= 0
    );
  }
}
