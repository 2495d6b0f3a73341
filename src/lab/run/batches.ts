import type { JobDetail, JobKind, JobResult, WorkerPool } from './jobs.ts';
import type { Setup } from './setup.ts';

/** Where an experiment runs, and how it is followed and stopped. */
export interface RunContext {
  pool: WorkerPool;
  /** Once aborted no new batch starts, and the experiment returns what it has. */
  signal?: AbortSignal;
  /** When to stop, by `Date.now()`, even in the middle of a game. */
  until?: number;
}

/** The same context with only a share of the time that is left. */
export const partOf = (context: RunContext, share: number): RunContext =>
  context.until === undefined ? context : { ...context, until: Date.now() + share * (context.until - Date.now()) };

export const isOver = ({ signal, until = Infinity }: RunContext): boolean => signal?.aborted || Date.now() >= until;

/** Hears how much is done, from 0 to 1, and may ask for the result so far. */
export type Progress<Result> = (done: number, soFar: () => Result) => void;

/** A numbered run of games, and what to do with each batch of them. */
export interface Run<Kind extends JobKind = JobKind> {
  kind: Kind;
  setup: Setup;
  detail?: JobDetail;
  /** The number of the first game, where earlier ones have been played. */
  from?: number;
  to: number;
  /** Its share of the time, against the usual 1. */
  weight?: number;
  /** Fewer games are of no use. Under a deadline these come first, the cheapest first, or last if they cannot fit. */
  least?: number;
  /** Its least games are played even if they seem not to fit. */
  isNeeded?: boolean;
  /** Until it has been timed, a game is taken to cost so many times another run's. */
  costs?: { times: number; like: Run };
  take(result: JobResult<Kind>): void;
}

/** Long enough that messages cost nothing, and short enough that stopping is prompt. */
const BATCH_MS = 150;
const MOST_GROWTH = 8;
/** The most that one run may take of the time left, to reach its least number of games. */
const MOST_SHARE = 0.5;

interface Queue {
  run: Run;
  next: number;
  batch: number;
  played: number;
  spentMs: number;
  /** In the last batch, since the first ones run on cold code. */
  msPerGame: number;
  batches: number;
  busy: number;
}

/** A run that is played again goes on from where it was. */
const queues = new WeakMap<Run, Queue>();

function queueOf(run: Run): Queue {
  const fresh = { run, next: run.from ?? 0, batch: 1, played: 0, spentMs: 0, msPerGame: 0, batches: 0, busy: 0 };
  if (!queues.has(run)) queues.set(run, fresh);
  return queues.get(run) as Queue;
}

/** One thread's milliseconds for a game of a run, as timed or guessed. It is 0 where nothing is known. */
export function msPerGame(run: Run): number {
  return queueOf(run).msPerGame || (run.costs ? run.costs.times * msPerGame(run.costs.like) : 0);
}

export const gamesPlayed = (run: Run): number => queueOf(run).played;

const isFinished = (run: Run): boolean => queueOf(run).played >= run.to - (run.from ?? 0);

const claimOf = ({ run, spentMs, busy }: Queue): number => (spentMs + busy * BATCH_MS) / (run.weight ?? 1);

/** The share of all the time needed that has been spent. */
function shareDone(all: readonly Queue[]): number {
  let spent = 0;
  let needed = 0;
  for (const { run, played, spentMs, msPerGame } of all) {
    spent += spentMs;
    needed += played === 0 ? BATCH_MS : spentMs + msPerGame * (run.to - (run.from ?? 0) - played);
  }
  return needed > 0 ? spent / needed : 0;
}

const lowest = (all: readonly Queue[], value: (queue: Queue) => number): Queue | undefined =>
  all.length === 0 ? undefined : all.reduce((least, other) => (value(other) < value(least) ? other : least));

function nextQueue(all: readonly Queue[], { until, pool }: RunContext): Queue | undefined {
  const waiting = all.filter(({ run, next }) => next < run.to);
  if (until === undefined) return lowest(waiting, claimOf);
  const isShort = ({ run, played }: Queue): boolean => played < (run.least ?? 0);
  // A first game also pays for what the bots learn, so it earns a second try.
  const need = ({ run, played, batches }: Queue): number =>
    (batches === 1 && played > 0 ? 4 : (run.least ?? 0) - played) * msPerGame(run);
  const short = waiting.filter(
    (queue) =>
      isShort(queue) && !(queue.run.costs && msPerGame(queue.run) === 0) && !(queue.busy > 0 && queue.batches === 0),
  );
  const fitting = short.filter(
    (queue) => queue.run.isNeeded || need(queue) <= MOST_SHARE * pool.size * (until - Date.now()),
  );
  const others = waiting.filter((queue) => !isShort(queue));
  const weighted = (queue: Queue): number => need(queue) / (queue.run.weight ?? 1);
  // With nothing else to play, a run that seemed too slow gets another try.
  return lowest(fitting, weighted) ?? lowest(others, claimOf) ?? lowest(short, weighted);
}

/**
 * Plays all the runs side by side, sharing out the time, so that each firms up as it goes. Batches are sized by the
 * clock, which changes no result, since a game depends on its number alone and sums are exact.
 * Says whether all were played to the end.
 */
export async function playRuns(
  context: RunContext,
  runs: readonly Run[],
  onProgress?: (done: number) => void,
): Promise<boolean> {
  const { pool } = context;
  const all = runs.map(queueOf);
  let failed = false;

  async function playBatch(queue: Queue): Promise<void> {
    const { run, next: from } = queue;
    // Near the end batches shrink, so that the threads finish together.
    const size = Math.min(queue.batch, Math.ceil((run.to - from) / pool.size));
    const { until } = run.least && queue.played === 0 ? partOf(context, MOST_SHARE) : context;
    queue.next += size;
    queue.busy++;
    const { kind, setup, detail } = run;
    const { result, ms, played } = await pool.run({ kind, setup, detail, from, to: from + size, until });
    run.take(result);
    queue.busy--;
    queue.played += played;
    queue.spentMs += ms;
    queue.batches++;
    if (played < size && queue.next === from + size) queue.next = from + played;
    queue.msPerGame = played > 0 ? ms / played : Math.max(ms, msPerGame(run));
    queue.batch = Math.max(1, Math.floor(played * Math.min(MOST_GROWTH, BATCH_MS / ms)) || 1);
  }

  const inHand = new Set<Promise<void>>();
  async function work(): Promise<void> {
    while (!failed && !isOver(context)) {
      const queue = nextQueue(all, context);
      if (!queue && (inHand.size === 0 || context.until === undefined)) return;
      // A batch in hand may show that another run fits.
      if (!queue) await Promise.race(inHand);
      else {
        const batch = playBatch(queue).finally(() => inHand.delete(batch));
        inHand.add(batch);
        await batch;
        onProgress?.(shareDone(all));
      }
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
  return runs.every(isFinished);
}

/** Gives the seconds since it was made. */
export function stopwatch(): () => number {
  const began = performance.now();
  return () => (performance.now() - began) / 1000;
}
