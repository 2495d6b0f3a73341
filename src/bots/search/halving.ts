import type { Move } from '../../engine/contract/index.ts';
import type { Playouts } from './playouts.ts';

const MOST_CANDIDATES = 16;
/** A move that the policy likes e times as well as another gets a start of so many standard errors. */
const PRIOR_WEIGHT = 0.6;
const LEAST_SHARE = 0.003;

/**
 * Flat Monte Carlo search with sequential halving (Karnin, Koren and Somekh, 2013), for long games with luck or secrets.
 * Every move is played out under the same luck, and the worse half is dropped until one is left.
 */
export function chooseByHalving(playouts: Playouts): Move {
  const { game, view, budget } = playouts;
  const most = Math.max(2, Math.min(MOST_CANDIDATES, budget.iterations >> 2));
  let trials = playouts
    .candidates(view, most)
    .map(({ move, share }) => ({ move, prior: Math.fround(Math.log(Math.max(LEAST_SHARE, share))), sum: 0, last: 0 }));
  let deals = 0;
  let squares = 0;
  let freedom = 0;
  for (let rounds = Math.ceil(Math.log2(trials.length)); trials.length > 1; rounds--) {
    const until = playouts.spent + (1 - playouts.spent) / Math.max(1, rounds);
    do {
      deals++;
      for (const trial of trials) {
        const state = playouts.deal(deals);
        game.play(state, view.seat, trial.move, playouts.luck);
        trial.last = playouts.finish(state)[view.seat];
        trial.sum += trial.last;
      }
      const mean = trials.reduce((sum, { last }) => sum + last, 0) / trials.length;
      for (const { last } of trials) squares += (last - mean) * (last - mean);
      freedom += trials.length - 1;
    } while (playouts.spent < until);
    const start = PRIOR_WEIGHT * Math.sqrt((deals * squares) / freedom);
    // The sort is stable, so where nothing makes a difference the policy's favourite is played.
    trials = trials.sort((a, b) => b.sum - a.sum + start * (b.prior - a.prior)).slice(0, Math.ceil(trials.length / 2));
  }
  return trials[0].move;
}
