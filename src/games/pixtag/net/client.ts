import { readTableFrame, type SeenInput, type TableFrame, writeClientFrame } from '../../../engine/live.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { Arena } from '../map/tile-map.ts';
import type { Snapshot } from '../state.ts';
import { decodeSnapshot } from './codec.ts';
import { Lean } from './lean.ts';
import { Prediction } from './prediction.ts';
import { TICK_MS, Timeline } from './timeline.ts';

/** As many as there are sets of keys. Bots stand in for any more seats on one screen. */
export const MOST_OWN_SEATS = 4;
const INPUTS_PER_FRAME = 2;
/** After a longer gap between frames, such as a hidden tab's, the missed ticks are not made up. */
const LONGEST_FRAME_MS = 250;
const PING_EVERY_MS = 1000;
const PINGS_KEPT = 5;
const SILENCE_MS = 500;
/** While the table has always had inputs to spare for this many snapshots, ticks here are stretched to use them up. */
const SPARE_SNAPSHOTS = 20;
const STRETCH = 1.05;
/** With this many to spare, as after a stall, they are stretched more, and at once. */
const BACKLOG = 4;
const BACKLOG_STRETCH = 1.2;

/** What to draw in one frame: the newest facts, with each runner where it should appear. */
export interface Picture extends Snapshot {
  /** The seats that this screen steers. */
  own: readonly Seat[];
  standIns: number;
  /** `held` while the table waits for its players, and `stalled` while it is silent: paused, or out of reach. */
  line: 'good' | 'held' | 'stalled';
}

/** A screen's end of the line. It has no clock or socket of its own, so tests and benchmarks run it as a page does. */
export class TagClient {
  /** Hears how far each snapshot moved a predicted runner, and whether a tag was the cause. */
  onCorrection?: (distance: number, byTag: boolean) => void;
  private readonly timeline = new Timeline();
  private readonly lean: Lean;
  private own: { prediction: Prediction; unsent: SeenInput[] }[] = [];
  private standIns = 0;
  private isHeld = true;
  private heardAt = 0;
  private drawnAt: number | undefined;
  private pingedAt = Number.NEGATIVE_INFINITY;
  private pings: number[] = [];
  private phase = 0;
  private snapshotsWithSpare = 0;
  private stretch = 1;

  constructor(
    private readonly map: Arena,
    private readonly seats: number,
    private readonly send: (bytes: Uint8Array) => void,
  ) {
    this.lean = new Lean(map);
  }

  /** The middle one of the last few round trips, in milliseconds. */
  get ping(): number | undefined {
    return [...this.pings].sort((a, b) => a - b)[this.pings.length >> 1];
  }

  /** The tick at which the others are being drawn. */
  get seen(): number {
    return this.timeline.tick;
  }

  receive(bytes: Uint8Array, now: number): void {
    const frame = readTableFrame(bytes);
    if (frame?.type === 'pong')
      this.pings = [...this.pings, (Math.floor(now) - frame.stamp) & 0xffff].slice(-PINGS_KEPT);
    else if (frame) this.takeSnapshot(frame, now);
  }

  /** Call once a frame. `steer` gives the direction held for each own seat, by its place among them. */
  frame(now: number, steer: (place: number, places: number) => number): Picture | undefined {
    const scene = this.timeline.latest;
    if (!scene) return undefined;
    const elapsed = Math.max(0, Math.min(now - (this.drawnAt ?? now), LONGEST_FRAME_MS));
    this.drawnAt = now;
    this.timeline.advance(now, elapsed);
    const isSilent = now - this.heardAt > SILENCE_MS;
    if (!isSilent && now - this.pingedAt >= PING_EVERY_MS) {
      this.pingedAt = now;
      this.send(writeClientFrame({ type: 'ping', stamp: Math.floor(now) }));
    }

    const held = this.own.map((_, place) => (this.isHeld || isSilent ? 0 : steer(place, this.own.length)));
    this.phase += elapsed / (TICK_MS * this.stretch);
    for (; this.phase >= 1; this.phase--) this.tick(held);

    const runners = this.timeline.runners();
    const lag = this.own.length > 0 ? this.own[0].prediction.tick - this.timeline.tick : 0;
    for (const [seat, runner] of runners.entries())
      this.lean.apply(scene, seat, runner, seat === scene.it ? lag : 0, elapsed);
    for (const [place, { prediction }] of this.own.entries()) {
      runners[prediction.seat] = prediction.draw(held[place], elapsed, this.phase);
    }
    const isStalled = isSilent || this.own.some(({ prediction }) => prediction.isStalled);
    const line = isStalled ? 'stalled' : this.isHeld ? 'held' : 'good';
    return { ...scene, runners, own: this.own.map(({ prediction }) => prediction.seat), standIns: this.standIns, line };
  }

  private tick(held: readonly number[]): void {
    for (const [place, { prediction, unsent }] of this.own.entries()) {
      if (prediction.isStalled) continue;
      unsent.push({ input: prediction.step(held[place]), seen: Math.round(this.timeline.tick) });
      if (unsent.length < INPUTS_PER_FRAME) continue;
      const first = prediction.next - unsent.length;
      this.send(writeClientFrame({ type: 'inputs', seat: prediction.seat, first, inputs: unsent.splice(0) }));
    }
  }

  private takeSnapshot(frame: Extract<TableFrame, { type: 'snapshot' }>, now: number): void {
    const scene = decodeSnapshot(frame.world, frame.tick, this.seats);
    if (!scene) return;
    const before = this.timeline.latest ?? scene;
    this.timeline.add(scene, now);
    this.heardAt = now;
    this.standIns = frame.standIns;
    this.isHeld = scene.tick === before.tick;

    const receipts = frame.receipts.filter(({ seat }) => seat < this.seats).slice(0, MOST_OWN_SEATS);
    this.own = receipts.map((receipt) => {
      const { seat } = receipt;
      const known = this.own.find(({ prediction }) => prediction.seat === seat);
      const own = known ?? { prediction: new Prediction(this.map, seat, scene), unsent: [] };
      const distance = own.prediction.reconcile(scene, receipt, now);
      this.onCorrection?.(distance, scene.tagger !== before.tagger && (seat === scene.it || seat === scene.tagger));
      return own;
    });
    const spare = Math.max(0, ...receipts.map((receipt) => receipt.spare));
    this.snapshotsWithSpare = spare > 0 ? this.snapshotsWithSpare + 1 : 0;
    this.stretch = spare >= BACKLOG ? BACKLOG_STRETCH : this.snapshotsWithSpare >= SPARE_SNAPSHOTS ? STRETCH : 1;
  }
}
