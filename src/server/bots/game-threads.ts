import { Piscina } from 'piscina';
import type { Catalogue } from '../tables/catalogue.ts';

interface GameJob {
  game: string;
  version: number | string;
}

/** What a thread is sent. `code` is an own game's. */
export interface GameTask<Job extends GameJob = GameJob> {
  job: Job;
  code?: string;
}

interface ThreadOptions {
  module: URL;
  threads: number;
  /** A thread that has had no job for this long ends. */
  idleMs: number;
  /** A job that takes longer is given up. */
  jobSeconds: number;
  /** Hears of a thread that fails between jobs. */
  failed(): void;
}

/** Threads that run games' code. They start when they are first needed. */
export class GameThreads<Job extends GameJob, Result> {
  private readonly pool: Piscina<GameTask<Job>, Result>;

  constructor(
    private readonly catalogue: Pick<Catalogue, 'codeOf'>,
    private readonly options: ThreadOptions,
  ) {
    this.pool = new Piscina({
      filename: options.module.href,
      minThreads: 0,
      maxThreads: options.threads,
      idleTimeout: options.idleMs,
      recordTiming: false,
    });
    this.pool.on('error', options.failed);
  }

  /** Rejects with an `AbortError` when the job's time is up. */
  async run(job: Job): Promise<Result> {
    const { jobSeconds } = this.options;
    // Aborting ends the thread, which is the only way out of an endless loop.
    const limit = new AbortController();
    const timer = jobSeconds < Infinity ? setTimeout(() => limit.abort(), jobSeconds * 1000) : undefined;
    try {
      return await this.pool.run({ job, code: this.catalogue.codeOf(job.game, job.version) }, { signal: limit.signal });
    } finally {
      clearTimeout(timer);
    }
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
