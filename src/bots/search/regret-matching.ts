// Secret moves at once. Each seat's mix follows its regrets (Hart and Mas-Colell, 2000), which playouts measure.
import { SeededChance } from '../../engine/chance.ts';
import type { Move, State } from '../../engine/contract/index.ts';
import { listMoves } from '../../engine/moves.ts';
import { includes, type Seat, seatsIn } from '../../engine/seats.ts';
import { viewOf } from '../../engine/state.ts';
import { drawPlace } from '../policy/policy.ts';
import type { Candidate, Playouts } from './playouts.ts';

const MOST_CANDIDATES = 16;
const TRIAL_DEALS = 10;
/** A rival with more different lists of moves than this in the trial deals is too little known to be reasoned about. */
const MOST_LISTS = 4;
/** A move that is this much rarer than the commonest in the mean mix is only noise. */
const LEAST_SHARE = 0.1;
const MOST_ERRORS = 1;
const PRIOR_DOUBT = 0.15;

/** One seat's choice among one list of moves. */
class Mix {
  readonly now: number[];
  /** Regrets are weighted by these, so that noise seldom lifts a move that the policy knows to be poor. */
  private readonly priors: number[];
  private readonly regrets: number[];
  private readonly squares: number[];
  private readonly sums: number[];
  private updates = 0;

  constructor(readonly candidates: readonly Candidate[]) {
    const total = candidates.reduce((sum, { share }) => sum + share, 0);
    this.now = candidates.map(({ share }) => share / total);
    this.priors = this.now.map((share) => share + PRIOR_DOUBT / candidates.length);
    this.regrets = candidates.map(() => 0);
    this.squares = candidates.map(() => 0);
    this.sums = [...this.now];
  }

  update(worths: readonly number[]): void {
    const { now, regrets, priors, sums } = this;
    const expected = worths.reduce((sum, worth, at) => sum + worth * now[at], 0);
    let total = 0;
    for (const [at, worth] of worths.entries()) {
      regrets[at] += worth - expected;
      this.squares[at] += (worth - expected) * (worth - expected);
      total += priors[at] * Math.max(0, regrets[at]);
    }
    this.updates++;
    for (let at = 0; at < now.length; at++) {
      if (total > 0) now[at] = (priors[at] * Math.max(0, regrets[at])) / total;
      sums[at] += this.updates * this.updates * now[at];
    }
  }

  /** It is the mean of the mixes, and not the last, that nears an equilibrium. Moves that did clearly worse are left out. */
  mean(): number[] {
    const { regrets, squares } = this;
    const sums = this.sums.map((sum, at) => (regrets[at] < -MOST_ERRORS * Math.sqrt(squares[at]) ? 0 : sum));
    const most = sums.reduce((a, b) => Math.max(a, b));
    const kept = most > 0 ? sums.map((sum) => (sum >= LEAST_SHARE * most ? sum : 0)) : this.now;
    const total = kept.reduce((a, b) => a + b);
    return kept.map((sum) => sum / total);
  }
}

function listKey({ game }: Playouts, state: State, seat: Seat): string {
  return Int32Array.from(listMoves(game, viewOf(state, seat)))
    .sort()
    .join();
}

/** The other seats that choose now and whose moves are known well enough. Nothing if a choice here takes several moves. */
export function knownChoosers(playouts: Playouts): Seat[] | undefined {
  const { view } = playouts;
  const others = seatsIn(view.open.acting, view.open.seats).filter((seat) => seat !== view.seat);
  if (others.length === 0) return undefined;
  const states = Array.from({ length: TRIAL_DEALS }, (_, number) => playouts.deal(number));
  const known = others.filter(
    (seat) => new Set(states.map((state) => listKey(playouts, state, seat))).size <= MOST_LISTS,
  );
  for (const state of states) playouts.move(state, view.seat);
  return states.some(({ open }) => includes(open.acting, view.seat)) ? undefined : known;
}

/** The only other seat that chooses now, if it has the same moves in every trial deal. */
export function soleRival(playouts: Playouts): Seat | undefined {
  const { open, seat } = playouts.view;
  const [rival, ...more] = seatsIn(open.acting, open.seats).filter((other) => other !== seat);
  if (more.length > 0) return undefined;
  const lists = Array.from({ length: TRIAL_DEALS }, (_, number) => listKey(playouts, playouts.deal(number), rival));
  return new Set(lists).size === 1 ? rival : undefined;
}

export function chooseByRegret(playouts: Playouts, known: readonly Seat[]): Move {
  const { game, view } = playouts;
  const thinkers = [view.seat, ...known];
  const choosers = seatsIn(view.open.acting, view.open.seats);
  const lot = new SeededChance(playouts.lot.below(2 ** 30));
  const mixes = new Map<string, Mix>();
  function mixOf(state: State, seat: Seat): Mix {
    const key = `${seat} ${seat === view.seat ? '' : listKey(playouts, state, seat)}`;
    const mix = mixes.get(key) ?? new Mix(playouts.candidates(viewOf(state, seat), MOST_CANDIDATES));
    mixes.set(key, mix);
    return mix;
  }
  const mine = mixOf(playouts.deal(0), view.seat);
  for (let deal = 1; playouts.spent < 1; deal++) {
    // The searching seat has two turns in three, however many rivals it has.
    const learner = deal % 3 === 2 ? known[Math.floor(deal / 3) % known.length] : view.seat;
    const dealt = playouts.deal(deal);
    const moves: (Move | undefined)[] = [];
    for (const seat of thinkers) {
      const { candidates, now } = mixOf(dealt, seat);
      moves[seat] = candidates[drawPlace(now, now.length, lot)].move;
    }
    const mix = mixOf(dealt, learner);
    const worths = mix.candidates.map(({ move }) => {
      const state = playouts.deal(deal);
      moves[learner] = move;
      for (const seat of choosers) {
        if (!includes(state.open.acting, seat)) continue;
        const planned = moves[seat];
        if (planned === undefined) playouts.move(state, seat);
        else game.play(state, seat, planned, playouts.luck);
      }
      return playouts.finish(state, thinkers.length)[learner];
    });
    mix.update(worths);
  }
  return mine.candidates[drawPlace(mine.mean(), mine.candidates.length, lot)].move;
}
