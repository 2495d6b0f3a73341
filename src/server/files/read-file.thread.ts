import { constants } from 'node:os';
import type { FileReading } from '../../engine/file-cache.ts';
import { type DataOption, readFile } from '../../engine/options.ts';
import type { FileJob } from '../../host/environment.ts';
import type { GameTask } from '../bots/game-threads.ts';
import { gameOf, lowerPriority } from '../bots/in-thread.ts';

// Above the bots, since a person is waiting.
lowerPriority(constants.priority.PRIORITY_BELOW_NORMAL);

export default async function read(task: GameTask<FileJob>): Promise<FileReading> {
  const { option, text } = task.job;
  return readFile(option, text, (await gameOf(task)).options[option] as DataOption);
}
