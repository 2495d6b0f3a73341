import type { Seat } from '../../../engine/seats.ts';
import type { Arena } from '../map/tile-map.ts';
import { speedOf } from '../rules/index.ts';
import { stride } from '../rules/movement.ts';
import type { Point, Runner, Snapshot } from '../state.ts';

/** About a tile. A longer guess would swing too widely when the chaser turns. */
const MOST_TICKS = 6;
const EASING_MS = 220;

/**
 * My runner is drawn ahead of the table and the others behind it, so a chaser looks further off than it is, and would
 * seem to tag me from a distance. This draws it a little further along its way. Nothing is judged by that.
 */
export class Lean {
  private readonly offsets: Point[] = [];

  constructor(private readonly map: Arena) {}

  /** `ticks` is how far the drawing of this runner lags behind mine, or 0 for one who is not chasing me. */
  apply(scene: Snapshot, seat: Seat, runner: Runner, ticks: number, elapsed: number): void {
    const from = { x: Math.round(runner.x), y: Math.round(runner.y) };
    const to = { ...from };
    const strides = runner.running ? Math.min(Math.round(ticks), MOST_TICKS) : 0;
    for (let count = 0; count < strides; count++) stride(this.map, to, runner.heading, speedOf(scene, seat));
    this.offsets[seat] ??= { x: 0, y: 0 };
    const offset = this.offsets[seat];
    for (const axis of ['x', 'y'] as const) {
      offset[axis] += (to[axis] - from[axis] - offset[axis]) * (1 - Math.exp(-elapsed / EASING_MS));
      runner[axis] += offset[axis];
    }
  }
}
