import { featuresIn } from '../../bots/strategy/bot.ts';
import type { Game } from '../../engine/contract/index.ts';
import { listMoves } from '../../engine/moves.ts';
import { viewOf } from '../../engine/state.ts';
import { isStrategy, strategyIn } from '../../engine/strategy.ts';
import { Deadline } from '../run/deadline.ts';
import type { Setup } from '../run/setup.ts';
import { Simulator } from '../run/simulator.ts';

const MOST_GAMES = 200;
const MOST_MS = 2000;

/** The moves and numbers that a table's strategies name, and that a few quick games never show: slips, most likely. */
export function unknownNames(game: Game, setup: Setup): string[] {
  const rules = setup.bots.filter(isStrategy).flatMap((spec) => strategyIn(spec).rules);
  if (rules.length === 0 || game.live) return [];
  const moves = new Set(rules.flatMap(({ move, otherwise }) => [move, otherwise?.move ?? move]));
  const numbers = new Set(rules.flatMap(({ when }) => when?.number ?? []));
  const deadline = new Deadline(Date.now() + MOST_MS);
  const bots = setup.bots.map((bot) => (isStrategy(bot) ? bot : 'random'));
  const simulator = new Simulator(game, { ...setup, bots }, deadline);
  deadline.each(0, MOST_GAMES, (number) => {
    if (moves.size + numbers.size === 0) return;
    simulator.play(number, {
      beforeMove(state, seat) {
        const view = viewOf(state, seat);
        const features = featuresIn(game, view);
        for (const move of listMoves(game, view)) features.readMove(move, view);
        for (const name of moves) if (features.idOf(name) !== undefined) moves.delete(name);
        for (const name of numbers) if (features.numbers.includes(name)) numbers.delete(name);
      },
    });
  });
  return deadline.played === 0 ? [] : [...moves, ...numbers];
}
