import type { Crew, JobKind, JobResult } from './jobs.ts';
import type { Setup } from './setup.ts';

/** Where an experiment runs, and how it is followed and stopped. */
export interface Bench {
  crew: Crew;
  /** Once aborted no new batch starts, and the experiment returns what it has. */
  signal?: AbortSignal;
}

/** A numbered run of games, and what to do with each batch of them. */
export interface Run<Kind extends JobKind = JobKind> {
  kind: Kind;
  setup: Setup;
  /** The number of the first game, where earlier ones have been played. */
  from?: number;
  to: number;
  take(result: JobResult<Kind>): void;
}

/** Long enough that messages cost nothing, and short enough that stopping is prompt. */
const BATCH_MS = 150;
const MOST_GROWTH = 8;

/**
 * Plays all the runs side by side, so that each firms up at the same pace. Batches are sized by the clock, which
 * changes no result, since a game depends on its number alone and sums are exact.
 */
export async function playRuns({ crew, signal }: Bench, runs: readonly Run[], onBatch?: () => void): Promise<void> {
  const queues = runs.map((run) => ({ run, next: run.from ?? 0, batch: 1 }));
  const doneShare = ({ run, next }: (typeof queues)[number]): number => next / run.to;
  let failed = false;

  async function work(): Promise<void> {
    while (!failed && !signal?.aborted) {
      const waiting = queues.filter(({ run, next }) => next < run.to);
      if (waiting.length === 0) return;
      const queue = waiting.reduce((behind, other) => (doneShare(other) < doneShare(behind) ? other : behind));
      const { run, next: from } = queue;
      // Near the end batches shrink, so that the threads finish together.
      const size = Math.min(queue.batch, Math.ceil((run.to - from) / crew.size));
      queue.next += size;
      const began = performance.now();
      run.take(await crew.run({ kind: run.kind, setup: run.setup, from, to: from + size }));
      queue.batch = Math.max(1, Math.floor(size * Math.min(MOST_GROWTH, BATCH_MS / (performance.now() - began))));
      onBatch?.();
    }
  }

  await Promise.all(
    Array.from({ length: crew.size }, () =>
      work().catch((error) => {
        failed = true;
        throw error;
      }),
    ),
  );
}
