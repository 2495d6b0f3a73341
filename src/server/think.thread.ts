import { constants, getPriority, setPriority } from 'node:os';
import { workerData } from 'piscina';
import { type Answer, runThought, type Thought } from '../bots/think.ts';
import { loaderFor } from './catalogue.ts';

// People's moves come first. Only Linux gives each thread a priority of its own; elsewhere this would slow the server.
if (process.platform === 'linux') setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

const loadGame = loaderFor(workerData);

export default async function think(job: Thought): Promise<Answer> {
  return runThought(await loadGame(job.game, job.version), job);
}
