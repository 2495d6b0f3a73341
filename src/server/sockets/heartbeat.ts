import { randomBytes } from 'node:crypto';

/** A line that has said nothing for this long is pinged. One in use needs no ping, and thousands of pings cost as much as moves. */
export const QUIET_MS = 20_000;
export const PATIENCE_MS = 10_000;
const LEAST_MS_BETWEEN_SAMPLES = 1000;
const SAMPLES = 5;
const FIRST_SAMPLES = 3;

/** Whether a line is alive, and how long its round trip takes. Times are in milliseconds. */
export class Heartbeat {
  /** The round trip: the median of the last few. */
  delay = 0;
  heardAt: number;
  private readonly samples: number[] = [];
  private pingedAt = 0;
  /** What the awaited pong must repeat, so that a client cannot answer before it is asked. */
  private challenge: string | undefined;

  constructor(
    private readonly line: { ping(challenge: string): void },
    now: number,
  ) {
    this.heardAt = now;
    this.ping(now);
  }

  /** Pings a quiet line, and says whether it has given no sign of life since. */
  isDead(now: number): boolean {
    const isAsked = this.pingedAt >= this.heardAt;
    if (!isAsked && now - this.heardAt > QUIET_MS) this.ping(now);
    return isAsked && now - this.pingedAt > PATIENCE_MS;
  }

  /** Takes a fresh sample of the round trip, unless one is recent or on its way. */
  measure(now: number): void {
    if (!this.challenge && now - this.pingedAt >= LEAST_MS_BETWEEN_SAMPLES) this.ping(now);
  }

  hearPong(payload: string, now: number): void {
    if (payload !== this.challenge) return;
    this.challenge = undefined;
    if (this.samples.push(now - this.pingedAt) > SAMPLES) this.samples.shift();
    this.delay = this.samples.toSorted((a, b) => a - b)[(this.samples.length - 1) >> 1];
    if (this.samples.length < FIRST_SAMPLES) this.ping(now);
  }

  private ping(now: number): void {
    this.challenge = randomBytes(3).toString('base64');
    this.pingedAt = now;
    this.line.ping(this.challenge);
  }
}
