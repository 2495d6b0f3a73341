import { type Bot, type Game, MOST_MOVES, type Shape } from '../engine/contract/index.ts';
import { noLegalMove } from '../engine/moves.ts';

const legal = new Int32Array(MOST_MOVES);

/** Uniform over the legal moves. */
export function randomBot<T extends Shape>(game: Game<T>): Bot<T> {
  return {
    choose(view, _memory, chance) {
      const count = game.moves(view.open, view.own, view.seat, legal);
      if (count === 0) noLegalMove(game, view);
      return legal[count === 1 ? 0 : chance.below(count)];
    },
  };
}
