// The bots of Mango, Chase, and Red and Black: each level against the one below, and `hard` against tree search.
// `--scale 0.2` plays fewer games, and `--only mango` one of the three.
import { parseArgs } from 'node:util';
import { makeBot } from '../src/bots/levels.ts';
import { searchBot } from '../src/bots/search.ts';
import { readOptions } from '../src/engine/options.ts';
import chase from '../src/games/chase/index.ts';
import mango from '../src/games/mango/index.ts';
import redBlack from '../src/games/red-black/index.ts';
import { summarise } from '../src/lab/run/simulate.ts';
import { tallyGames } from '../src/lab/run/tally.ts';

const { values: flags } = parseArgs({ options: { scale: { type: 'string', default: '1' }, only: { type: 'string' } } });

/** `iterations` gives tree search at least the time that `hard` takes. */
const TRIALS = [
  { game: mango, given: {}, games: 200, iterations: 4000 },
  { game: chase, given: {}, games: 40, iterations: 2000 },
  { game: redBlack, given: {}, games: 1000, iterations: 4000 },
  { game: redBlack, given: { minRounds: 4 }, games: 200, iterations: 4000 },
];
const QUICK_GAMES = 10_000;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

for (const { game, given, games, iterations } of TRIALS) {
  const { id } = game.info;
  if (id !== (flags.only ?? id)) continue;
  // The lab seats bots by level, so tree search takes the place of `medium`.
  const searching = {
    ...game,
    bot: (level) => (level === 'hard' ? makeBot(game, level) : searchBot(game, iterations)),
  };
  const matches = [
    ['easy : random', game, ['easy', 'random'], QUICK_GAMES],
    ['medium : easy', game, ['medium', 'easy'], QUICK_GAMES],
    ['hard : medium', game, ['hard', 'medium'], games],
    ['hard : easy', game, ['hard', 'easy'], games],
    [`hard : search of ${iterations}`, searching, ['hard', 'medium'], games],
  ];
  console.log(`\n${game.info.name} ${JSON.stringify(given)}`);
  for (const [name, rules, bots, wanted] of matches) {
    const count = 2 * Math.ceil((wanted * Number(flags.scale)) / 2);
    const setup = { game: { id }, bots, options: readOptions(game.options, given), seed: 1, rotate: true };
    const before = process.cpuUsage();
    const [{ wins, low, high }] = summarise(rules, setup, tallyGames(rules, setup, 0, count)).seats;
    const ms = process.cpuUsage(before).user / 1000 / count;
    const share = `${percent(wins)} (${percent(low)} to ${percent(high)})`;
    console.log(`  ${name.padEnd(22)} ${share} of ${count} games, ${ms.toPrecision(3)} ms of CPU a game`);
  }
}
