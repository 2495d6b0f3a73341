import type { Bot, Game, Shape } from '../engine/contract/index.ts';
import { Search, type SearchSettings } from './search/search.ts';

export type { SearchSettings };

/**
 * A search bot for any turn-based game. It learns nothing beforehand, and plays out at random.
 * Its budget is in iterations, so the same chance gives the same move anywhere.
 *
 * @example
 * const bugs = await loadGame('bugs');
 * const chance = new SeededChance(1);
 * const match = Match.start(bugs, 2, {}, chance);
 * const move = searchBot(bugs, 500).choose(match.view(0), null, chance);
 */
export function searchBot<T extends Shape>(game: Game<T>, iterations: number, settings: SearchSettings = {}): Bot<T> {
  const budget = { iterations: Math.max(1, Math.floor(iterations)), work: Number.POSITIVE_INFINITY };
  const search = new Search(game as Game, { ...settings, ...budget });
  return { choose: (view, memory, chance) => search.choose(view, memory, chance) };
}
