// The one part of the planner that differs by ground: which spots a soldier considers, and how he gets there.
import { MOST_MOVES } from '../../../engine/contract/index.ts';
import { usesRuler } from '../ground/index.ts';
import { listDestinations } from '../ground/paper/index.ts';
import { type Line, squaredDistance, TOUCHING_GAP } from '../ground/ruler/geometry.ts';
import { shortestLine } from '../ground/ruler/router.ts';
import { isOnTable, Surroundings } from '../ground/ruler/surroundings.ts';
import { FAR, Flood } from '../map/flood.ts';
import { COUNTER, HALF, patchCentre, type Spot, spotAt, squareOf, xOf, yOf } from '../map/spots.ts';
import { CM, type Square } from '../map/squares.ts';
import { allowance } from '../rules/position.ts';
import type { Soldier } from '../state.ts';
import type { Assessment } from './assessment.ts';

/** What standing on a spot, which is on this square, is worth to the soldier who is choosing, in Infantry. */
export type Appraisal = (at: Spot, square: Square) => number;

// Working space.
const spots = new Int32Array(MOST_MOVES);
const worths = new Float64Array(MOST_MOVES);
const flood = new Flood();

/** Of equals the first, which is the nearest, so that a soldier never moves for nothing. */
function indexOfBest(count: number): number {
  let best = 0;
  for (let index = 1; index < count; index++) if (worths[index] > worths[best]) best = index;
  return best;
}

function onPaper({ war }: Assessment, id: Soldier, appraise: Appraisal): Line {
  const count = listDestinations(war, id, spots);
  for (let index = 0; index < count; index++) worths[index] = appraise(spots[index], spots[index]);
  return [war.at[id], spots[indexOfBest(count)]];
}

const FAR_TOUCH = COUNTER + TOUCHING_GAP;
/** From a counter to spots that touch it: square on, to either end of each side, and at each corner. */
const STEPS_TO_TOUCH = [1, -1].flatMap((way) => [
  ...[0, HALF, -HALF].flatMap((slide) => [spotAt(way * FAR_TOUCH, slide), spotAt(slide, way * FAR_TOUCH)]),
  spotAt(way * (COUNTER + 1), COUNTER + 1),
  spotAt(way * (COUNTER + 1), -COUNTER - 1),
]);
/** Searching for a line is slow, so after so many failures he tries only straight ones. */
const MOST_SEARCHES = 4;

/** He considers the centre of each patch in reach, and the spots that touch each of `magnets`. */
function withRuler(assessment: Assessment, id: Soldier, appraise: Appraisal, magnets: readonly Spot[]): Line {
  const { war, atlas, footings } = assessment;
  const surroundings = new Surroundings(war, id);
  const { start, reach } = surroundings;
  // A walk along the squares is up to an eighth longer than the taut line.
  const {
    reached,
    count: within,
    distance,
  } = flood.from(footings[id], atlas.ways, Math.ceil(allowance(war, id) * 1.125) + CM);
  let count = 0;
  const consider = (spot: Spot, square: Square): void => {
    if (squaredDistance(start, spot) > reach * reach) return;
    spots[count] = spot;
    worths[count++] = appraise(spot, square);
  };
  consider(start, footings[id]);
  for (let index = 0; index < within; index++) consider(patchCentre(reached[index]), reached[index]);
  for (const magnet of magnets) {
    if (squaredDistance(start, magnet) > (reach + 2 * COUNTER) ** 2) continue;
    for (const step of STEPS_TO_TOUCH) {
      const spot = magnet + step;
      if (isOnTable(war, xOf(spot), yOf(spot)) && distance[squareOf(spot)] !== FAR) consider(spot, squareOf(spot));
    }
  }
  for (let searches = 0; ; ) {
    const best = indexOfBest(count);
    const end = spots[best];
    if (end === start) return [start, start];
    worths[best] = Number.NEGATIVE_INFINITY;
    // A spot that was appraised as lying beside a building must not lead into it.
    if (!surroundings.canEndAt(end) || surroundings.landing(end) !== end) continue;
    if (surroundings.canWalk(start, end)) return [start, end];
    const line = searches++ < MOST_SEARCHES ? shortestLine(surroundings, end) : undefined;
    if (line) return line;
  }
}

/** The line to the best spot that a soldier can reach. `magnets` are the counters that he may want to touch. */
export const bestMarch = (assessment: Assessment, id: Soldier, appraise: Appraisal, magnets: readonly Spot[]): Line =>
  usesRuler(assessment.war) ? withRuler(assessment, id, appraise, magnets) : onPaper(assessment, id, appraise);
