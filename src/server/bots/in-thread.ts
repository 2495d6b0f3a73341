// What each thread of `GameThreads` needs.
import { setPriority } from 'node:os';
import { importGame } from '../../engine/bundle.ts';
import type { Game } from '../../engine/contract/index.ts';
import { loadBuiltInGame } from '../../games/load.ts';
import type { GameTask } from './game-threads.ts';

/** People's moves come first. Only Linux gives each thread a priority of its own; elsewhere this would slow the server. */
export function lowerPriority(priority: number): void {
  if (process.platform === 'linux') setPriority(priority);
}

const games = new Map<string, Game>();

export async function gameOf({ job, code }: GameTask): Promise<Game> {
  const key = `${job.game} ${job.version}`;
  const game = games.get(key) ?? (await (code ? importGame(code) : loadBuiltInGame(job.game, job.version)));
  games.set(key, game);
  return game;
}
