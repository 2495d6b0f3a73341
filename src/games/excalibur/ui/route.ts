import { atlasOf } from '../map/atlas.ts';
import { FAR, Flood } from '../map/flood.ts';
import { CM, crowFlies, type Square } from '../map/squares.ts';
import type { War } from '../state.ts';

const flood = new Flood();

/** A way round the water, for drawing. Where none is left, as over a bridge since burned, it is a straight line. */
export function routeOf(war: War, from: Square, to: Square): Square[] {
  const { ways } = atlasOf(war);
  const { distance } = flood.from(to, ways, 3 * crowFlies(from, to) + 20 * CM);
  return distance[from] === FAR ? [from, to] : flood.wayBack(from, ways);
}
