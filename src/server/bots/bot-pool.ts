import { Piscina } from 'piscina';
import type { Answer, BotJob } from '../../bots/think.ts';
import type { Metrics } from '../observability/metrics.ts';
import type { Settings } from '../settings.ts';
import type { Catalogue } from '../tables/catalogue.ts';
import { type JobOwner, JobQueue } from './job-queue.ts';

/** `code` is an own game's. */
export interface BotTask {
  job: BotJob;
  code?: string;
}

/** A thread keeps what its bots have solved and learned, so it outlives a long think by a person. */
const IDLE_THREAD_MS = 15 * 60_000;

/** Bots and solvers, on threads of their own. */
export class BotPool {
  private readonly pool: Piscina<BotTask, Answer>;
  private readonly queue: JobQueue;

  constructor(
    private readonly settings: Settings,
    private readonly catalogue: Catalogue,
    private readonly metrics: Metrics,
  ) {
    this.queue = new JobQueue(settings.threads, settings);
    this.pool = new Piscina({
      filename: new URL('./think.thread.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: settings.threads,
      idleTimeout: IDLE_THREAD_MS,
      recordTiming: false,
    });
    this.pool.on('error', () => metrics.faults.inc());
    metrics.gauge('thoughts_waiting', 'Bot jobs that wait for a thread.', () => this.queue.length);
  }

  think(job: BotJob, orderer: JobOwner): Promise<Answer> {
    return this.queue.run(orderer, async () => {
      const { thoughtSeconds } = this.settings;
      // Aborting ends the thread, which is the only way out of a bot's endless loop.
      const limit = new AbortController();
      const timer = thoughtSeconds < Infinity ? setTimeout(() => limit.abort(), thoughtSeconds * 1000) : undefined;
      const finished = this.metrics.thoughts.startTimer();
      try {
        return await this.pool.run(
          { job, code: this.catalogue.codeOf(job.game, job.version) },
          { signal: limit.signal },
        );
      } finally {
        clearTimeout(timer);
        finished();
      }
    });
  }

  cancel(table: string): void {
    this.queue.cancel(table);
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
