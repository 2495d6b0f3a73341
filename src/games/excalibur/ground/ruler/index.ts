import type { Move } from '../../../../engine/contract/index.ts';
import { COUNTER, patchCentre, type Spot, spotAt, squareOf, xOf, yOf } from '../../map/spots.ts';
import { columnOf, rowOf, type Square, STRIDE, squareAt } from '../../map/squares.ts';
import { bendsOf, moveOf, PUT, spotOf } from '../../rules/encoding.ts';
import { mapOf, soldiersNear, standingBuildings } from '../../rules/position.ts';
import { NONE, type Soldier, type War } from '../../state.ts';
import type { Ground } from '../contract.ts';
import {
  BOWSHOT_GAP,
  isOver,
  isWithinGap,
  legLength,
  rootUp,
  sideClosedBy,
  TOUCHING_STEPS,
  touches,
} from './geometry.ts';
import { isClear, isOnTable, Surroundings } from './surroundings.ts';
import { dryPatchUnder } from './water.ts';

const NEAR = [-2, -1, 0, 1, 2];
/** The four sides of a counter and its four corners. */
const SQUARE_STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
];

function squaresNear(spot: Spot): Square[] {
  const here = squareOf(spot);
  const squares: Square[] = [];
  for (const down of NEAR) {
    for (const across of NEAR) {
      const column = columnOf(here) + across;
      const row = rowOf(here) + down;
      if (column > 0 && row > 0) squares.push(squareAt(column, row));
    }
  }
  return squares;
}

function freeSpotsBeside(war: War, building: Spot): Spot[] {
  const nearby = { ...war, at: soldiersNear(war, building, 3).map((id) => war.at[id]) };
  const clear = (spots: Spot[]): Spot[] => spots.filter((spot) => isClear(nearby, spot));
  const square = clear(SQUARE_STEPS.map(([x, y]) => building + spotAt(x * COUNTER, y * COUNTER)));
  return square.length > 0
    ? square
    : clear(TOUCHING_STEPS.map((step) => building + step)).slice(0, SQUARE_STEPS.length);
}

/** A sample for the random bot: straight lines of three lengths in eight directions, and those into a building. */
function listMarches(war: War, out: Int32Array): number {
  const surroundings = new Surroundings(war, war.picked);
  const { start, reach } = surroundings;
  const ends = new Set([start, ...standingBuildings(war).map(patchCentre)]);
  for (const [across, down] of SQUARE_STEPS) {
    const longest = across * down === 0 ? reach : rootUp((reach * reach) >> 1) - 1;
    for (let thirds = 1; thirds <= 3; thirds++) {
      const step = Math.floor((longest * thirds) / 3);
      const [x, y] = [xOf(start) + across * step, yOf(start) + down * step];
      if (isOnTable(war, x, y)) ends.add(spotAt(x, y));
    }
  }
  let count = 0;
  for (const end of ends) {
    const isLegal = legLength(start, end) <= reach && surroundings.canWalk(start, end) && surroundings.canEndAt(end);
    if (isLegal) out[count++] = moveOf(PUT, end);
  }
  return count;
}

function refuseMarch(war: War, move: Move): string | undefined {
  const line = [war.at[war.picked], ...bendsOf(move), spotOf(move)];
  const [west, east] = [Math.min(...line.map(xOf)), Math.max(...line.map(xOf))];
  const near = soldiersNear(war, spotAt((west + east) >> 1, 0), (east - west) / 2 / COUNTER + 1);
  return new Surroundings(war, war.picked, Infinity, near).refusal(line);
}

function landing(war: War, id: Soldier, spot: Spot): Spot {
  const square = squareOf(spot);
  const { owner } = mapOf(war.options);
  // On a border he is over the patches before it too.
  const mayEnter = [0, 1, STRIDE, STRIDE + 1].some((back) => owner[square - back] !== NONE);
  return mayEnter ? new Surroundings(war, id).landing(spot) : spot;
}

/** A cloth and a measuring tape: square counters lie anywhere, to the millimetre. */
export const ruler: Ground = {
  centreOf: patchCentre,
  footing: dryPatchUnder,
  isOn: (spot, square) => isOver(spot, patchCentre(square)),
  touches,
  inBowshot: (castle, spot) => isWithinGap(castle, spot, BOWSHOT_GAP),
  squaresNear,
  orderForLots: (_war, _centre, soldiers) => soldiers,
  sideClosedBy,
  isFree: (war, spot) => isClear(war, spot),
  freeSpotsBeside,
  listMarches,
  refuseMarch,
  landing,
};
