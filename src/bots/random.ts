import { type Bot, type Game, MOST_MOVES, type Shape } from '../engine/contract/index.ts';

const legal = new Int32Array(MOST_MOVES);

/** Uniform over the legal moves. */
export function randomBot<T extends Shape>(game: Game<T>): Bot<T> {
  return {
    choose(view, _memory, chance) {
      const count = game.moves(view.open, view.own, view.seat, legal);
      return legal[count === 1 ? 0 : chance.below(count)];
    },
  };
}
