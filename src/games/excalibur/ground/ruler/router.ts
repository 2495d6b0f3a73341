// The tape: lines that bend round water and enemies by themselves. Every line given for this turn is legal.
import { COUNTER, type Spot, spotAt, xOf, yOf } from '../../map/spots.ts';
import { type Line, legLength, lengthOf, MOST_LEGS, squaredDistance } from './geometry.ts';
import { isOnTable, type Surroundings } from './surroundings.ts';
import type { Corner } from './water.ts';

/** A way to a corner that the search has found. */
interface Label {
  corner: number;
  legs: number;
  length: number;
  /** With the straight distance that is left. */
  estimate: number;
  before?: Label;
}

/** A taut line only grazes a corner, and never points into it. */
const grazes = ({ spot, lean }: Corner, other: Spot): boolean =>
  (xOf(other) - xOf(spot)) * (yOf(other) - yOf(spot)) * lean <= 0;

function takeBest(open: Label[]): Label {
  let best = 0;
  for (let index = 1; index < open.length; index++) if (open[index].estimate < open[best].estimate) best = index;
  return open.splice(best, 1)[0];
}

/**
 * The shortest line to a spot on the table that bends only at corners, or nothing if there is none within the limits.
 * It is an A* search of the visibility graph. Whether he may end there is for `Surroundings.canEndAt` to say.
 */
export function shortestLine(
  surroundings: Surroundings,
  end: Spot,
  mostLength = surroundings.reach,
  mostLegs = MOST_LEGS,
): Line | undefined {
  const { start } = surroundings;
  if (legLength(start, end) > mostLength) return undefined;
  if (surroundings.canWalk(start, end)) return [start, end];
  const corners = [
    { spot: start, lean: 0 },
    { spot: end, lean: 0 },
    ...surroundings.corners((spot) => legLength(start, spot) + legLength(spot, end) <= mostLength),
  ];
  const left = corners.map(({ spot }) => legLength(spot, end));
  // Under a limit, a longer way to a corner is still of use if it has fewer legs.
  const layers = Number.isFinite(mostLegs) ? mostLegs + 1 : 1;
  const shortest = new Int32Array(corners.length * layers).fill(2 ** 30);
  const slotOf = (corner: number, legs: number): number => corner * layers + Math.min(legs, layers - 1);
  const open: Label[] = [{ corner: 0, legs: 0, length: 0, estimate: left[0] }];
  while (open.length > 0) {
    const label = takeBest(open);
    const from = corners[label.corner];
    if (label.corner === 1) return lineOf(label, corners);
    if (label.length > shortest[slotOf(label.corner, label.legs)]) continue;
    const legs = label.legs + 1;
    for (let corner = 1; corner < (legs === mostLegs ? 2 : corners.length); corner++) {
      const to = corners[corner];
      if (!grazes(from, to.spot) || !grazes(to, from.spot)) continue;
      const length = label.length + legLength(from.spot, to.spot);
      if (length + left[corner] > mostLength || length >= shortest[slotOf(corner, legs)]) continue;
      if (!surroundings.canWalk(from.spot, to.spot)) continue;
      for (let slot = slotOf(corner, legs); slot < (corner + 1) * layers; slot++) {
        shortest[slot] = Math.min(shortest[slot], length);
      }
      open.push({ corner, legs, length, estimate: length + left[corner], before: label });
    }
  }
  return undefined;
}

const lineOf = (label: Label | undefined, corners: readonly Corner[]): Spot[] =>
  label ? [...lineOf(label.before, corners), corners[label.corner].spot] : [];

/** The whole millimetres round the point so far along a leg, nearest to the leg's end first. */
function spotsAlong(from: Spot, to: Spot, distance: number): Spot[] {
  const length = legLength(from, to);
  const round = (a: number, b: number): number[] => {
    const scaled = a * length + (b - a) * distance;
    return [Math.floor(scaled / length), Math.ceil(scaled / length)];
  };
  return round(xOf(from), xOf(to))
    .flatMap((x) => round(yOf(from), yOf(to)).map((y) => spotAt(x, y)))
    .sort((a, b) => squaredDistance(a, to) - squaredDistance(b, to));
}

/** As much of a line as he can walk now. It stops short of a counter that it would end on, and enters no building by accident. */
export function cutAtReach(surroundings: Surroundings, line: Line): Line {
  if (!surroundings.refusal(line)) return line;
  for (let legs = Math.min(line.length - 1, MOST_LEGS); legs > 0; legs--) {
    const walked = line.slice(0, legs);
    const from = line[legs - 1];
    const spare = surroundings.reach - lengthOf(walked);
    if (walked.some((spot, index) => index > 0 && !surroundings.canWalk(walked[index - 1], spot))) continue;
    for (let distance = Math.min(spare, legLength(from, line[legs])); distance > 0; distance--) {
      const end = spotsAlong(from, line[legs], distance).find(
        (spot) => legLength(from, spot) <= spare && surroundings.canWalk(from, spot) && surroundings.canRestAt(spot),
      );
      if (end !== undefined) return [...walked, end];
    }
  }
  return [surroundings.start, surroundings.start];
}

const SEARCH_RADIUS = 3 * COUNTER;

/** The spot nearest to a target where he could end a move, within 3 cm of it. Of equals, the one nearest to him. */
export function nearestEnd(surroundings: Surroundings, target: Spot): Spot | undefined {
  if (surroundings.canEndAt(target)) return surroundings.landing(target);
  const spots: Spot[] = [];
  for (let x = xOf(target) - SEARCH_RADIUS; x <= xOf(target) + SEARCH_RADIUS; x++) {
    for (let y = yOf(target) - SEARCH_RADIUS; y <= yOf(target) + SEARCH_RADIUS; y++) {
      if (isOnTable(surroundings.war, x, y)) spots.push(spotAt(x, y));
    }
  }
  const cost = (spot: Spot): number => 4096 * squaredDistance(spot, target) + legLength(spot, surroundings.start);
  return spots
    .map((spot) => ({ spot, cost: cost(spot) }))
    .sort((a, b) => a.cost - b.cost)
    .find(({ spot }) => surroundings.canRestAt(spot))?.spot;
}

export interface Route {
  /** The legal line for this turn. It goes from his start to his start where he can get no nearer. */
  now: Line;
  /** The whole way, of any length and any number of legs. Where there is no way, it is the same as `now`. */
  whole: Line;
  /** Whether `now` gets there, or to the nearest spot where he may stand. */
  arrives: boolean;
}

/** The way toward a target on the table (see `isOnTable`), cut at his reach. Where there is no way, he goes straight at it as far as he can. */
export function routeToward(surroundings: Surroundings, target: Spot): Route {
  const end = nearestEnd(surroundings, target);
  const direct = end === undefined ? undefined : shortestLine(surroundings, end);
  if (direct) return { now: direct, whole: direct, arrives: true };
  const whole = end === undefined ? undefined : shortestLine(surroundings, end, Infinity, Infinity);
  const now = cutAtReach(surroundings, whole ?? [surroundings.start, target]);
  return { now, whole: whole ?? now, arrives: now[now.length - 1] === end };
}
