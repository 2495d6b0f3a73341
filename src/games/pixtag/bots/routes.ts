import { MOST_TILES_A_SIDE } from '../map/read-tiled.ts';
import { SLOW } from '../map/tile-map.ts';
import { hasExit, type SurveyedArena, stepsOn } from '../map/ways.ts';

/** The cost of crossing one tile of plain ground. */
export const STEP = 10;
const DIAGONAL_STEP = 14;
/** How far `Routes.near` looks, so that a bot's work does not grow with the map. A cost up to here fits in a byte. */
export const HORIZON = 18 * STEP;
/** A power of two above the dearest step, which is a diagonal one over slow ground. */
const BUCKETS = 32;
const ROOM_STEPS = 4;
/** On a map of more cells, a search of the whole is too dear to make whenever a runner enters another cell. */
const ORDINARY_CELLS = 64 * 64;
/** Of fields, over all the maps in use. */
const MOST_BYTES_KEPT = 32 * 1024 * 1024;
const BYTES_AN_EMPTY_FIELD = 1000;

// Working space. `explore` leaves its result here, and its caller copies what it keeps.
const MOST_CELLS = MOST_TILES_A_SIDE ** 2;
const found = {
  costs: new Uint32Array(MOST_CELLS),
  firstStep: new Uint8Array(MOST_CELLS),
  reached: new Uint16Array(MOST_CELLS),
  count: 0,
};
const isCounted = new Uint8Array(MOST_CELLS);
const buckets = Array.from({ length: BUCKETS }, (): number[] => []);

/** Dijkstra's search, with a ring of buckets for its queue. */
function explore({ terrain, exits }: SurveyedArena, steps: Int32Array, source: number, limit: number): void {
  const { costs, firstStep, reached } = found;
  for (let index = 0; index < found.count; index++) costs[reached[index]] = 0;
  let count = 0;
  costs[source] = 1;
  firstStep[source] = 0;
  buckets[0].push(source);
  for (let cost = 0, waiting = 1; waiting > 0; cost++) {
    const bucket = buckets[cost & (BUCKETS - 1)];
    for (let cell = bucket.pop(); cell !== undefined; cell = bucket.pop()) {
      waiting--;
      if (costs[cell] !== cost + 1) continue;
      reached[count++] = cell;
      const ways = exits[cell];
      const halves = terrain[cell] === SLOW ? 3 : 2;
      for (let direction = 1; direction < steps.length; direction++) {
        if (!hasExit(ways, direction)) continue;
        const next = cell + steps[direction];
        const half = (direction & 1 ? STEP : DIAGONAL_STEP) >> 1;
        const total = cost + half * (terrain[next] === SLOW ? halves + 1 : halves);
        if (total > limit || (costs[next] !== 0 && costs[next] <= total + 1)) continue;
        costs[next] = total + 1;
        firstStep[next] = cell === source ? direction : firstStep[cell];
        buckets[total & (BUCKETS - 1)].push(next);
        waiting++;
      }
    }
  }
  found.count = count;
}

/** The quickest ways from one cell, as far as the horizon. It holds only the rows that they can reach. */
export class NearField {
  /** The cells that were reached, nearest first. */
  readonly reached: Uint16Array;
  private readonly firstCell: number;
  private readonly costs: Uint8Array;
  private readonly firstSteps: Uint8Array;

  constructor(map: SurveyedArena, steps: Int32Array, source: number) {
    explore(map, steps, source, HORIZON);
    const reach = (HORIZON / STEP) * (map.width + 1);
    this.reached = found.reached.slice(0, found.count);
    this.firstCell = Math.max(0, source - reach);
    const end = Math.min(map.terrain.length, source + reach + 1);
    this.firstSteps = found.firstStep.slice(this.firstCell, end);
    this.costs = new Uint8Array(end - this.firstCell);
    for (const cell of this.reached) this.costs[cell - this.firstCell] = found.costs[cell];
  }

  get byteLength(): number {
    return this.reached.byteLength + this.costs.byteLength + this.firstSteps.byteLength;
  }

  /** 0 for a cell that was not reached, else its cost plus 1. */
  costTo(cell: number): number {
    const index = cell - this.firstCell;
    return index >= 0 && index < this.costs.length ? this.costs[index] : 0;
  }

  /** The direction in which the way to a reached cell starts. */
  firstStepTo(cell: number): number {
    return this.firstSteps[cell - this.firstCell];
  }
}

/** Every map's fields, oldest first, each with the shelf that holds it. */
const kept = new Set<{ shelf: Map<number, unknown>; source: number; bytes: number }>();
let bytesKept = 0;

function keep<Field extends { byteLength: number }>(shelf: Map<number, Field>, source: number, field: Field): Field {
  shelf.set(source, field);
  const bytes = BYTES_AN_EMPTY_FIELD + field.byteLength;
  kept.add({ shelf, source, bytes });
  bytesKept += bytes;
  while (bytesKept > MOST_BYTES_KEPT) {
    const [oldest] = kept;
    kept.delete(oldest);
    oldest.shelf.delete(oldest.source);
    bytesKept -= oldest.bytes;
  }
  return field;
}

/** Scatters the cells' numbers (Fibonacci hashing). */
const lotOf = (cell: number): number => Math.imul(cell, 0x9e3779b1);

/** What bots know of a map's ways. It is all worked out from the map, so forgetting some changes no choice. */
export class Routes {
  private readonly steps: Int32Array;
  private readonly nearFields = new Map<number, NearField>();
  private readonly wholeFields = new Map<number, Uint32Array>();
  private readonly rooms: Uint8Array;

  constructor(readonly map: SurveyedArena) {
    this.steps = stepsOn(map);
    this.rooms = new Uint8Array(map.terrain.length);
  }

  near(source: number): NearField {
    return this.nearFields.get(source) ?? keep(this.nearFields, source, new NearField(this.map, this.steps, source));
  }

  /** For each cell, the cost plus 1 of the way to a cell that is over the horizon or, on a large map, to one near that. */
  toward(aim: number): Uint32Array {
    const { map, wholeFields } = this;
    const source = map.terrain.length > ORDINARY_CELLS ? this.waypointFor(aim) : aim;
    const known = wholeFields.get(source);
    if (known) return known;
    explore(map, this.steps, source, 2 ** 30 - 1);
    return keep(wholeFields, source, found.costs.slice(0, map.terrain.length));
  }

  /** How many cells lie within a few steps: up to 41 in the open, and few in a corner. */
  roomAt(cell: number): number {
    this.rooms[cell] ||= this.countRoom(cell);
    return this.rooms[cell];
  }

  /** Of the cells within half the horizon, the one with the lowest lot. A runner goes many steps before that changes. */
  private waypointFor(aim: number): number {
    const field = this.near(aim);
    let waypoint = aim;
    for (const cell of field.reached) {
      if (field.costTo(cell) > HORIZON / 2) break;
      if (lotOf(cell) < lotOf(waypoint)) waypoint = cell;
    }
    return waypoint;
  }

  private countRoom(middle: number): number {
    const { steps } = this;
    const cells = [middle];
    isCounted[middle] = 1;
    for (let step = 0, next = 0; step < ROOM_STEPS; step++) {
      for (const end = cells.length; next < end; next++) {
        for (let side = 1; side < steps.length; side += 2) {
          const cell = cells[next] + steps[side];
          if (!hasExit(this.map.exits[cells[next]], side) || isCounted[cell]) continue;
          isCounted[cell] = 1;
          cells.push(cell);
        }
      }
    }
    for (const cell of cells) isCounted[cell] = 0;
    return cells.length;
  }
}
