import type { Chance } from '../engine/chance.ts';
import { type Game, MOST_MOVES, type Shape, type State } from '../engine/contract/index.ts';
import { noLegalMove } from '../engine/moves.ts';
import { firstSeat } from '../engine/seats.ts';
import { owedInput } from '../engine/settle.ts';
import { viewOf } from '../engine/state.ts';

const legal = new Int32Array(MOST_MOVES);

/** Plays uniformly random moves while any seat may act, and returns how many. This is the lab's hot loop. */
export function playAtRandom<T extends Shape>(game: Game<T>, state: State<T>, chance: Chance, most: number): number {
  let played = 0;
  for (let acting = state.open.acting; acting !== 0 && played < most; acting = state.open.acting) {
    const seat = firstSeat(acting);
    const count = game.moves(state.open, state.own[seat], seat, legal);
    if (count === 0) noLegalMove(game, viewOf(state, seat));
    game.play(state, seat, legal[count === 1 ? 0 : chance.below(count)], chance);
    played++;
  }
  return played;
}

/** Random play to the end, to `most` moves, or to a verdict, which is too slow to wait for. Returns the moves made. */
export function playOut<T extends Shape>(game: Game<T>, state: State<T>, chance: Chance, most: number): number {
  let played = 0;
  while (state.open.mode !== 'live') {
    played += playAtRandom(game, state, chance, most - played);
    if (played >= most || state.open.mode !== 'race') break;
    settleByLot(game, state, chance);
    played++;
  }
  return played;
}

/** Settles a race that all have run, as if the seats were equally quick. */
export function settleByLot<T extends Shape>(game: Game<T>, state: State<T>, chance: Chance): void {
  const input = owedInput(game, state, () => 500 + chance.below(1000));
  game.input?.(state, input, chance);
}

/** About how long it takes to list so many moves and play one, in units that are the same on every machine. */
export const workOfMove = (count: number): number => 12 + count;

/** 0 in a game with no rounds. */
export function roundOf(open: object): number {
  const { round } = open as { round?: unknown };
  return typeof round === 'number' ? round : 0;
}
