import type { Command } from 'commander';
import { addEquilibrium } from './equilibrium.ts';
import { addGames } from './games.ts';
import { addReplay } from './replay.ts';
import { addReport } from './report.ts';
import { addSimulate } from './simulate.ts';
import { addStrategy } from './strategy.ts';
import { addSweep } from './sweep.ts';
import { addTune } from './tune.ts';

export function addLabCommands(program: Command): void {
  addGames(program);
  addSimulate(program);
  addReport(program);
  addStrategy(program);
  addSweep(program);
  addTune(program);
  addEquilibrium(program);
  addReplay(program);
}
