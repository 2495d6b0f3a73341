import { parseArgs } from 'node:util';
import deckBuilder from '../../examples/games/deck-builder/game.ts';
import drafting from '../../examples/games/drafting/game.ts';
import goofspiel from '../../examples/games/goofspiel/game.ts';
import hearts from '../../examples/games/hearts/game.ts';
import auction from '../../examples/games/sealed-auction/game.ts';
import { generalBot, STYLES } from '../../src/bots/general.ts';
import { preparationOf } from '../../src/bots/preparation.ts';
import type { Bot } from '../../src/engine/contract/index.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { checkedOptions } from '../../src/engine/setup.ts';
import { Simulator } from '../../src/lab/run/simulator.ts';
import { share } from '../../src/lab/statistics/intervals.ts';
import { addValue, noSums } from '../../src/lab/statistics/sums.ts';
import { percentRange } from '../../src/lab/view/format.ts';
import { firstSearch } from './first-search.ts';
import { fixedBidder } from './fixed-replies.ts';

const { values: flags, positionals } = parseArgs({
  options: { effort: { type: 'string', default: '1' }, scale: { type: 'string', default: '1' } },
  allowPositionals: true,
});

const FIRST = 'the first search';
const TRIAL_ITERATIONS = 100;
const TRIALS = {
  hearts: { game: hearts, games: 12, rivals: { [FIRST]: null } },
  drafting: { game: drafting, games: 100, rivals: { [FIRST]: null } },
  'drafting-for-four': {
    game: { ...drafting, info: { ...drafting.info, seats: [4, 4] } },
    games: 60,
    rivals: { [FIRST]: null },
  },
  'deck-builder': { game: deckBuilder, games: 12, rivals: { [FIRST]: null, bigMoney: deckBuilder.bots.bigMoney } },
  goofspiel: {
    game: goofspiel,
    games: 40,
    rivals: {
      "the prize's value": fixedBidder(goofspiel, (value) => value),
      'one more': fixedBidder(goofspiel, (value) => (value % 13) + 1),
    },
  },
  'sealed-auction': {
    game: auction,
    games: 60,
    rivals: {
      'one more than the worth': fixedBidder(auction, (worth) => worth + 1),
      'half as much again': fixedBidder(auction, (worth) => 1.5 * worth),
    },
  },
};

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The two bots take every second seat, and play each deal from both sides. */
function play(game, pair: Bot[], games: number) {
  const times = pair.map(() => ({ total: 0, most: 0, moves: 0 }));
  const timed = pair.map((bot, side) => ({
    choose(view, memory, chance) {
      const legal = legalMoves(game, view);
      if (legal.length === 1) return legal[0];
      const began = processorMs();
      const move = bot.choose(view, memory, chance);
      const ms = processorMs() - began;
      times[side] = {
        total: times[side].total + ms,
        most: Math.max(times[side].most, ms),
        moves: times[side].moves + 1,
      };
      return move;
    },
  }));
  const seats = game.info.seats[0];
  const options = checkedOptions(game, seats, {});
  const wins = noSums();
  const points = [0, 0];
  for (let number = 0; number < games; number++) {
    const sides = Array.from({ length: seats }, (_, seat) => (seat + number) % 2);
    const setup = {
      game: { id: game.info.id },
      bots: sides.map((side) => 'ab'[side]),
      options,
      seed: 1,
      rotate: false,
    };
    const state = new Simulator({ ...game, bots: { a: timed[0], b: timed[1] } }, setup).play(number >> 1);
    addValue(
      wins,
      sides.reduce((sum, side, seat) => sum + (side === 0 ? game.payoff(state.open, seat) : 0), 0),
    );
    for (const [seat, side] of sides.entries()) points[side] += (2 * game.score(state, seat)) / seats / games;
  }
  return { wins: share(wins), points, ms: times.map(({ total, moves }) => total / moves), longest: times[0].most };
}

/** The first release's search, with as many iterations as take it the time that `hard` takes. */
function equalSearch(game, hard: Bot): Bot {
  const { ms } = play(game, [hard, firstSearch(game, TRIAL_ITERATIONS)], 2);
  return firstSearch(game, Math.ceil((TRIAL_ITERATIONS * ms[0]) / ms[1]));
}

for (const [name, { game, games, rivals }] of Object.entries(TRIALS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const seats = game.info.seats[0];
  const began = processorMs();
  preparationOf(game, seats, checkedOptions(game, seats, {})).upTo('long');
  console.log(`${name}: learned in ${((processorMs() - began) / 1000).toFixed(1)} s`);
  const { effort } = STYLES.hard;
  const [iterations, work] = [effort.iterations, effort.work].map((full) => Math.ceil(full * Number(flags.effort)));
  const hard = generalBot(game, 'hard', undefined, { ...effort, iterations, work });
  for (const [rival, bot] of Object.entries(rivals)) {
    const count = 2 * Math.ceil((games * Number(flags.scale)) / 2);
    const { wins, points, ms, longest } = play(game, [hard, bot ?? equalSearch(game, hard)], count);
    const pairOf = (figures: number[]): string => figures.map((figure) => figure.toFixed(1)).join(' to ');
    console.log(
      `  against ${rival}: ${percentRange(wins)} of ${count} games, ${pairOf(points)} points; ${pairOf(ms)} ms a move, longest ${longest.toFixed(0)}`,
    );
  }
}
