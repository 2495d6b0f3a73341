import { isInputError } from '../../engine/errors.ts';
import { type Done, type Job, runJob } from '../../lab/run/jobs.ts';
import { loadRef } from './find-game.ts';

/** An error loses its name on the way between threads, so a refusal travels as an answer. */
export type ThreadAnswer = Done | { refusal: string };

export default async function answer(job: Job): Promise<ThreadAnswer> {
  try {
    return await runJob(job, loadRef);
  } catch (error) {
    if (isInputError(error)) return { refusal: error.message };
    throw error;
  }
}
