import { isOver, isWithinGap, Leg, type Line, legLength, lengthOf, overlaps } from '../../ground/ruler/geometry.ts';
import { ruler } from '../../ground/ruler/index.ts';
import { cutAtReach, type Route, routeToward, shortestLine } from '../../ground/ruler/router.ts';
import { routeToTouch, snap, spotsTouching } from '../../ground/ruler/snap.ts';
import { Surroundings } from '../../ground/ruler/surroundings.ts';
import { crossesWater } from '../../ground/ruler/water.ts';
import { COUNTER, HALF, patchCentre, type Spot, spotAt, squareOf, xOf, yOf } from '../../map/spots.ts';
import { mapOf, terrainAt } from '../../rules/position.ts';
import { BRIDGE, type Soldier, type War } from '../../state.ts';
import { archersAt, oddsAt } from '../odds.ts';
import { counterUnder, nearestTo, onTable } from '../places.ts';
import type { Errand, March, Marcher } from './contract.ts';
import { onPaper } from './paper.ts';

/** How far short of his reach a soldier will stop, to start no fight on his way. */
const MOST_CAUTION = 2 * COUNTER;
const FLUSH = [spotAt(0, -COUNTER), spotAt(COUNTER, 0), spotAt(0, COUNTER), spotAt(-COUNTER, 0)];

const endOf = (line: Line): Spot => line[line.length - 1];

/** Into touch with a counter, and squarely against its side where he has the legs for that. */
function routeToCounter(surroundings: Surroundings, centre: Spot): Route {
  const isNear = legLength(surroundings.start, centre) <= surroundings.reach + 2 * COUNTER;
  const route = isNear && !surroundings.canEndAt(centre) ? routeToTouch(surroundings, centre) : undefined;
  if (!route) return routeToward(surroundings, centre);
  if (endOf(route.now) === surroundings.start) return route;
  const square = nearestTo(
    endOf(route.whole),
    FLUSH.map((step) => centre + step),
  );
  const line = spotsTouching(surroundings, centre).includes(square) && shortestLine(surroundings, square);
  return line ? { now: line, whole: line, arrives: true } : route;
}

/** A finger that is nearly in touch with a bridge means it, since only then can it be burned. */
function snapToBridge(surroundings: Surroundings, finger: Spot): Spot {
  const { war } = surroundings;
  const near = mapOf(war.options)
    .bridges.filter((square) => terrainAt(war, square) === BRIDGE)
    .map(patchCentre)
    .filter((centre) => isWithinGap(centre, finger, HALF));
  if (near.length === 0 || near.some((centre) => ruler.touches(centre, finger))) return finger;
  return nearestTo(finger, spotsTouching(surroundings, nearestTo(finger, near))) ?? finger;
}

function routeToAim(surroundings: Surroundings, aim: Spot): Route {
  const counter = counterUnder(surroundings.war, aim);
  if (counter !== undefined && counter !== surroundings.start) return routeToCounter(surroundings, counter);
  const snapped = snap(surroundings, aim);
  return routeToward(surroundings, snapped === aim ? snapToBridge(surroundings, aim) : snapped);
}

/** On the way to somewhere else a soldier starts no fight, and keeps out of bowshot, if he can help it. */
function shortOfHarm({ war, id, reach }: Surroundings, { now, whole }: Route): Line {
  const isSafe = (line: Line): boolean =>
    oddsAt(war, id, endOf(line)) === undefined && archersAt(war, id, endOf(line)) === 0;
  if (isSafe(now)) return now;
  for (let pace = reach - 1; pace > Math.max(0, reach - MOST_CAUTION); pace--) {
    const line = cutAtReach(new Surroundings(war, id, pace), whole);
    if (isSafe(line)) return line;
  }
  return now;
}

function march(war: War, aim: Spot, { post, pace }: Errand): March {
  const surroundings = new Surroundings(war, war.picked, pace);
  const route = post === undefined ? routeToAim(surroundings, aim) : routeToward(surroundings, post);
  // Where there is no way at all, the whole of it is what he can walk now.
  const goesOn = !route.arrives && endOf(route.whole) !== endOf(route.now);
  const line = goesOn ? shortOfHarm(surroundings, route) : route.now;
  return {
    id: war.picked,
    from: surroundings.start,
    to: endOf(line),
    via: line.slice(1, -1),
    ...(goesOn && { onward: aim, post }),
  };
}

function formation(war: War, ids: readonly Soldier[], aim: Spot, lead: Soldier): Errand[] | undefined {
  const counter = counterUnder(war, aim);
  const isBridge = terrainAt(war, squareOf(aim)) === BRIDGE;
  const isNudge = counter === war.at[lead] && aim !== counter && isOver(aim, counter);
  if (ids.length < 2 || isBridge || (counter !== undefined && !isNudge)) return undefined;
  const end = snap(new Surroundings(war, lead), aim);
  const [across, down] = [xOf(end) - xOf(war.at[lead]), yOf(end) - yOf(war.at[lead])];
  return ids.map((id) => ({ id, post: onTable(war, xOf(war.at[id]) + across, yOf(war.at[id]) + down) }));
}

/** A formation goes at the pace of its slowest, and each man waits until the spot that he is making for is empty. */
export function inStep(war: War, errands: readonly Errand[]): Errand[] {
  const pace = Math.min(...errands.map(({ id }) => new Surroundings(war, id).reach));
  const waiting = errands.map((errand) => {
    const from = war.at[errand.id];
    const post = errand.post ?? from;
    const share = Math.min(1, pace / (legLength(from, post) || 1));
    const [across, down] = [xOf, yOf].map((along) => Math.round(share * (along(post) - along(from))));
    return { ...errand, pace, from, next: from + spotAt(across, down) };
  });
  const ordered: Errand[] = [];
  while (waiting.length > 0) {
    const free = waiting.findIndex((one) => !waiting.some((other) => other !== one && overlaps(other.from, one.next)));
    ordered.push(...waiting.splice(Math.max(0, free), 1));
  }
  return ordered;
}

/** The way over the map's squares, pulled taut. */
function routeRoundWater(war: War, from: Spot, to: Spot): Spot[] {
  const squares = onPaper.route(war, ruler.footing(war, from), ruler.footing(war, to));
  const spots = [from, ...squares.map(patchCentre), to];
  const line = [from];
  for (let next = 2; next < spots.length; next++) {
    if (crossesWater(war, new Leg(endOf(line), spots[next]))) line.push(spots[next - 1]);
  }
  return [...line, to];
}

export const withRuler: Marcher = {
  formation,
  march,
  route: (war, from, to, via) => (via ? [from, ...via, to] : routeRoundWater(war, from, to)),
  line: (_war, { from, via = [], to }) => [from, ...via, to],
  centimetres: (line) => lengthOf(line) / COUNTER,
};
