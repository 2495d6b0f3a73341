// Times `hard` at its whole budget, at positions spread over games that `easy` plays.
import { makeBot } from '../../src/bots/levels.ts';
import type { Game } from '../../src/engine/contract/index.ts';
import { listMoves } from '../../src/engine/moves.ts';
import { checkedOptions } from '../../src/engine/setup.ts';
import { Simulator } from '../../src/lab/run/simulator.ts';
import { TimedBot } from './duel.ts';

/** `hard` thinks about one choice in so many. */
const STRIDE = 7;

export function timeMoves(game: Game, count: number, seed: number): TimedBot {
  const [hard, easy] = [makeBot(game, 'hard'), makeBot(game, 'easy')];
  const timed = new TimedBot(game, () => hard);
  let choices = 0;
  const bot = {
    choose(view, memory, chance) {
      const isTimed = timed.moves < count && listMoves(game, view).length > 1 && choices++ % STRIDE === 0;
      return (isTimed ? timed : easy).choose(view, memory, chance);
    },
  };
  const seats = game.info.seats[0];
  const options = checkedOptions(game, seats, {});
  const setup = { game: { id: game.info.id }, bots: new Array(seats).fill('bot'), options, seed, rotate: false };
  const simulator = new Simulator({ ...game, bots: { bot } }, setup);
  for (let number = 0; timed.moves < count; number++) simulator.play(number);
  return timed;
}
