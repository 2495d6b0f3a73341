// `tablecloth/lab`: bots, and many games played on the calling thread.
import type { BotSpec, Game } from '../engine/contract/index.ts';
import { readOption } from '../engine/options.ts';
import { checkedOptions } from '../engine/setup.ts';
import { loadBuiltInGame } from '../games/load.ts';
import { readBots } from '../lab/run/setup.ts';
import { type Summary, summarise } from '../lab/run/simulate.ts';
import { tallyGames } from '../lab/run/tally.ts';

export { makeBot } from '../bots/levels.ts';
export { searchBot } from '../bots/search.ts';
export type { Spread, Summary } from '../lab/run/simulate.ts';

/**
 * Loads one of the twelve games by its id or, in Node, your own by the path of its file. With a record's `version` it
 * gives the rules that the record needs.
 *
 * @example
 * const acorns = await loadGame('acorns/game.ts');
 */
export async function loadGame(game: string, version?: number | string): Promise<Game> {
  if (!/[\\/]|\.[cm]?[jt]sx?$/i.test(game)) return loadBuiltInGame(game, version);
  // By an address that bundlers do not follow, so that a page which imports this module needs no compiler.
  const bundler = await import(/* @vite-ignore */ import.meta.url.replace(/lib\/[^/]+$/, 'own-game-bundler.js'));
  return version === undefined ? (await bundler.bundleGame(game)).game : bundler.rulesOfFile(game, version);
}

export interface Experiment {
  /** The level of the bot in each seat. */
  seats: readonly BotSpec[];
  /** 1,000 by default. */
  games?: number;
  seed?: number;
  /** House rules, by name. The rest keep their defaults. */
  options?: Record<string, unknown>;
  /** Moves the bots one seat along for each game, so that none gains from going first. */
  rotate?: boolean;
}

/**
 * Plays many games between bots on the calling thread, and gives what `tablecloth simulate --json` does, less `seconds`.
 * The same seed gives the same result.
 *
 * @example
 * const bugs = await loadGame('bugs');
 * const { seats } = simulate(bugs, { seats: ['hard', 'random'], games: 1000, rotate: true });
 * console.log(`Hard wins ${seats[0].wins} of the games (${seats[0].low} to ${seats[0].high}).`);
 */
export function simulate(game: Game, { seats, games = 1000, seed = 1, options, rotate = false }: Experiment): Summary {
  const count = readOption('games', { kind: 'number', label: '', default: 1, min: 1, max: 2 ** 31 }, games) as number;
  const bots = readBots(game, seats.join());
  const setup = { game: { id: game.info.id }, bots, options: checkedOptions(game, bots.length, options), seed, rotate };
  return summarise(game, setup, tallyGames(game, setup, 0, count));
}
