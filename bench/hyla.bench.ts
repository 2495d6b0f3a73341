// Hyla's own hard bot against the tree search that it stands in for, with the seats rotated.
import { searchBot } from '../src/bots/search.ts';
import { SeededChance } from '../src/engine/chance.ts';
import { readOptions } from '../src/engine/options.ts';
import { viewOf } from '../src/engine/state.ts';
import { bot } from '../src/games/hyla/bots/index.ts';
import game from '../src/games/hyla/index.ts';
import type { HylaOptions } from '../src/games/hyla/options/index.ts';
import { rate } from '../src/lab/statistics/intervals.ts';
import { percentRange } from '../src/lab/view/format.ts';

const GAMES = 60;
const ITERATIONS = 1000;
const options = readOptions(game.options) as unknown as HylaOptions;
const [own, search] = [bot('hard'), searchBot(game, ITERATIONS)];

let wins = 0;
for (let number = 0; number < GAMES; number++) {
  const chance = new SeededChance(1, number);
  const state = game.start(2, options, chance);
  while (state.open.mode !== 'over') {
    const { turn } = state.open;
    game.play(state, turn, (turn === number % 2 ? own : search).choose(viewOf(state, turn), null, chance), chance);
  }
  wins += game.payoff(state.open, number % 2);
}
const share = rate(wins, GAMES);
console.log(
  `hard wins ${wins} of ${GAMES} games, ${percentRange(share)}, against tree search at ${ITERATIONS} iterations`,
);
