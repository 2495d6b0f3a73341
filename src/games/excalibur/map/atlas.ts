import { isBurnt } from '../rules/burnt.ts';
import { mapOf } from '../rules/position.ts';
import type { War } from '../state.ts';
import type { Battlefield } from './battlefield.ts';
import { BLOCKED, Flood } from './flood.ts';
import type { Square } from './squares.ts';

/** How many distances an atlas keeps, over all its tables: about 4 MB. */
const MOST_KEPT = 2_000_000;
const MOST_ATLASES = 8;
const flood = new Flood();

/** Walking distances around the water, as if no soldier or building stood in the way. */
export class Atlas {
  readonly ways: Uint8Array;
  private readonly tables = new Map<Square | string, Uint16Array>();

  constructor(map: Battlefield, gaps: readonly Square[]) {
    this.ways = map.ways.slice();
    for (const at of gaps) this.ways[at] = BLOCKED;
  }

  /** By square, the distance to this one. */
  to(aim: Square): Uint16Array {
    return this.tables.get(aim) ?? this.draw(aim, [aim]);
  }

  toNearest(aims: readonly Square[]): Uint16Array {
    const key = aims.join();
    return this.tables.get(key) ?? this.draw(key, aims);
  }

  private draw(key: Square | string, aims: readonly Square[]): Uint16Array {
    if (this.tables.size * this.ways.length > MOST_KEPT) this.tables.clear();
    const table = flood.fromAll(aims, this.ways).distance.slice(0, this.ways.length);
    this.tables.set(key, table);
    return table;
  }
}

const shelves = new WeakMap<Battlefield, Map<string, Atlas>>();

/** The atlas for a position, or for it with one more square of bridge gone. */
export function atlasOf(war: War, alsoBurnt?: Square): Atlas {
  const map = mapOf(war.options);
  const gaps = map.bridges.filter((at) => at === alsoBurnt || isBurnt(war, at));
  const key = gaps.join();
  const shelf = shelves.get(map) ?? new Map<string, Atlas>();
  const atlas = shelf.get(key) ?? new Atlas(map, gaps);
  // The one used longest ago is first in the map, and goes.
  shelf.delete(key);
  shelves.set(map, shelf.set(key, atlas));
  if (shelf.size > MOST_ATLASES) shelf.delete([...shelf.keys()][0]);
  return atlas;
}
