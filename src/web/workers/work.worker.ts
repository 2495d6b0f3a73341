import { type BotJob, runBotJob } from '../../bots/think.ts';
import { messageOf } from '../../engine/errors.ts';
import type { GameRecord } from '../../engine/record.ts';
import { type Chances, chanceSlices } from '../../lab/experiments/chances.ts';
import { type Job as LabJob, runJob } from '../../lab/run/jobs.ts';
import { loadGame } from '../load-game.ts';

export type Job =
  | BotJob
  | { kind: 'load'; game: string; version?: number | string }
  | { kind: 'lab'; game: string; version?: number | string; job: LabJob }
  | { kind: 'chances'; record: GameRecord };

export type JobReport = { number: number } & ({ answer: unknown } | { soFar: unknown } | { error: string });

const GRAPH = { usualMs: 2000, longestMs: 40_000, reportMs: 250, wantedPlayouts: 40 };

/** A slow phone takes longer over the graph, rather than drawing it from too few games. */
async function graphOf(record: GameRecord, onProgress: (soFar: Chances) => void): Promise<Chances | undefined> {
  const game = await loadGame(record.game, record.version);
  const began = performance.now();
  let toldAt = 0;
  let graph: Chances | undefined;
  for (graph of chanceSlices(game, record, GRAPH.usualMs)) {
    const spent = performance.now() - began;
    if (spent >= (graph.playouts < GRAPH.wantedPlayouts ? GRAPH.longestMs : GRAPH.usualMs)) break;
    if (spent - toldAt < GRAPH.reportMs) continue;
    toldAt = spent;
    onProgress(graph);
  }
  return graph;
}

async function run(job: Job, onProgress: (soFar: unknown) => void): Promise<unknown> {
  if (job.kind === 'load') return void (await loadGame(job.game, job.version));
  if (job.kind === 'lab') return runJob(job.job, () => loadGame(job.game, job.version));
  if (job.kind !== 'chances') return runBotJob(await loadGame(job.game, job.version), job);
  return graphOf(job.record, onProgress);
}

const report = (message: JobReport): void => postMessage(message);

addEventListener('message', ({ data: [number, job] }: MessageEvent<[number, Job]>) => {
  run(job, (soFar) => report({ number, soFar })).then(
    (answer) => report({ number, answer }),
    (error) => report({ number, error: messageOf(error) }),
  );
});
