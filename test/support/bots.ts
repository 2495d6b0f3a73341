import { expect } from 'vitest';
import { readOptions } from '../../src/engine/options.ts';
import { summarise } from '../../src/lab/run/simulate.ts';
import { tallyGames } from '../../src/lab/run/tally.ts';

/** The lab's summary of some seeded games between these bots. */
export function summaryOf(game, bots, games, given = {}) {
  const setup = { game: { id: game.info.id }, bots, options: readOptions(game.options, given), seed: 1, rotate: true };
  return summarise(game, setup, tallyGames(game, setup, 0, games));
}

/** Each level, playing alone, has a lower mean of the measure than the one below, with their 95% intervals apart. */
export function expectEachLevelLower(game, measure, games) {
  const spreads = ['random', 'easy', 'medium', 'hard'].map(
    (level) => summaryOf(game, [level], games).measures[measure],
  );
  for (let level = 1; level < spreads.length; level++) expect(spreads[level].high).toBeLessThan(spreads[level - 1].low);
}
