// Snapping, so that nobody needs a steady finger for a gap of 2 mm.
import { COUNTER, HALF, patchCentre, type Spot, squareOf, xOf, yOf } from '../../map/spots.ts';
import { closedSides, fightersOf } from '../../rules/contact.ts';
import { ownerOf, standingBuildings, terrainAt } from '../../rules/position.ts';
import { CASTLE, enemyOf, NONE } from '../../state.ts';
import { isOver, isWithinGap, lengthOf, sideClosedBy, squaredDistance, TOUCHING_STEPS } from './geometry.ts';
import { type Route, routeToward, shortestLine } from './router.ts';
import type { Surroundings } from './surroundings.ts';

/** The spots where he may stand in touch with a counter or a patch. At an enemy's castle, those that close an open side, if any does. */
export function spotsTouching(surroundings: Surroundings, centre: Spot): Spot[] {
  const { war, id } = surroundings;
  const spots = TOUCHING_STEPS.map((step) => centre + step).filter((spot) => surroundings.canRestAt(spot));
  const square = squareOf(centre);
  if (terrainAt(war, square) !== CASTLE || ownerOf(war, square) === war.side[id]) return spots;
  const closed = closedSides(war, square, id);
  const closing = spots.filter((spot) => sideClosedBy(centre, spot) !== NONE && !closed[sideClosedBy(centre, spot)]);
  return closing.length > 0 ? closing : spots;
}

const nearestFirst = (spots: readonly Spot[], to: Spot): Spot[] =>
  spots.toSorted((a, b) => squaredDistance(a, to) - squaredDistance(b, to));

/**
 * Where a finger at this spot means him to go: into a building of his side that is under it, or into touch with
 * a building or an enemy that his counter would come within `pull` millimetres of. It prefers a spot within his reach.
 */
export function snap(surroundings: Surroundings, finger: Spot, pull = HALF): Spot {
  const { war, id } = surroundings;
  const buildings = standingBuildings(war).map(patchCentre);
  const door = buildings.find((centre) => isOver(finger, centre) && surroundings.canEndAt(centre));
  if (door !== undefined) return door;
  const foes = fightersOf(war, enemyOf(war.side[id])).map((foe) => war.at[foe]);
  const [magnet] = nearestFirst(
    [...buildings, ...foes].filter((centre) => isWithinGap(centre, finger, pull)),
    finger,
  );
  if (magnet === undefined) return finger;
  const spots = nearestFirst(spotsTouching(surroundings, magnet), finger);
  const isClose = (spot: Spot): boolean => squaredDistance(spot, spots[0]) <= COUNTER * COUNTER;
  return spots.find((spot) => isClose(spot) && shortestLine(surroundings, spot)) ?? spots[0] ?? finger;
}

/** The way to touch a counter or a patch, such as a bridge to burn. Nothing where there is no room beside it. */
export function routeToTouch(surroundings: Surroundings, centre: Spot): Route | undefined {
  const spots = nearestFirst(spotsTouching(surroundings, centre), surroundings.start);
  // One spot for each side and each corner is enough to find the way round.
  const sector = (spot: Spot): number =>
    3 * Math.round((xOf(spot) - xOf(centre)) / (COUNTER + 1)) + Math.round((yOf(spot) - yOf(centre)) / (COUNTER + 1));
  const routes = spots
    .filter((spot, index) => spots.findIndex((other) => sector(other) === sector(spot)) === index)
    .map((spot) => ({ spot, route: routeToward(surroundings, spot) }))
    .filter(({ spot, route }) => route.whole[route.whole.length - 1] === spot)
    .map(({ route }) => route);
  return routes.sort((a, b) => Number(b.arrives) - Number(a.arrives) || lengthOf(a.whole) - lengthOf(b.whole))[0];
}
