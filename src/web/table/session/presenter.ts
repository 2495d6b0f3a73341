import { batch, signal } from '@preact/signals';
import type { Clock } from '../../../host/environment.ts';

export interface Pacing<Frame> {
  /** Milliseconds that people need to follow a frame. */
  lengthOf(frame: Frame): number;
  /** This frame must show at once, whatever waits before it. */
  isUrgent(frame: Frame): boolean;
  /** This frame has nothing to follow, so it need not wait for the one on show to end. */
  isQuiet(frame: Frame): boolean;
}

/** With more than this waiting, frames are shortened to catch up. */
const HURRY_MS = 8000;
/** With more than this waiting, the page jumps to the present. */
const JUMP_MS = 30_000;

/** Shows frames one after another, each for long enough to be followed, however fast they come. */
export class Presenter<Frame> {
  readonly shown = signal<Frame | undefined>(undefined);
  /** The newest frame has been shown for its whole length. */
  readonly settled = signal(true);
  private queue: Frame[] = [];
  private cancel?: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly pacing: Pacing<Frame>,
  ) {}

  push(frame: Frame): void {
    this.queue.push(frame);
    if (this.pacing.isUrgent(frame) || this.backlog() > JUMP_MS) this.jump();
    else if (!this.cancel) this.skip();
    else if (this.queue.length === 1 && this.pacing.isQuiet(frame)) this.shown.value = this.queue.pop();
  }

  /** Ends the frame on show. */
  skip(): void {
    this.stop();
    const frame = this.queue.shift();
    if (frame === undefined) {
      this.settled.value = true;
      return;
    }
    const length = this.pacing.lengthOf(frame) * (this.backlog() > HURRY_MS ? 0.4 : 1);
    batch(() => {
      this.shown.value = frame;
      this.settled.value = length === 0 && this.queue.length === 0;
      // Even a frame of no length waits for a timer, so that the board draws each one.
      if (!this.settled.value) this.cancel = this.clock.after(length, () => this.skip());
    });
  }

  /** Drops all that waits but the newest frame. */
  jump(): void {
    this.queue = this.queue.slice(-1);
    this.skip();
  }

  stop(): void {
    this.cancel?.();
    this.cancel = undefined;
  }

  private backlog(): number {
    return this.queue.reduce((sum, frame) => sum + this.pacing.lengthOf(frame), 0);
  }
}
