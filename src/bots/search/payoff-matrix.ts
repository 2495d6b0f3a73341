// Two seats choose at once. Playouts fill the matrix of their pairs of moves, and regret matching solves it.
import type { Move } from '../../engine/contract/index.ts';
import { includes, type Seat } from '../../engine/seats.ts';
import { viewOf } from '../../engine/state.ts';
import { drawPlace, type Policy } from '../policy/policy.ts';
import type { Playouts } from './playouts.ts';

const MOST_CANDIDATES = 16;
/** Noise can be told from a real effect only where a pair has been played out twice. */
const LEAST_SWEEPS = 2;
/** A little noise in a matrix makes its solution nearly pure, so an effect must be this many times what noise gives. */
const CAUTION = 2;
const ITERATIONS = 400;

/** One kind of effect, for every pair of moves. Its means count as far as they stand out from noise (James and Stein, 1961). */
class Effects {
  private readonly sums: number[] = [];
  private squares = 0;
  private count = 0;

  add(values: readonly number[]): void {
    this.count++;
    for (const [at, value] of values.entries()) {
      this.sums[at] = (this.sums[at] ?? 0) + value;
      this.squares += value * value;
    }
  }

  shrunk(): number[] {
    const { sums, squares, count } = this;
    const seen = sums.reduce((total, sum) => total + sum * sum, 0) / count;
    const noise = (CAUTION * (squares - seen)) / (count - 1);
    const trust = seen > noise ? 1 - noise / seen : 0;
    return sums.map((sum) => (trust * sum) / count);
  }
}

/**
 * What each pair of moves is worth to one seat, row by row. A long playout is mostly noise, so this starts from the
 * forecasts, and corrects them by the effects of each row, each column and each pair that the playouts clearly show.
 */
export class Payoffs {
  private readonly forecasts: number[] = [];
  private readonly effects = [new Effects(), new Effects(), new Effects()];
  private sweeps = 0;

  constructor(private readonly columns: number) {}

  /** One playout of every pair, all under the same luck. */
  add(forecasts: readonly number[], results: readonly number[]): void {
    const { columns } = this;
    const rows = results.length / columns;
    const errors = results.map((result, at) => result - forecasts[at]);
    const mean = errors.reduce((sum, error) => sum + error) / errors.length;
    const [ofRow, ofColumn] = [rows, columns].map((count) => new Array<number>(count).fill(-mean));
    for (const [at, error] of errors.entries()) {
      ofRow[Math.floor(at / columns)] += error / columns;
      ofColumn[at % columns] += error / rows;
      this.forecasts[at] = (this.forecasts[at] ?? 0) + forecasts[at];
    }
    const byRow = errors.map((_, at) => ofRow[Math.floor(at / columns)]);
    const byColumn = errors.map((_, at) => ofColumn[at % columns]);
    const byPair = errors.map((error, at) => error - mean - byRow[at] - byColumn[at]);
    for (const [kind, values] of [byRow, byColumn, byPair].entries()) this.effects[kind].add(values);
    this.sweeps++;
  }

  /** Up to a constant, which changes no choice. */
  estimates(): number[] {
    const [byRow, byColumn, byPair] = this.effects.map((effects) => effects.shrunk());
    return this.forecasts.map((sum, at) => sum / this.sweeps + byRow[at] + byColumn[at] + byPair[at]);
  }
}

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
export function chooseByMatrix(playouts: Playouts, policy: Policy, rival: Seat): Move | undefined {
  const { game, view } = playouts;
  const seats = [view.seat, rival];
  const dealt = playouts.deal(0);
  const sides = seats.map((seat) => playouts.candidates(viewOf(dealt, seat), MOST_CANDIDATES));
  const pairs = sides[0].flatMap((mine) => sides[1].map((theirs) => [mine.move, theirs.move]));
  if (LEAST_SWEEPS * pairs.length > playouts.playoutsLeft) return undefined;
  const fitted = policy.lessons.roundsStandAlone ? undefined : policy.forecasts;
  const payoffs = seats.map(() => new Payoffs(sides[1].length));
  for (let sweep = 1; sweep <= LEAST_SWEEPS || playouts.playoutsLeft >= pairs.length; sweep++) {
    const [forecasts, results] = [0, 1].map(() => seats.map((): number[] => []));
    for (const pair of pairs) {
      const state = playouts.deal(sweep);
      for (const [side, seat] of seats.entries()) {
        if (includes(state.open.acting, seat)) game.play(state, seat, pair[side], playouts.luck);
      }
      const guesses = state.open.mode === 'over' ? undefined : fitted?.of(state, (seen) => policy.readInputs(seen));
      const worths = playouts.finish(state, seats.length);
      for (const [side, seat] of seats.entries()) {
        forecasts[side].push(guesses?.[seat] ?? worths[seat]);
        results[side].push(worths[seat]);
      }
    }
    for (const [side, each] of payoffs.entries()) each.add(forecasts[side], results[side]);
  }
  const mix = solveMatrix(
    payoffs.map((each) => each.estimates()),
    sides.map((candidates) => candidates.map(({ share }) => share)),
  );
  return sides[0][drawPlace(mix, mix.length, playouts.lot)].move;
}
