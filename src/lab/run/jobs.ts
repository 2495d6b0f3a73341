import type { Game } from '../../engine/contract/index.ts';
import { type ContestDetail, contestGames } from './contest.ts';
import { Deadline } from './deadline.ts';
import { type Comparison, compareGames, type Intervention, interveneInGames } from './interventions.ts';
import { probeGames } from './probe.ts';
import { recordOfGame } from './sample.ts';
import type { GameRef, Setup } from './setup.ts';
import { studyGames } from './study.ts';
import { tallyGames } from './tally.ts';

/** The work that a thread can do, each on the games numbered from `from` up to `to`. */
const WORK = {
  tally: tallyGames,
  study: studyGames,
  probe: probeGames,
  record: recordOfGame,
  contest: contestGames,
  intervene: interveneInGames,
  compare: compareGames,
};

export type JobKind = keyof typeof WORK;
export type JobResult<Kind extends JobKind> = ReturnType<(typeof WORK)[Kind]>;
/** What some kinds of job need besides their setup. */
export type JobDetail = ContestDetail | Intervention | Comparison;

export interface Job<Kind extends JobKind = JobKind> {
  kind: Kind;
  setup: Setup;
  from: number;
  to: number;
  detail?: JobDetail;
  /** When to stop, by `Date.now()`. */
  until?: number;
}

export type LoadRef = (ref: GameRef) => Promise<Game>;

export interface Done<Kind extends JobKind = JobKind> {
  result: JobResult<Kind>;
  /** The time spent working, without loading or messages. */
  ms: number;
  /** Fewer than were asked for, if the time ran out. */
  played: number;
}

export async function runJob<Kind extends JobKind>(job: Job<Kind>, load: LoadRef): Promise<Done<Kind>> {
  const game = await load(job.setup.game);
  const began = performance.now();
  const deadline = new Deadline(job.until);
  const result = WORK[job.kind](game, job.setup, job.from, job.to, deadline, job.detail as never) as JobResult<Kind>;
  return { result, ms: performance.now() - began, played: deadline.played };
}

/** Somewhere to run jobs: this thread, Node's worker threads, or a browser's workers. */
export interface WorkerPool {
  /** How many jobs it takes to keep it busy. */
  size: number;
  run<Kind extends JobKind>(job: Job<Kind>): Promise<Done<Kind>>;
}

/** Runs jobs on this thread, and lets timers and signals through between them. */
export const soloPool = (load: LoadRef, breathe: () => Promise<unknown> = async () => {}): WorkerPool => ({
  size: 1,
  async run(job) {
    await breathe();
    return runJob(job, load);
  },
});
