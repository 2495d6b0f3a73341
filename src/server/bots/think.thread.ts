import { constants } from 'node:os';
import { type Answer, type BotJob, runBotJob } from '../../bots/think.ts';
import type { GameTask } from './game-threads.ts';
import { gameOf, lowerPriority } from './in-thread.ts';

lowerPriority(constants.priority.PRIORITY_LOW);

export default async function think(task: GameTask<BotJob>): Promise<Answer> {
  return runBotJob(await gameOf(task), task.job);
}
