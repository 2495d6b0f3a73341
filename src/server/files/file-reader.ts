import type { FileReading } from '../../engine/file-cache.ts';
import type { FileJob } from '../../host/environment.ts';
import { Refusal } from '../../host/protocol.ts';
import { GameThreads } from '../bots/game-threads.ts';
import { type JobOwner, JobQueue, type TimeShares, TooManyJobs } from '../bots/job-queue.ts';
import type { Metrics } from '../observability/metrics.ts';
import type { Settings } from '../settings.ts';
import type { Catalogue } from '../tables/catalogue.ts';

/** Files are rare, and a thread that ends gives back all the memory that reading one took. */
const IDLE_THREAD_MS = 60_000;

/**
 * Reads users' files on a thread of its own, so that no bot waits for a file and no file for a bot.
 * Its time is taken from the same shares as the bots' thinking.
 */
export class FileReader {
  private readonly thread: GameThreads<FileJob, FileReading>;
  private readonly queue: JobQueue;

  constructor(settings: Settings, catalogue: Catalogue, metrics: Metrics, shares: TimeShares) {
    this.queue = new JobQueue(1, shares);
    this.thread = new GameThreads(catalogue, {
      module: new URL('./read-file.thread.js', import.meta.url),
      threads: 1,
      idleMs: IDLE_THREAD_MS,
      jobSeconds: settings.thoughtSeconds,
      failed: () => metrics.faults.inc(),
    });
  }

  async read(job: FileJob, { table, address }: JobOwner): Promise<FileReading> {
    try {
      // The tables that one address is making share one table's time and its place in the queue.
      return await this.queue.run({ table: table || `new at ${address}`, address }, () => this.thread.run(job));
    } catch (error) {
      if (error instanceof TooManyJobs)
        throw new Refusal(429, 'Too many of your files are waiting to be read. Please try again in a moment.');
      if (error instanceof Error && error.name === 'AbortError')
        throw new Refusal(503, `The file for ${job.option} took too long to read. Please try again in a moment.`);
      throw error;
    }
  }

  close(): Promise<void> {
    return this.thread.close();
  }
}
