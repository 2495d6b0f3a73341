import { RateLimiter } from '../limits/rate-limiter.ts';
import type { Limits } from '../settings.ts';

/** Whose account a job goes on. */
export interface JobOwner {
  table: string;
  address: string;
}

interface Waiting {
  table: string;
  start(): Promise<void>;
  reject(error: Error): void;
}

const MINUTE = 60_000;
/** More than a game has seats. Past that, the oldest jobs are for games that the table has abandoned. */
const MOST_WAITING_AT_TABLE = 32;

/** The milliseconds of threads' time that each table and each address has left. Several queues can draw on them. */
export interface TimeShares {
  byTable: RateLimiter;
  byAddress: RateLimiter;
}

export const timeShares = (limits: Pick<Limits, 'thinkingPerTable' | 'thinkingPerAddress'>): TimeShares => ({
  byTable: new RateLimiter(limits.thinkingPerTable * 1000, MINUTE),
  byAddress: new RateLimiter(limits.thinkingPerAddress * 1000, MINUTE),
});

/** A job has been dropped, because too many of its table's were waiting. */
export class TooManyJobs extends Error {}

/**
 * Shares a few threads fairly. Addresses take turns, and a table or address that has used up its share of a minute
 * waits for more: its bots slow down, and nothing fails.
 */
export class JobQueue {
  /** By address, in the order in which they will be served. */
  private readonly waiting = new Map<string, Waiting[]>();
  private readonly byTable: RateLimiter;
  private readonly byAddress: RateLimiter;
  private running = 0;
  private alarm?: NodeJS.Timeout;

  constructor(
    private readonly threads: number,
    shares: TimeShares,
  ) {
    ({ byTable: this.byTable, byAddress: this.byAddress } = shares);
  }

  get length(): number {
    return [...this.waiting.values()].reduce((sum, line) => sum + line.length, 0);
  }

  run<Result>({ table, address }: JobOwner, work: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const start = async (): Promise<void> => {
        const startedAt = performance.now();
        await work().then(resolve, reject);
        this.byTable.spend(table, performance.now() - startedAt);
        this.byAddress.spend(address, performance.now() - startedAt);
      };
      const line = this.waiting.get(address) ?? [];
      line.push({ table, start, reject });
      const own = line.filter((waiting) => waiting.table === table);
      if (own.length > MOST_WAITING_AT_TABLE) {
        line.splice(line.indexOf(own[0]), 1);
        own[0].reject(new TooManyJobs('The table has asked its bots for too many moves.'));
      }
      this.waiting.set(address, line);
      this.advance();
    });
  }

  /** Forgets what a closed table still waits for. Those promises never settle. */
  cancel(table: string): void {
    for (const [address, line] of this.waiting) {
      const rest = line.filter((waiting) => waiting.table !== table);
      if (rest.length > 0) this.waiting.set(address, rest);
      else this.waiting.delete(address);
    }
  }

  private advance(): void {
    clearTimeout(this.alarm);
    while (this.running < this.threads) {
      const next = this.takeNext();
      if (!next) return;
      this.running++;
      void next.start().then(() => {
        this.running--;
        this.advance();
      });
    }
  }

  private takeNext(): Waiting | undefined {
    let soonest = Infinity;
    for (const [address, line] of this.waiting) {
      for (const [index, waiting] of line.entries()) {
        const wait = Math.max(this.byAddress.waitFor(address), this.byTable.waitFor(waiting.table));
        soonest = Math.min(soonest, wait);
        if (wait > 0) continue;
        line.splice(index, 1);
        this.waiting.delete(address);
        if (line.length > 0) this.waiting.set(address, line);
        return waiting;
      }
    }
    if (soonest < Infinity) this.alarm = setTimeout(() => this.advance(), soonest + 1).unref();
    return undefined;
  }
}
