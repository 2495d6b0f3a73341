import { constants, setPriority } from 'node:os';
import { type Answer, runBotJob } from '../../bots/think.ts';
import { importGame } from '../../engine/bundle.ts';
import type { Game } from '../../engine/contract/index.ts';
import { loadBuiltInGame } from '../../games/load.ts';
import type { BotTask } from './bot-pool.ts';

// People's moves come first. Only Linux gives each thread a priority of its own; elsewhere this would slow the server.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

const games = new Map<string, Game>();

export default async function think({ job, code }: BotTask): Promise<Answer> {
  const key = `${job.game} ${job.version}`;
  const game = games.get(key) ?? (await (code ? importGame(code) : loadBuiltInGame(job.game, job.version)));
  games.set(key, game);
  return runBotJob(game, job);
}
