import { perOptions } from '../../../../engine/options.ts';
import { COUNTER, HALF, patchIndex, type Spot, spotAt, xOf, yOf } from '../../map/spots.ts';
import { type Square, STRIDE, squareAt } from '../../map/squares.ts';
import { mapOf, terrainAt } from '../../rules/position.ts';
import { BRIDGE, WATER, type War } from '../../state.ts';
import { Leg } from './geometry.ts';

const isWet = (war: War, square: Square): boolean => terrainAt(war, square) === WATER;

/** One patch of water, with the seams to the water east and south of it, and the pinches at its two lower corners. */
function meetsPatch(war: War, leg: Leg, column: number, row: number): boolean {
  const square = squareAt(column, row);
  const x = column * COUNTER - HALF;
  const y = row * COUNTER - HALF;
  const isWetEast = isWet(war, square + 1);
  const isWetSouth = isWet(war, square + STRIDE);
  if (isWetEast ? leg.enters(x + HALF, y, COUNTER, HALF) : leg.enters(x, y, HALF)) return true;
  if (isWetSouth) return leg.enters(x, y + HALF, HALF, COUNTER) || isDeep(war, leg, square, x, y);
  return (
    (!isWetEast && isWet(war, square + STRIDE + 1) && leg.passesThrough(x + HALF, y + HALF)) ||
    (!isWet(war, square - 1) && isWet(war, square + STRIDE - 1) && leg.passesThrough(x - HALF, y + HALF))
  );
}

/** The one point that no pair of patches holds: where four meet. */
const isDeep = (war: War, leg: Leg, square: Square, x: number, y: number): boolean =>
  leg.passesThrough(x + HALF, y + HALF) && isWet(war, square + 1) && isWet(war, square + STRIDE + 1);

/** Rule 12. A leg may run along a bank or graze a corner. Both of its ends are on the table. */
export function crossesWater(war: War, leg: Leg): boolean {
  const { terrain } = mapOf(war.options);
  const { x, y, across, down } = leg;
  const left = Math.min(x, x + across);
  const right = Math.max(x, x + across);
  for (let column = patchIndex(left - 1); column <= patchIndex(right); column++) {
    // The rows that the leg can meet in this column, with a millimetre to spare for the rounding.
    const first = across === 0 ? y : y + ((((Math.max(left, (column - 1) * COUNTER) - x) * down) / across) | 0);
    const last = across === 0 ? y + down : y + ((((Math.min(right, column * COUNTER) - x) * down) / across) | 0);
    const lastRow = patchIndex(Math.max(first, last) + 1);
    for (let row = patchIndex(Math.min(first, last) - 2); row <= lastRow; row++) {
      const square = squareAt(column, row);
      if (terrain[square] < BRIDGE || terrain[square] > WATER) continue;
      if (isWet(war, square) && meetsPatch(war, leg, column, row)) return true;
    }
  }
  return false;
}

export const isInWater = (war: War, spot: Spot): boolean => crossesWater(war, new Leg(spot, spot));

/** On a bank, the patch of land rather than the water. */
export function dryPatchUnder(war: War, spot: Spot): Square {
  const x = xOf(spot);
  const y = yOf(spot);
  const square = squareAt(patchIndex(x), patchIndex(y));
  if (!isWet(war, square)) return square;
  const west = squareAt(patchIndex(x - 1), patchIndex(y));
  const north = squareAt(patchIndex(x), patchIndex(y - 1));
  return [west, north].find((other) => !isWet(war, other)) ?? west + north - square;
}

/** A corner that a taut line can bend round. `lean` is 1 where the solid part lies north-west or south-east of it, and else -1. */
export interface Corner {
  spot: Spot;
  lean: number;
}

const fourRound = (square: Square): Square[] => [square, square + 1, square + STRIDE + 1, square + STRIDE];

/** The crossings of the grid that are corners of water, or will be when a bridge burns. Each comes with the four squares round it. */
const shorePoints = perOptions((options: War['options']) => {
  const { width, height, terrain } = mapOf(options);
  const points: { spot: Spot; squares: Square[] }[] = [];
  for (let row = 1; row < height; row++) {
    for (let column = 1; column < width; column++) {
      const squares = fourRound(squareAt(column, row));
      const wet = squares.filter((square) => terrain[square] === WATER).length;
      if (wet === 1 || (wet === 0 && squares.some((square) => terrain[square] === BRIDGE))) {
        points.push({ spot: spotAt(column * COUNTER, row * COUNTER), squares });
      }
    }
  }
  return points;
});

/** The corners of water that jut into land, among the spots that `isWanted`. */
export function waterCorners(war: War, isWanted: (spot: Spot) => boolean): Corner[] {
  const corners: Corner[] = [];
  for (const { spot, squares } of shorePoints(war.options)) {
    if (!isWanted(spot)) continue;
    const wet = squares.filter((square) => isWet(war, square));
    if (wet.length === 1) corners.push({ spot, lean: squares.indexOf(wet[0]) % 2 === 0 ? 1 : -1 });
  }
  return corners;
}
