// `tablecloth/lab`: bots, and many games played on the calling thread.
import type { Game, Level } from '../engine/contract/index.ts';
import { readOption } from '../engine/options.ts';
import { checkedOptions } from '../engine/setup.ts';
import { readBots } from '../lab/run/setup.ts';
import { type Summary, summarise } from '../lab/run/simulate.ts';
import { tallyGames } from '../lab/run/tally.ts';

export { makeBot } from '../bots/levels.ts';
export { searchBot } from '../bots/search.ts';
export { loadBuiltInGame as loadGame } from '../games/load.ts';
export type { Spread, Summary } from '../lab/run/simulate.ts';

export interface Experiment {
  seats: readonly Level[];
  games?: number;
  seed?: number;
  options?: Record<string, unknown>;
  rotate?: boolean;
}

/** What `tablecloth simulate --json` gives, less `seconds`. */
export function simulate(game: Game, { seats, games = 1000, seed = 1, options, rotate = false }: Experiment): Summary {
  const count = readOption('games', { kind: 'number', label: '', default: 1, min: 1, max: 2 ** 31 }, games) as number;
  const bots = readBots(seats.join());
  const setup = { game: { id: game.info.id }, bots, options: checkedOptions(game, bots.length, options), seed, rotate };
  return summarise(game, setup, tallyGames(game, setup, 0, count));
}
