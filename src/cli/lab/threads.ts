import { setImmediate } from 'node:timers/promises';
import { InputError } from '../../engine/errors.ts';
import type { RunContext } from '../../lab/run/batches.ts';
import { type Done, type Job, type JobKind, soloPool, type WorkerPool } from '../../lab/run/jobs.ts';
import type { Setup } from '../../lab/run/setup.ts';
import { loadRef } from './find-game.ts';
import type { ThreadAnswer } from './lab.thread.ts';

type ClosingPool = WorkerPool & { close?(): Promise<void> };

async function threadPool(threads: number, setup: Setup): Promise<ClosingPool> {
  const { Piscina } = await import('piscina');
  const filename = new URL('./lab.thread.js', import.meta.url).href;
  const piscina = new Piscina<Job, ThreadAnswer>({ filename, minThreads: threads, maxThreads: threads });
  async function run<Kind extends JobKind>(job: Job<Kind>): Promise<Done<Kind>> {
    const answer = await piscina.run(job);
    if ('refusal' in answer) throw new InputError(answer.refusal);
    return answer as Done<Kind>;
  }
  // An empty job each makes the threads start and load the rules before anything is timed.
  await Promise.all(Array.from({ length: threads }, () => run({ kind: 'tally', setup, from: 0, to: 0 })));
  return { size: threads, run, close: () => piscina.destroy() };
}

/** The shell's code for a command that Ctrl-C cut short. */
const INTERRUPTED = 130;

/** Runs an experiment on so many threads. Ctrl-C stops it and keeps the results; a second one ends the program. */
export async function onThreads<Result>(
  { threads, seconds }: { threads: number; seconds?: number },
  setup: Setup,
  experiment: (context: RunContext) => Promise<Result>,
): Promise<Result> {
  const pool: ClosingPool = threads === 1 ? soloPool(loadRef, setImmediate) : await threadPool(threads, setup);
  // Starting up counts toward the time, past its first second, but never takes more than half of it.
  const until =
    seconds === undefined
      ? undefined
      : Date.now() + 1000 * Math.max(seconds / 2, seconds - Math.max(0, process.uptime() - 1));
  const stopper = new AbortController();
  const stop = (): void => {
    console.error('\nStopping. These are the results so far.');
    process.exitCode = INTERRUPTED;
    stopper.abort();
  };
  process.once('SIGINT', stop);
  try {
    const result = await experiment({ pool, signal: stopper.signal, until });
    if (until !== undefined && Date.now() >= until) {
      console.error(`Stopped at ${seconds} s. For firmer figures that repeat, give --games or more --seconds.`);
    }
    return result;
  } finally {
    process.off('SIGINT', stop);
    await pool.close?.();
  }
}
