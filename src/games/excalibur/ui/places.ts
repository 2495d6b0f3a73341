// Places on either ground, as the board needs them.
import { groundOf } from '../ground/index.ts';
import { atlasOf } from '../map/atlas.ts';
import { COUNTER, centimetresApart, HALF, offset, type Spot, spotAt, squareOf } from '../map/spots.ts';
import { NOWHERE } from '../map/squares.ts';
import { mapOf, standingBuildings, terrainAt } from '../rules/position.ts';
import type { Terrain, War } from '../state.ts';

export const nearestTo = (spot: Spot, spots: readonly Spot[]): Spot =>
  spots.toSorted((a, b) => centimetresApart(a, spot) - centimetresApart(b, spot))[0];

/** The half-centimetres from any spot to this one, round the water. */
export function walkTo(war: War, aim: Spot): (from: Spot) => number {
  const { footing } = groundOf(war);
  const walk = atlasOf(war).to(footing(war, aim));
  return (from) => walk[footing(war, from)];
}

export const terrainUnder = (war: War, spot: Spot): Terrain => terrainAt(war, squareOf(spot));

export const buildingSpots = (war: War): Spot[] => standingBuildings(war).map(groundOf(war).centreOf);

/** The centre of the soldier or building that covers a spot. */
export function counterUnder(war: War, spot: Spot): Spot | undefined {
  const covers = (centre: Spot): boolean => offset(centre, spot).every((along) => Math.abs(along) <= HALF);
  return war.at.find((at) => at !== NOWHERE && covers(at)) ?? buildingSpots(war).find(covers);
}

/** The nearest spot at which a counter lies wholly on the cloth. */
export function onTable(war: War, x: number, y: number): Spot {
  const { width, height } = mapOf(war.options);
  const within = (value: number, patches: number): number => Math.max(HALF, Math.min(patches * COUNTER - HALF, value));
  return spotAt(within(x, width), within(y, height));
}
