import type { Command } from 'commander';
import { addGames } from './games.ts';
import { addReplay } from './replay.ts';
import { addSimulate } from './simulate.ts';

export function addLabCommands(program: Command): void {
  addGames(program);
  addSimulate(program);
  addReplay(program);
}
