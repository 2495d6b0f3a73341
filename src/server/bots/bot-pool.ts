import type { Answer, BotJob } from '../../bots/think.ts';
import type { Metrics } from '../observability/metrics.ts';
import type { Settings } from '../settings.ts';
import type { Catalogue } from '../tables/catalogue.ts';
import { GameThreads } from './game-threads.ts';
import { type JobOwner, JobQueue, type TimeShares, timeShares } from './job-queue.ts';

/** A thread keeps what its bots have solved and learned, so it outlives a long think by a person. */
const IDLE_THREAD_MS = 15 * 60_000;

/** Bots and solvers, on threads of their own. */
export class BotPool {
  readonly shares: TimeShares;
  private readonly threads: GameThreads<BotJob, Answer>;
  private readonly queue: JobQueue;

  constructor(
    settings: Settings,
    catalogue: Catalogue,
    private readonly metrics: Metrics,
  ) {
    this.shares = timeShares(settings);
    this.queue = new JobQueue(settings.threads, this.shares);
    this.threads = new GameThreads(catalogue, {
      module: new URL('./think.thread.js', import.meta.url),
      threads: settings.threads,
      idleMs: IDLE_THREAD_MS,
      jobSeconds: settings.thoughtSeconds,
      failed: () => metrics.faults.inc(),
    });
    metrics.gauge('thoughts_waiting', 'Bot jobs that wait for a thread.', () => this.queue.length);
  }

  think(job: BotJob, orderer: JobOwner): Promise<Answer> {
    return this.queue.run(orderer, () => {
      const finished = this.metrics.thoughts.startTimer();
      return this.threads.run(job).finally(() => finished());
    });
  }

  cancel(table: string): void {
    this.queue.cancel(table);
  }

  close(): Promise<void> {
    return this.threads.close();
  }
}
