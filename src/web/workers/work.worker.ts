import { runThought, type Thought } from '../../bots/think.ts';
import { messageOf } from '../../engine/errors.ts';
import type { GameRecord } from '../../engine/record.ts';
import { chances } from '../../lab/chances.ts';
import { type Job as LabJob, runJob } from '../../lab/jobs.ts';
import { loadGame } from '../load-game.ts';

export type Job =
  | Thought
  | { kind: 'load'; game: string; version?: number | string }
  | { kind: 'lab'; game: string; version?: number | string; job: LabJob }
  | { kind: 'chances'; record: GameRecord };

export type JobReport = { number: number } & ({ answer: unknown } | { soFar: unknown } | { error: string });

async function run(job: Job, onProgress: (soFar: unknown) => void): Promise<unknown> {
  if (job.kind === 'load') return void (await loadGame(job.game, job.version));
  if (job.kind === 'lab') return runJob(job.job, () => loadGame(job.game, job.version));
  if (job.kind !== 'chances') return runThought(await loadGame(job.game, job.version), job);
  return chances(await loadGame(job.record.game, job.record.version), job.record, onProgress);
}

const report = (message: JobReport): void => postMessage(message);

addEventListener('message', ({ data: [number, job] }: MessageEvent<[number, Job]>) => {
  run(job, (soFar) => report({ number, soFar })).then(
    (answer) => report({ number, answer }),
    (error) => report({ number, error: messageOf(error) }),
  );
});
