import type { JobKind, JobResult, WorkerPool } from './jobs.ts';
import type { Setup } from './setup.ts';

/** Where an experiment runs, and how it is followed and stopped. */
export interface RunContext {
  pool: WorkerPool;
  /** Once aborted no new batch starts, and the experiment returns what it has. */
  signal?: AbortSignal;
}

/** Hears how much is done, from 0 to 1, and may ask for the result so far. */
export type Progress<Result> = (done: number, soFar: () => Result) => void;

/** A numbered run of games, and what to do with each batch of them. */
export interface Run<Kind extends JobKind = JobKind> {
  kind: Kind;
  setup: Setup;
  /** The number of the first game, where earlier ones have been played. */
  from?: number;
  to: number;
  /** Its share of the time, against the usual 1. */
  weight?: number;
  take(result: JobResult<Kind>): void;
}

/** Long enough that messages cost nothing, and short enough that stopping is prompt. */
const BATCH_MS = 150;
const MOST_GROWTH = 8;

interface Queue {
  run: Run;
  next: number;
  batch: number;
  played: number;
  spentMs: number;
  /** In the last batch, since the first ones run on cold code. */
  msPerGame: number;
  busy: number;
}

const claimOf = ({ run, spentMs, busy }: Queue): number => (spentMs + busy * BATCH_MS) / (run.weight ?? 1);

/** The share of all the time needed that has been spent. */
function shareDone(queues: readonly Queue[]): number {
  let spent = 0;
  let needed = 0;
  for (const { run, played, spentMs, msPerGame } of queues) {
    spent += spentMs;
    needed += played === 0 ? BATCH_MS : spentMs + msPerGame * (run.to - (run.from ?? 0) - played);
  }
  return needed > 0 ? spent / needed : 0;
}

/**
 * Plays all the runs side by side, sharing out the time, so that each firms up as it goes. Batches are sized by the
 * clock, which changes no result, since a game depends on its number alone and sums are exact.
 * Says whether all were played to the end.
 */
export async function playRuns(
  { pool, signal }: RunContext,
  runs: readonly Run[],
  onProgress?: (done: number) => void,
): Promise<boolean> {
  const queues = runs.map(
    (run): Queue => ({ run, next: run.from ?? 0, batch: 1, played: 0, spentMs: 0, msPerGame: 0, busy: 0 }),
  );
  let failed = false;

  async function playBatch(queue: Queue): Promise<void> {
    const { run, next: from } = queue;
    // Near the end batches shrink, so that the threads finish together.
    const size = Math.min(queue.batch, Math.ceil((run.to - from) / pool.size));
    queue.next += size;
    queue.busy++;
    const { result, ms } = await pool.run({ kind: run.kind, setup: run.setup, from, to: from + size });
    run.take(result);
    queue.busy--;
    queue.played += size;
    queue.spentMs += ms;
    queue.msPerGame = ms / size;
    queue.batch = Math.max(1, Math.floor(size * Math.min(MOST_GROWTH, BATCH_MS / ms)));
  }

  async function work(): Promise<void> {
    while (!failed && !signal?.aborted) {
      const waiting = queues.filter(({ run, next }) => next < run.to);
      if (waiting.length === 0) return;
      await playBatch(waiting.reduce((least, other) => (claimOf(other) < claimOf(least) ? other : least)));
      onProgress?.(shareDone(queues));
    }
  }

  await Promise.all(
    Array.from({ length: pool.size }, () =>
      work().catch((error) => {
        failed = true;
        throw error;
      }),
    ),
  );
  return queues.every(({ run, next }) => next >= run.to);
}

/** Gives the seconds since it was made. */
export function stopwatch(): () => number {
  const began = performance.now();
  return () => (performance.now() - began) / 1000;
}
