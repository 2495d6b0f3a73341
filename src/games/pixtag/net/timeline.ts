import { TICKS_PER_SNAPSHOT } from '../../../engine/live.ts';
import { TICKS_PER_SECOND } from '../rules/index.ts';
import type { Runner, Snapshot } from '../state.ts';

export const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Two seconds' worth. */
const SNAPSHOTS_KEPT = 30;
/** A change of delay beyond this is a stall or a pause rather than jitter, and is not smoothed over. */
const BREAK_MS = 250;
/** The most that the others run fast or slow while the delay is being adjusted. */
const SLEW = 0.08;

/** The recent snapshots, played back just late enough that the next one has always come. */
export class Timeline {
  /** The moment being drawn, between two ticks. */
  tick = 0;
  private scenes: Snapshot[] = [];
  /** For each recent snapshot, when it came less when it was made, give or take a constant. */
  private lateness: number[] = [];
  private delay = 0;

  get latest(): Snapshot | undefined {
    return this.scenes.at(-1);
  }

  add(scene: Snapshot, now: number): void {
    const late = now - scene.tick * TICK_MS;
    const earlier = this.scenes.filter(({ tick }) => tick < scene.tick);
    const isSteady = earlier.length === this.scenes.length;
    const alike = isSteady ? this.lateness.filter((other) => Math.abs(other - late) < BREAK_MS) : [];
    this.scenes = [...earlier, scene].slice(-SNAPSHOTS_KEPT);
    this.lateness = [...alike, late].slice(-SNAPSHOTS_KEPT);
  }

  advance(now: number, elapsed: number): void {
    const wanted = Math.max(...this.lateness) + TICKS_PER_SNAPSHOT * TICK_MS;
    const gap = wanted - this.delay;
    this.delay += Math.abs(gap) > BREAK_MS ? gap : Math.sign(gap) * Math.min(Math.abs(gap), elapsed * SLEW);
    const newest = this.latest?.tick ?? 0;
    const tick = Math.max(this.tick, this.scenes[0].tick, (now - this.delay) / TICK_MS);
    this.tick = Math.min(newest, tick);
  }

  /** Everybody, as of `tick`. */
  runners(): Runner[] {
    const next = this.scenes.findIndex(({ tick }) => tick >= this.tick);
    const to = this.scenes[next];
    const from = this.scenes[next - 1] ?? to;
    const share = to === from ? 1 : (this.tick - from.tick) / (to.tick - from.tick);
    return to.runners.map((runner, seat) => {
      const { x, y } = from.runners[seat];
      return { ...runner, x: x + (runner.x - x) * share, y: y + (runner.y - y) * share };
    });
  }
}
