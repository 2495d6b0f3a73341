import { runThought, type Thought } from '../../bots/think.ts';
import { messageOf } from '../../engine/errors.ts';
import { loadGame } from '../catalog.ts';

export type Job = Thought;

export type JobReport = { number: number; answer: unknown } | { number: number; error: string };

async function run(job: Job): Promise<unknown> {
  return runThought(await loadGame(job.game, job.version), job);
}

addEventListener('message', async ({ data: [number, job] }: MessageEvent<[number, Job]>) => {
  try {
    postMessage({ number, answer: await run(job) } satisfies JobReport);
  } catch (error) {
    postMessage({ number, error: messageOf(error) } satisfies JobReport);
  }
});
