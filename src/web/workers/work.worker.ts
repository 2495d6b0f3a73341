import { expose } from 'comlink';
import { type BotJob, runBotJob } from '../../bots/think.ts';
import type { GameRecord } from '../../engine/record.ts';
import { type Chances, chanceSlices } from '../../lab/experiments/chances.ts';
import { type Job as LabJob, runJob } from '../../lab/run/jobs.ts';
import { loadGame } from '../load-game.ts';

export type Job =
  | BotJob
  | { kind: 'load'; game: string; version?: number | string }
  | { kind: 'lab'; game: string; version?: number | string; job: LabJob }
  | { kind: 'chances'; record: GameRecord };

type OnProgress = (soFar: unknown) => unknown;

const GRAPH = { usualMs: 2000, longestMs: 40_000, reportMs: 250, wantedPlayouts: 40 };

/** A slow phone takes longer over the graph, rather than drawing it from too few games. */
async function graphOf(record: GameRecord, onProgress?: OnProgress): Promise<Chances | undefined> {
  const game = await loadGame(record.game, record.version);
  const began = performance.now();
  let toldAt = 0;
  let graph: Chances | undefined;
  for (graph of chanceSlices(game, record, GRAPH.usualMs)) {
    const spent = performance.now() - began;
    if (spent >= (graph.playouts < GRAPH.wantedPlayouts ? GRAPH.longestMs : GRAPH.usualMs)) break;
    if (spent - toldAt < GRAPH.reportMs) continue;
    toldAt = spent;
    await onProgress?.(graph);
  }
  return graph;
}

async function run(job: Job, onProgress?: OnProgress): Promise<unknown> {
  if (job.kind === 'load') return void (await loadGame(job.game, job.version));
  if (job.kind === 'lab') return runJob(job.job, () => loadGame(job.game, job.version));
  if (job.kind !== 'chances') return runBotJob(await loadGame(job.game, job.version), job);
  return graphOf(job.record, onProgress);
}

export type RunJob = typeof run;

expose(run);
