import type { Game } from '../../engine/contract/index.ts';
import type { Options } from '../../engine/options.ts';
import { type SequenceForm, sequenceForm } from './sequence-form.ts';
import { checkSolvable } from './size.ts';
import { type Profile, solve } from './solve.ts';
import { StrategyTable } from './strategy-table.ts';

export interface Solution {
  form: SequenceForm;
  profile: Profile;
  table: StrategyTable;
}

/** Solves a small zero-sum game for two, and pauses now and then. Throws `Unsolvable` for any other. */
export function* solveGame(game: Game, seats: number, options: Options): Generator<void, Solution> {
  checkSolvable(game, seats, options);
  const form = yield* sequenceForm(game, options);
  const profile = yield* solve(form);
  return { form, profile, table: new StrategyTable(form, profile) };
}
