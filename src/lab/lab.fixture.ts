import { readOptions } from '../engine/options.ts';
import { runJob } from './run/jobs.ts';

export const setupOf = (game, bots, { options = {}, seed = 1, rotate = false } = {}) => ({
  game: { id: game.info.id },
  bots,
  options: readOptions(game.options, options),
  seed,
  rotate,
});

/** A pool of several workers on this thread. Results are copied as they are between threads, and come out of order. */
export function contextOf(games, size = 1, signal = undefined) {
  let jobs = 0;
  const load = async ({ id }) => [games].flat().find((game) => game.info.id === id);
  async function run(job) {
    const done = structuredClone(await runJob(structuredClone(job), load));
    for (let waits = (jobs++ * 7) % (5 * size); waits > 0; waits--) await null;
    return done;
  }
  return { pool: { size, run }, signal };
}

export const untimed = ({ seconds: _, ...result }) => result;
