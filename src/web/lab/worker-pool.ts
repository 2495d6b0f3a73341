import type { Game } from '../../engine/contract/index.ts';
import type { Done, Job, JobKind, WorkerPool } from '../../lab/run/jobs.ts';
import { Background } from '../workers/background.ts';

const MOST_WORKERS = 8;

/** The lab's pool in a browser. Its workers start with their first jobs. */
class BrowserPool implements WorkerPool {
  /** One core is left for the page, where there are enough. */
  readonly size = Math.max(2, Math.min(MOST_WORKERS, (navigator.hardwareConcurrency || 2) - 1));
  private readonly workers = Array.from({ length: this.size }, () => ({ worker: new Background(), jobs: 0 }));

  constructor(private readonly game: Game) {}

  async run<Kind extends JobKind>(job: Job<Kind>): Promise<Done<Kind>> {
    const chosen = this.workers.reduce((idlest, other) => (other.jobs < idlest.jobs ? other : idlest));
    chosen.jobs++;
    try {
      return await chosen.worker.run({ kind: 'lab', game: this.game.info.id, version: this.game.version, job });
    } finally {
      chosen.jobs--;
    }
  }

  close(): void {
    for (const { worker } of this.workers) worker.stop();
  }
}

export async function withPool<Result>(game: Game, work: (pool: WorkerPool) => Promise<Result>): Promise<Result> {
  const pool = new BrowserPool(game);
  try {
    return await work(pool);
  } finally {
    pool.close();
  }
}
