import { type Receipt, wrappedGap } from '../../../engine/live.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { Arena } from '../map/tile-map.ts';
import { speedOf } from '../rules/index.ts';
import { stride, TILE } from '../rules/movement.ts';
import type { Point, Runner, Snapshot } from '../state.ts';
import { TICK_MS } from './timeline.ts';

/** With this many inputs unanswered the line has stalled, and the runner waits rather than run on in a dream. */
const MOST_UNANSWERED = 24;
/** Inputs that go unanswered this long while snapshots still come were lost. */
const LOST_MS = 1000;
/** The drawn runner closes about two thirds of its distance from the predicted one in this time. */
const EASING_MS = 70;
const TOO_FAR_TO_GLIDE = 4 * TILE;

/** One of this screen's own runners, moved ahead of the table by the inputs that are still on their way. */
export class Prediction {
  /** The number that the next input takes. */
  next = 0;
  readonly at: Point;
  private readonly shown: Point;
  private heading: number;
  private running = false;
  /** The directions sent and not yet answered, oldest first. */
  private unanswered: number[] = [];
  private stalledSince: number | undefined;
  /** A press that began since the last tick. It counts even if it is over before the next. */
  private tap = 0;
  private lastSent = 0;

  constructor(
    private readonly map: Arena,
    readonly seat: Seat,
    private scene: Snapshot,
  ) {
    const { x, y, heading } = scene.runners[seat];
    this.at = { x, y };
    this.shown = { x, y };
    this.heading = heading;
  }

  get isStalled(): boolean {
    return this.unanswered.length >= MOST_UNANSWERED;
  }

  /** The tick that the prediction has reached. */
  get tick(): number {
    return this.scene.tick + this.unanswered.length;
  }

  private get speed(): number {
    return this.isStalled ? 0 : speedOf(this.scene, this.seat, this.unanswered.length);
  }

  /** Plays one tick, and returns the input to send for it. */
  step(held: number): number {
    const direction = held || this.tap;
    stride(this.map, this.at, direction, this.speed);
    this.unanswered.push(direction);
    this.next++;
    this.tap = 0;
    this.lastSent = direction;
    return direction;
  }

  /** Starts again from the table's word, and returns how far that moved the prediction. */
  reconcile(scene: Snapshot, { done }: Receipt, now: number): number {
    const waiting = done === null ? this.unanswered.length : Math.max(0, wrappedGap(this.next - 1, done));
    this.unanswered.splice(0, this.unanswered.length - waiting);
    this.stalledSince = this.isStalled ? (this.stalledSince ?? now) : undefined;
    if (this.stalledSince !== undefined && (done === null || now - this.stalledSince > LOST_MS)) this.unanswered = [];
    const { at, seat } = this;
    const { x, y } = at;
    this.scene = scene;
    at.x = scene.runners[seat].x;
    at.y = scene.runners[seat].y;
    for (const [ahead, direction] of this.unanswered.entries()) {
      stride(this.map, at, direction, speedOf(scene, seat, ahead));
    }
    return Math.hypot(at.x - x, at.y - y);
  }

  /**
   * Where to draw the runner, `phase` of the way to the next tick. It moves with the keys at once, and is drawn
   * gently towards the prediction, which hides both the steps of the ticks and any correction.
   */
  draw(held: number, elapsed: number, phase: number): Runner {
    const { at, shown, speed } = this;
    if (this.lastSent === 0 && held !== 0) this.tap = held;
    this.running = held !== 0 && speed > 0;
    if (this.running) this.heading = held;
    const ahead = { ...at };
    stride(this.map, ahead, held, speed);
    const isFar = Math.hypot(at.x - shown.x, at.y - shown.y) > TOO_FAR_TO_GLIDE;
    const pull = isFar ? 1 : 1 - Math.exp(-elapsed / EASING_MS);
    for (const axis of ['x', 'y'] as const) {
      const pace = ahead[axis] - at[axis];
      shown[axis] += (pace * elapsed) / TICK_MS;
      shown[axis] += (at[axis] + pace * (phase - 0.5) - shown[axis]) * pull;
    }
    return { ...this.scene.runners[this.seat], ...shown, heading: this.heading, running: this.running };
  }
}
