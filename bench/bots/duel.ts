// Plays two bots against each other on paired deals, and times them.
import type { Bot, Game } from '../../src/engine/contract/index.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { checkedOptions } from '../../src/engine/setup.ts';
import { Simulator } from '../../src/lab/run/simulator.ts';
import { average, share } from '../../src/lab/statistics/intervals.ts';
import { addValue, noSums } from '../../src/lab/statistics/sums.ts';
import { firstSearch } from './first-search.ts';
import type { LuckMeter } from './luck-meter.ts';

const FIRST_ITERATIONS = 100;

export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Counts the processor time of the moves in which a bot has a choice. */
export class TimedBot implements Bot {
  total = 0;
  longest = 0;
  moves = 0;

  constructor(
    private readonly game: Game,
    private readonly next: () => Bot,
  ) {}

  get mean(): number {
    return this.total / this.moves;
  }

  choose(view, memory, chance) {
    const legal = legalMoves(this.game, view);
    if (legal.length === 1) return legal[0];
    const bot = this.next();
    const began = processorMs();
    const move = bot.choose(view, memory, chance);
    const ms = processorMs() - began;
    this.total += ms;
    this.longest = Math.max(this.longest, ms);
    this.moves++;
    return move;
  }
}

/** The first release's search. Each move gets as many iterations as have so far taken it the other bot's mean time. */
export function equalSearch(game: Game, other: TimedBot): TimedBot {
  let spent = 0;
  const timed = new TimedBot(game, () => {
    const iterations = Math.ceil((spent * other.mean) / timed.total);
    const given = Number.isFinite(iterations) && iterations > 0 ? iterations : FIRST_ITERATIONS;
    spent += given;
    return firstSearch(game, given);
  });
  return timed;
}

/** The two take every second seat, and play each deal from both sides. The intervals count a deal as one trial. */
export function duel(
  game: Game,
  a: Bot,
  b: Bot,
  limits: { deals: number; seconds: number },
  seed: number,
  meter?: LuckMeter,
) {
  const seats = game.info.seats[0];
  const options = checkedOptions(game, seats, {});
  const [wins, leads, steadied] = [noSums(), noSums(), noSums()];
  const until = processorMs() + 1000 * limits.seconds;
  let deal = 0;
  for (; deal < limits.deals && processorMs() < until; deal++) {
    let [won, lead] = [0, 0];
    for (const side of [0, 1]) {
      const bots = Array.from({ length: seats }, (_, seat) => 'ab'[(seat + side) % 2]);
      const setup = { game: { id: game.info.id }, bots, options, seed, rotate: false };
      const state = new Simulator({ ...game, bots: { a, b } }, setup).play(deal);
      for (const [seat, bot] of bots.entries()) {
        if (bot === 'a') won += game.payoff(state.open, seat) / 2;
        lead += ((bot === 'a' ? 1 : -1) * (game.score?.(state, seat) ?? 0)) / seats;
      }
    }
    addValue(wins, won);
    addValue(leads, lead);
    addValue(steadied, won - (meter?.take() ?? 0) / 2);
  }
  return { games: 2 * deal, wins: share(wins), lead: average(leads), steadied: average(steadied) };
}
