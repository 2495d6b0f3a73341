import type { Game } from '../../engine/contract/index.ts';
import type { Done, Job, JobKind, WorkerPool } from '../../lab/run/jobs.ts';
import { Background } from '../workers/background.ts';

const MOST_WORKERS = 8;

/** The lab's crew in a browser. Its workers start with their first jobs. */
class WorkerCrew implements WorkerPool {
  /** One core is left for the page, where there are enough. */
  readonly size = Math.max(2, Math.min(MOST_WORKERS, (navigator.hardwareConcurrency || 2) - 1));
  private readonly hands = Array.from({ length: this.size }, () => ({ worker: new Background(), jobs: 0 }));

  constructor(private readonly game: Game) {}

  async run<Kind extends JobKind>(job: Job<Kind>): Promise<Done<Kind>> {
    const hand = this.hands.reduce((idlest, other) => (other.jobs < idlest.jobs ? other : idlest));
    hand.jobs++;
    try {
      return await hand.worker.run({ kind: 'lab', game: this.game.info.id, version: this.game.version, job });
    } finally {
      hand.jobs--;
    }
  }

  close(): void {
    for (const { worker } of this.hands) worker.stop();
  }
}

export async function withCrew<Result>(game: Game, work: (crew: WorkerPool) => Promise<Result>): Promise<Result> {
  const crew = new WorkerCrew(game);
  try {
    return await work(crew);
  } finally {
    crew.close();
  }
}
