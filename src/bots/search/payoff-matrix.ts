// Two seats choose at once. Playouts fill the matrix of their pairs of moves, and regret matching solves it.
import type { Move } from '../../engine/contract/index.ts';
import { includes, type Seat } from '../../engine/seats.ts';
import { viewOf } from '../../engine/state.ts';
import { drawPlace } from '../policy/policy.ts';
import type { Playouts } from './playouts.ts';

const MOST_CANDIDATES = 16;
const LEAST_SWEEPS = 2;
const ITERATIONS = 400;

/** The row seat's mean mix under regret matching plus (Tammelin, 2014). Where nothing matters it stays as it starts. */
export function solveMatrix(payoffs: readonly (readonly number[])[], starts: readonly (readonly number[])[]): number[] {
  const mixes = starts.map((start) => start.map((share) => share / start.reduce((a, b) => a + b)));
  const regrets = mixes.map((mix) => mix.map(() => 0));
  const sums = mixes[0].map(() => 0);
  const columns = mixes[1].length;
  for (let iteration = 1; iteration <= ITERATIONS; iteration++) {
    for (const side of [0, 1]) {
      const [mix, other, regret] = [mixes[side], mixes[1 - side], regrets[side]];
      const [step, otherStep] = side === 0 ? [columns, 1] : [1, columns];
      const worths = mix.map((_, own) =>
        other.reduce((sum, share, at) => sum + share * payoffs[side][own * step + at * otherStep], 0),
      );
      const expected = worths.reduce((sum, worth, at) => sum + worth * mix[at], 0);
      for (let at = 0; at < mix.length; at++) regret[at] = Math.max(0, regret[at] + worths[at] - expected);
      const total = regret.reduce((a, b) => a + b);
      if (total > 1e-12) for (let at = 0; at < mix.length; at++) mix[at] = regret[at] / total;
    }
    for (let at = 0; at < sums.length; at++) sums[at] += iteration * iteration * mixes[0][at];
  }
  const total = sums.reduce((a, b) => a + b);
  return sums.map((sum) => sum / total);
}

/** For a rival whose moves are the same in every deal. Nothing if the budget is too small for so many pairs. */
export function chooseByMatrix(playouts: Playouts, rival: Seat): Move | undefined {
  const { game, view } = playouts;
  const seats = [view.seat, rival];
  const dealt = playouts.deal(0);
  const sides = seats.map((seat) => playouts.candidates(viewOf(dealt, seat), MOST_CANDIDATES));
  const pairs = sides[0].flatMap((mine) => sides[1].map((theirs) => [mine.move, theirs.move]));
  if (LEAST_SWEEPS * pairs.length > playouts.playoutsLeft) return undefined;
  const payoffs = seats.map(() => pairs.map(() => 0));
  for (let sweep = 1; sweep <= LEAST_SWEEPS || playouts.playoutsLeft >= pairs.length; sweep++) {
    for (const [at, pair] of pairs.entries()) {
      const state = playouts.deal(sweep);
      for (const [side, seat] of seats.entries()) {
        if (includes(state.open.acting, seat)) game.play(state, seat, pair[side], playouts.luck);
      }
      const worths = playouts.finish(state, seats.length);
      for (const [side, seat] of seats.entries()) payoffs[side][at] += worths[seat];
    }
  }
  const mix = solveMatrix(
    payoffs,
    sides.map((candidates) => candidates.map(({ share }) => share)),
  );
  return sides[0][drawPlace(mix, mix.length, playouts.lot)].move;
}
