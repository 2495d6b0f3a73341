import { signal } from '@preact/signals';
import type { Game } from '../../engine/contract/index.ts';
import { messageOf } from '../../engine/errors.ts';
import { readDraft, writeDraft } from '../../kit/ui/browser/drafts.ts';
import { loadGame } from '../load-game.ts';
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

const RESULTS = 'lab.results';

// It outlives the page, so that coming back from a replay or a table finds the results at once.
export const experiment = signal<Experiment | undefined>(undefined);

interface StoredResults {
  game: string;
  version: Game['version'];
  answer: Answer;
}

function storeResults(game: Game, answer: Answer): void {
  writeDraft(RESULTS, { game: game.info.id, version: game.version, answer } satisfies StoredResults);
}

/** Brings back the results that were on show before a reload, unless the game's rules have changed since. */
export async function restoreExperiment(): Promise<void> {
  const stored = experiment.value ? undefined : readDraft<StoredResults>(RESULTS);
  const game = stored && (await loadGame(stored.game).catch(() => undefined));
  if (game && game.version === stored.version)
    experiment.value ??= { game, status: 'ended', done: 1, answer: stored.answer };
}

export function discardExperiment(): void {
  writeDraft(RESULTS, undefined);
  experiment.value = undefined;
}

let stopper = new AbortController();

/** Plots take time to draw, so they are redrawn far less often than results arrive. */
const REDRAW_MS = 900;
/** Slow bots would take hours over the usual number of games. */
const USUAL_LIMIT_MS = 60_000;

export async function startExperiment(game: Game, asked: Question): Promise<void> {
  stopper.abort();
  const mine = new AbortController();
  stopper = mine;
  const earlier = experiment.value;
  experiment.value = { game, status: 'running', done: 0 };
  const update = (change: Partial<Experiment>): void => {
    if (stopper === mine && experiment.value) experiment.value = { ...experiment.value, ...change };
  };
  const isLimited = asked.games === 0 && asked.tool !== 'tune';
  const until = isLimited ? Date.now() + USUAL_LIMIT_MS : undefined;
  let drawnAt = performance.now();
  try {
    const answer = await withPool(game, (pool) =>
      ask({ pool, signal: mine.signal, until }, game, asked, (done, soFar) => {
        if (performance.now() - drawnAt < REDRAW_MS) return;
        drawnAt = performance.now();
        const answer = soFar();
        update({ done, answer });
        if (stopper === mine) storeResults(game, { ...answer, result: { ...answer.result, stopped: true } } as Answer);
      }),
    );
    update({ status: 'ended', answer });
    if (stopper === mine) storeResults(game, answer);
  } catch (error) {
    // A slip in the form must not cost the results that were there.
    update({ ...(experiment.value?.answer ? {} : earlier), status: 'ended', problem: messageOf(error) });
  }
}

/** The games in hand are finished, and all results are kept. */
export function stopExperiment(): void {
  if (experiment.value?.status !== 'running') return;
  experiment.value = { ...experiment.value, status: 'stopping' };
  stopper.abort();
}
