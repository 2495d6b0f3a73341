const LEAST_TO_TIDY = 1000;
const ROUNDING_MS = 1e-3;

/** So much in a period for each key, coming back evenly: a token bucket. It runs no timer. */
export class RateLimiter {
  /** When each key's quota will be whole again. A key that is absent has all of it. */
  private readonly wholeAt = new Map<string, number>();
  private tidyAt = LEAST_TO_TIDY;

  constructor(
    private readonly amount: number,
    private readonly periodMs: number,
    private readonly now: () => number = () => performance.now(),
  ) {}

  /** Spends, unless less than one is left. */
  take(key: string, cost = 1): boolean {
    if (this.waitFor(key, 1) > ROUNDING_MS) return false;
    this.spend(key, cost);
    return true;
  }

  /** Spends even into debt, for a cost that is known only afterwards. */
  spend(key: string, cost: number): void {
    if (this.amount === Infinity) return;
    const now = this.now();
    this.wholeAt.set(key, Math.max(now, this.wholeAt.get(key) ?? now) + (cost * this.periodMs) / this.amount);
    if (this.wholeAt.size >= this.tidyAt) this.tidy(now);
  }

  /** Milliseconds until a key has this much to spend. */
  waitFor(key: string, cost = 0): number {
    const wholeAt = this.wholeAt.get(key);
    if (wholeAt === undefined) return 0;
    return Math.max(0, wholeAt - this.now() - (this.periodMs * (this.amount - cost)) / this.amount);
  }

  get keys(): number {
    return this.wholeAt.size;
  }

  private tidy(now: number): void {
    for (const [key, wholeAt] of this.wholeAt) if (wholeAt <= now) this.wholeAt.delete(key);
    this.tidyAt = Math.max(LEAST_TO_TIDY, 2 * this.wholeAt.size);
  }
}
