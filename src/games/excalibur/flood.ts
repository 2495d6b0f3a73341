import { CM, DIAGONAL, SQUARES, type Square, STRIDE } from './squares.ts';

/** What a square is to somebody on the move. */
export const CLEAR = 0;
/** He may not enter, but may slip past its corner. */
export const BARRED = 1;
export const BLOCKED = 2;

export const FAR = 0xffff;

const STEPS = Int32Array.of(-STRIDE, 1, STRIDE, -1, -STRIDE);
// A step costs 2 or 3, so four queues in a ring keep the squares in order of distance (Dial's algorithm).
const RING = 4;
const queues = new Uint16Array(RING * SQUARES);
const lengths = new Int32Array(RING);

/** Walking distances from one or more squares. */
export class Flood {
  readonly distance: Uint16Array;
  /** The first `count` are the squares reached, nearest first. */
  readonly reached: Uint16Array;
  count = 0;

  constructor(size = SQUARES) {
    this.distance = new Uint16Array(size).fill(FAR);
    this.reached = new Uint16Array(size);
  }

  from(start: Square, ways: Uint8Array, limit = FAR - 1): this {
    this.clear();
    this.offer(start, 0);
    return this.spread(ways, limit);
  }

  fromAll(starts: readonly Square[], ways: Uint8Array): this {
    this.clear();
    for (const start of starts) this.offer(start, 0);
    return this.spread(ways, FAR - 1);
  }

  /** A shortest way from a reached square back to the start, both included. */
  wayBack(end: Square, ways: Uint8Array): Square[] {
    const way = [end];
    for (let here = end; this.distance[here] > 0 && this.distance[here] !== FAR; way.push(here)) {
      here = this.stepBack(here, ways);
    }
    return way;
  }

  private stepBack(here: Square, ways: Uint8Array): Square {
    const { distance } = this;
    for (let side = 0; side < 4; side++) {
      if (distance[here + STEPS[side]] === distance[here] - CM) return here + STEPS[side];
    }
    for (let side = 0; side < 4; side++) {
      const corner = here + STEPS[side] + STEPS[side + 1];
      const pinched = ways[here + STEPS[side]] & ways[here + STEPS[side + 1]] & BLOCKED;
      if (!pinched && distance[corner] === distance[here] - DIAGONAL) return corner;
    }
    throw new Error('These are not the ways that were flooded.');
  }

  private clear(): void {
    for (let index = 0; index < this.count; index++) this.distance[this.reached[index]] = FAR;
    this.count = 0;
  }

  private offer(square: Square, distance: number): void {
    if (distance >= this.distance[square]) return;
    this.distance[square] = distance;
    const ring = distance & (RING - 1);
    queues[ring * SQUARES + lengths[ring]++] = square;
  }

  private spread(ways: Uint8Array, limit: number): this {
    const { distance, reached } = this;
    let count = 0;
    for (let now = 0; lengths[0] + lengths[1] + lengths[2] + lengths[3] > 0; now++) {
      const ring = now & (RING - 1);
      const end = ring * SQUARES + lengths[ring];
      for (let index = ring * SQUARES; index < end; index++) {
        const here = queues[index];
        if (distance[here] !== now) continue;
        reached[count++] = here;
        if (now + CM > limit) continue;
        for (let side = 0; side < 4; side++) {
          const next = here + STEPS[side];
          if (ways[next] === CLEAR) this.offer(next, now + CM);
          const corner = next + STEPS[side + 1];
          if (ways[corner] !== CLEAR || now + DIAGONAL > limit) continue;
          if (!(ways[next] & ways[here + STEPS[side + 1]] & BLOCKED)) this.offer(corner, now + DIAGONAL);
        }
      }
      lengths[ring] = 0;
    }
    this.count = count;
    return this;
  }
}
