import { BLOCKED, Flood } from './flood.ts';
import type { Layout } from './map/layout.ts';
import type { Square } from './squares.ts';
import { mapOf } from './survey.ts';
import { BRIDGE, type War } from './types.ts';

/** How many distances an atlas keeps, over all its tables: about 4 MB. */
const MOST_KEPT = 2_000_000;
const flood = new Flood();

/** Walking distances around the water, as if no soldier or building stood in the way. */
export class Atlas {
  readonly ways: Uint8Array;
  private readonly tables = new Map<Square, Uint16Array>();

  constructor(
    map: Layout,
    readonly gaps: readonly Square[],
  ) {
    this.ways = map.ways.slice();
    for (const at of gaps) this.ways[at] = BLOCKED;
  }

  /** By square, the distance to this one. */
  to(aim: Square): Uint16Array {
    let table = this.tables.get(aim);
    if (!table) {
      if (this.tables.size * this.ways.length > MOST_KEPT) this.tables.clear();
      table = this.toNearest([aim]);
      this.tables.set(aim, table);
    }
    return table;
  }

  toNearest(aims: readonly Square[]): Uint16Array {
    return flood.fromAll(aims, this.ways).distance.slice(0, this.ways.length);
  }
}

const latest = new WeakMap<Layout, Atlas>();

export function atlasOf(war: War): Atlas {
  const map = mapOf(war.options);
  const gaps = war.burnt.filter((at) => map.ground[at] === BRIDGE);
  let atlas = latest.get(map);
  if (!atlas || atlas.gaps.join() !== gaps.join()) {
    atlas = new Atlas(map, gaps);
    latest.set(map, atlas);
  }
  return atlas;
}

/** The castle that a captor should make for: his side's nearest. */
export function scaffoldFor(war: War, captor: number): Square | undefined {
  const distance = atlasOf(war).to(war.at[captor]);
  return mapOf(war.options)
    .castles.filter((_, castle) => war.holders[castle] === war.side[captor])
    .sort((a, b) => distance[a] - distance[b])[0];
}
