import { type Chance, SeededChance } from '../engine/chance.ts';
import { type Bot, type Game, MOST_MOVES, type Move, type Shape, type State } from '../engine/contract/index.ts';
import { listMoves, noLegalMove } from '../engine/moves.ts';
import { firstSeat, type Seat } from '../engine/seats.ts';
import { owedInput } from '../engine/settle.ts';

/** A rollout policy, or rule of thumb: a quick move from what one seat sees. */
export type Policy<T extends Shape> = (open: T['open'], own: T['own'], seat: Seat, chance: Chance) => Move;

const listed = new Int32Array(MOST_MOVES);

/** Follows a policy, but `slips` times in a hundred makes any legal move. */
export function policyBot<T extends Shape>(game: Game<T>, policy: Policy<T>, slips = 0): Bot<T> {
  return {
    choose({ open, own, seat }, _memory, chance) {
      if (chance.below(100) >= slips) return policy(open, own, seat, chance);
      return listed[chance.below(game.moves(open, own, seat, listed) || noLegalMove(game, { open, own, seat }))];
    },
  };
}

export interface RolloutSettings<T extends Shape> {
  /** How every seat is taken to play afterwards. */
  policy: Policy<T>;
  /** The same number for moves that come to the same thing. One move of each kind is tried. */
  kindOf(open: T['open'], move: Move): number;
  /** How many games to play out for this choice. With none, the policy decides. */
  playouts(open: T['open']): number;
}

function playOut<T extends Shape>(game: Game<T>, state: State<T>, policy: Policy<T>, chance: Chance): void {
  const { open, own } = state;
  while (open.mode !== 'over') {
    if (open.acting === 0) {
      const input = owedInput(game, state, () => chance.below(1000));
      game.input?.(state, input, chance);
    } else {
      const seat = firstSeat(open.acting);
      game.play(state, seat, policy(open, own[seat], seat, chance), chance);
    }
  }
}

/**
 * Flat Monte Carlo search with sequential halving. It tries each move in the same imagined deals, plays them out by policy, and drops the worse half until one is left.
 * Unlike a search of one deal, no seat in a playout acts on a card that it could not see.
 */
export function lookaheadBot<T extends Shape>(game: Game<T>, { policy, kindOf, playouts }: RolloutSettings<T>): Bot<T> {
  const luck = new SeededChance(0);
  return {
    choose(view, memory, chance) {
      const usual = policy(view.open, view.own, view.seat, chance);
      const budget = playouts(view.open);
      if (budget === 0) return usual;
      const byKind = new Map([usual, ...listMoves(game, view), usual].map((move) => [kindOf(view.open, move), move]));
      // The sort is stable, so where nothing makes a difference the policy's move is played.
      let trials = [...byKind.values()].map((move) => ({ move, wins: 0 }));
      const seed = chance.below(2 ** 30);
      const playoutsPerRound = budget / Math.ceil(Math.log2(trials.length));
      let deal = 0;
      while (trials.length > 1) {
        for (const last = deal + Math.ceil(playoutsPerRound / trials.length); deal < last; deal++) {
          for (const trial of trials) {
            luck.reseed(seed, deal);
            const state = game.imagine(view, memory, luck);
            game.play(state, view.seat, trial.move, luck);
            playOut(game, state, policy, luck);
            trial.wins += game.payoff(state.open, view.seat);
          }
        }
        trials = trials.sort((a, b) => b.wins - a.wins).slice(0, Math.ceil(trials.length / 2));
      }
      return trials[0].move;
    },
  };
}
