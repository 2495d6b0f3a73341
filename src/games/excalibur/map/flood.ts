import { CM, columnOf, DIAGONAL, rowOf, SQUARES, type Square, STRIDE } from './squares.ts';

/** What a square is to somebody on the move. */
export const CLEAR = 0;
/** He may not enter, but may slip past its corner. */
export const BARRED = 1;
export const BLOCKED = 2;

export const FAR = 0xffff;

const STEPS = Int32Array.of(-STRIDE, 1, STRIDE, -1, -STRIDE);
// A step costs 2 or 3, so four queues in a ring keep the squares in order of distance (Dial's algorithm).
const RING = 4;
const queues = Array.from({ length: RING }, () => new Uint16Array(SQUARES));
const lengths = new Int32Array(RING);

const isPinched = (ways: Uint8Array, a: Square, b: Square): boolean => (ways[a] & ways[b] & BLOCKED) !== 0;

/** Whether he can walk diagonally and then straight, which is a shortest way. Most marches can, and so need no flood. */
export function isOpenAsCrowFlies(from: Square, to: Square, ways: Uint8Array): boolean {
  for (let here = from; here !== to; ) {
    const across = Math.sign(columnOf(to) - columnOf(here));
    const down = Math.sign(rowOf(to) - rowOf(here)) * STRIDE;
    if (across !== 0 && down !== 0 && isPinched(ways, here + across, here + down)) return false;
    here += across + down;
    if (ways[here] !== CLEAR) return false;
  }
  return true;
}

/** Gives a square its distance and queues it. Returns the queue's new length. */
function enter(distance: Uint16Array, queue: Uint16Array, length: number, square: Square, cost: number): number {
  distance[square] = cost;
  queue[length] = square;
  return length + 1;
}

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
    this.begin(start);
    return this.spread(ways, limit);
  }

  fromAll(starts: readonly Square[], ways: Uint8Array): this {
    this.clear();
    for (const start of starts) this.begin(start);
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
      const pinched = isPinched(ways, here + STEPS[side], here + STEPS[side + 1]);
      if (!pinched && distance[corner] === distance[here] - DIAGONAL) return corner;
    }
    throw new Error('These are not the ways that were flooded.');
  }

  private clear(): void {
    for (let index = 0; index < this.count; index++) this.distance[this.reached[index]] = FAR;
    this.count = 0;
  }

  private begin(start: Square): void {
    if (this.distance[start] > 0) lengths[0] = enter(this.distance, queues[0], lengths[0], start, 0);
  }

  private spread(ways: Uint8Array, limit: number): this {
    for (let now = 0; lengths[0] + lengths[1] + lengths[2] + lengths[3] > 0; now++) {
      const first = this.count;
      this.settle(now);
      if (now + CM <= limit) this.stepStraight(first, now + CM, ways);
      if (now + DIAGONAL <= limit) this.stepDiagonally(first, now + DIAGONAL, ways);
    }
    return this;
  }

  /** Adds the squares at this distance to `reached`. One that was queued twice counts only for the shorter way. */
  private settle(now: number): void {
    const { distance, reached } = this;
    const queue = queues[now & (RING - 1)];
    const length = lengths[now & (RING - 1)];
    let { count } = this;
    for (let index = 0; index < length; index++) if (distance[queue[index]] === now) reached[count++] = queue[index];
    lengths[now & (RING - 1)] = 0;
    this.count = count;
  }

  // These two are where random play and the bots spend most of their time, so they are unrolled.
  private stepStraight(first: number, cost: number, ways: Uint8Array): void {
    const { distance, reached, count } = this;
    const queue = queues[cost & (RING - 1)];
    const row = STRIDE;
    let length = lengths[cost & (RING - 1)];
    for (let index = first; index < count; index++) {
      const here = reached[index];
      if (distance[here - row] > cost && !ways[here - row]) length = enter(distance, queue, length, here - row, cost);
      if (distance[here + 1] > cost && !ways[here + 1]) length = enter(distance, queue, length, here + 1, cost);
      if (distance[here + row] > cost && !ways[here + row]) length = enter(distance, queue, length, here + row, cost);
      if (distance[here - 1] > cost && !ways[here - 1]) length = enter(distance, queue, length, here - 1, cost);
    }
    lengths[cost & (RING - 1)] = length;
  }

  private stepDiagonally(first: number, cost: number, ways: Uint8Array): void {
    const { distance, reached, count } = this;
    const queue = queues[cost & (RING - 1)];
    const row = STRIDE;
    let length = lengths[cost & (RING - 1)];
    for (let index = first; index < count; index++) {
      const here = reached[index];
      for (let beside = here - row; beside <= here + row; beside += 2 * row) {
        if (distance[beside - 1] > cost && !ways[beside - 1] && !isPinched(ways, beside, here - 1)) {
          length = enter(distance, queue, length, beside - 1, cost);
        }
        if (distance[beside + 1] > cost && !ways[beside + 1] && !isPinched(ways, beside, here + 1)) {
          length = enter(distance, queue, length, beside + 1, cost);
        }
      }
    }
    lengths[cost & (RING - 1)] = length;
  }
}
