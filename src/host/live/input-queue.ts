import { IDLE, type Receipt, type SeenInput } from '../../engine/live.ts';
import type { Seat } from '../../engine/seats.ts';

/** More than this is a flood, or the end of a stall. Either way the old ones are worthless. */
const MOST_WAITING = 12;
/** Enough to ride out jitter. */
const CUSHION = 3;

/** The inputs that one connection has sent for one seat. One is played each tick, however many come. */
export class InputQueue {
  private waiting: (SeenInput & { number: number })[] = [];
  private done: number | null = null;
  private leastSpare = MOST_WAITING;

  constructor(readonly seat: Seat) {}

  add(first: number, inputs: readonly SeenInput[]): void {
    for (const [index, { input, seen }] of inputs.entries()) this.waiting.push({ input, seen, number: first + index });
    if (this.waiting.length > MOST_WAITING) this.waiting = this.waiting.slice(-CUSHION);
  }

  /** Nothing where the next input is late. The seat then idles rather than guess, so its prediction stays right. */
  take(): SeenInput | undefined {
    const { waiting } = this;
    // Skipping an idle input shortens a backlog at no cost to anybody.
    while (waiting.length > CUSHION && waiting[0].input === IDLE) waiting.shift();
    const next = waiting.shift();
    if (next) this.done = next.number;
    this.leastSpare = Math.min(this.leastSpare, waiting.length);
    return next;
  }

  receipt(): Receipt {
    const spare = this.leastSpare;
    this.leastSpare = MOST_WAITING;
    return { seat: this.seat, done: this.done, spare };
  }
}
