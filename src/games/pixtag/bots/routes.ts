import { type Arena, openNeighbours, SLOW, terrainAt, WALL } from '../map/tile-map.ts';
import { ACROSS, DOWN } from '../rules/movement.ts';

/** The cost of crossing one tile of plain ground. */
export const STEP = 10;
const DIAGONAL_STEP = 14;
/** How far `Routes.near` looks, so that a bot's work does not grow with the map. */
export const HORIZON = 18 * STEP;
const DEAREST_STEP = 2 * DIAGONAL_STEP;
/** Cells' worth of fields that are kept of each kind, for one map. */
const CELLS_KEPT = 1_500_000;
const ROOM_STEPS = 4;

/** The quickest ways from one cell. */
export interface DistanceField {
  /** For each cell: 0 where it was not reached, else its cost plus 1. */
  costs: Uint32Array | Uint16Array;
  /** For each cell that was reached: the direction in which the way to it starts. */
  firstStep: Uint8Array;
  /** The cells that were reached, nearest first. */
  reached: Uint16Array;
}

/** Dijkstra's search, with a ring of buckets for its queue. */
function explore(map: Arena, source: number, limit: number): DistanceField {
  const { width, terrain } = map;
  const costs = limit <= HORIZON ? new Uint16Array(terrain.length) : new Uint32Array(terrain.length);
  const firstStep = new Uint8Array(terrain.length);
  const reached: number[] = [];
  const buckets = Array.from({ length: DEAREST_STEP + 1 }, (): number[] => []);
  costs[source] = 1;
  buckets[0].push(source);
  for (let cost = 0, waiting = 1; waiting > 0; cost++) {
    const bucket = buckets[cost % buckets.length];
    for (let cell = bucket.pop(); cell !== undefined; cell = bucket.pop()) {
      waiting--;
      if (costs[cell] !== cost + 1) continue;
      reached.push(cell);
      const column = cell % width;
      const row = (cell - column) / width;
      for (let direction = 1; direction < ACROSS.length; direction++) {
        const toColumn = column + ACROSS[direction];
        const toRow = row + DOWN[direction];
        const ground = terrainAt(map, toColumn, toRow);
        if (ground === WALL || terrainAt(map, toColumn, row) === WALL || terrainAt(map, column, toRow) === WALL)
          continue;
        const half = (direction % 2 === 1 ? STEP : DIAGONAL_STEP) / 2;
        const total = cost + half * (2 + Number(ground === SLOW) + Number(terrain[cell] === SLOW));
        const next = toRow * width + toColumn;
        if (total > limit || (costs[next] !== 0 && costs[next] <= total + 1)) continue;
        costs[next] = total + 1;
        firstStep[next] = cell === source ? direction : firstStep[cell];
        buckets[total % buckets.length].push(next);
        waiting++;
      }
    }
  }
  return { costs, firstStep, reached: Uint16Array.from(reached) };
}

/** Peels away corridors that lead nowhere, from their closed ends. */
function findDeadEnds(map: Arena): Uint8Array {
  const isDead = new Uint8Array(map.terrain.length);
  for (let start = 0; start < isDead.length; start++) {
    let cell: number | undefined = start;
    while (cell !== undefined && map.terrain[cell] !== WALL && !isDead[cell]) {
      const exits: number[] = openNeighbours(map, cell).filter((next) => !isDead[next]);
      if (exits.length > 1) break;
      isDead[cell] = 1;
      cell = exits[0];
    }
  }
  return isDead;
}

/** What bots know of a map's ways. It is all worked out from the map, so forgetting some changes no choice. */
export class Routes {
  readonly isDeadEnd: Uint8Array;
  private readonly nearFields = new Map<number, DistanceField>();
  private readonly wholeFields = new Map<number, DistanceField>();
  private readonly rooms: Uint8Array;

  constructor(readonly map: Arena) {
    this.isDeadEnd = findDeadEnds(map);
    this.rooms = new Uint8Array(map.terrain.length);
  }

  near(source: number): DistanceField {
    return this.field(this.nearFields, source, HORIZON);
  }

  whole(source: number): DistanceField {
    return this.field(this.wholeFields, source, Number.POSITIVE_INFINITY);
  }

  /** How many cells lie within a few steps: up to 41 in the open, and few in a corner. */
  roomAt(cell: number): number {
    if (this.rooms[cell] === 0) {
      const found = new Set([cell]);
      for (let step = 0; step < ROOM_STEPS; step++) {
        for (const from of [...found]) for (const next of openNeighbours(this.map, from)) found.add(next);
      }
      this.rooms[cell] = found.size;
    }
    return this.rooms[cell];
  }

  private field(kept: Map<number, DistanceField>, source: number, limit: number): DistanceField {
    let field = kept.get(source);
    if (!field) {
      if (kept.size * this.map.terrain.length > CELLS_KEPT) kept.delete(kept.keys().next().value as number);
      field = explore(this.map, source, limit);
      kept.set(source, field);
    }
    return field;
  }
}
