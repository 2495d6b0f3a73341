import { signal } from '@preact/signals';
import type { Game } from '../../engine/contract/index.ts';
import { messageOf } from '../../engine/errors.ts';
import { type Answer, ask, type Question } from './question.ts';
import { withPool } from './worker-pool.ts';

export interface Experiment {
  game: Game;
  status: 'running' | 'stopping' | 'ended';
  /** From 0 to 1. */
  done: number;
  answer?: Answer;
  problem?: string;
}

// These outlive the page, so that coming back from a replay or a table finds the results still there.
export const question = signal<Question | undefined>(undefined);
export const experiment = signal<Experiment | undefined>(undefined);

let stopper = new AbortController();

/** Plots take time to draw, so they are redrawn far less often than results arrive. */
const REDRAW_MS = 900;
/** Slow bots would take hours over the usual number of games. */
const USUAL_LIMIT_MS = 60_000;

export async function startExperiment(game: Game, asked: Question): Promise<void> {
  stopper.abort();
  const mine = new AbortController();
  stopper = mine;
  experiment.value = { game, status: 'running', done: 0 };
  const update = (change: Partial<Experiment>): void => {
    if (stopper === mine && experiment.value) experiment.value = { ...experiment.value, ...change };
  };
  const isLimited = asked.games === 0 && asked.tool !== 'tune';
  const timer = isLimited ? setTimeout(() => mine.abort(), USUAL_LIMIT_MS) : undefined;
  let drawnAt = performance.now();
  try {
    const answer = await withPool(game, (pool) =>
      ask({ pool, signal: mine.signal }, game, asked, (done, soFar) => {
        if (performance.now() - drawnAt < REDRAW_MS) return;
        drawnAt = performance.now();
        update({ done, answer: soFar() });
      }),
    );
    update({ status: 'ended', answer });
  } catch (error) {
    update({ status: 'ended', problem: messageOf(error) });
  } finally {
    clearTimeout(timer);
  }
}

/** The games in hand are finished, and all results are kept. */
export function stopExperiment(): void {
  if (experiment.value?.status !== 'running') return;
  experiment.value = { ...experiment.value, status: 'stopping' };
  stopper.abort();
}
