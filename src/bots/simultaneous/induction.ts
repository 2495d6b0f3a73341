// Backward induction through secret moves at once (Bošanský and others, 2016): each pair of moves is worth the value
// of the matrix that follows it. A step is one such choice by both seats, and all worths are the first seat's.
import { type Chance, SeededChance } from '../../engine/chance.ts';
import { type Game, MOST_MOVES, type Move, type State } from '../../engine/contract/index.ts';
import { hashData } from '../../engine/hash.ts';
import { legalMoves } from '../../engine/moves.ts';
import { firstSeat, type Seat } from '../../engine/seats.ts';
import { viewOf } from '../../engine/state.ts';
import { EveryOutcome } from '../equilibrium/outcomes.ts';
import { settleByLot, workOfMove } from '../playout.ts';
import { drawPlace, type Policy, shares, shortlist } from '../policy/policy.ts';
import { type Matrix, type Slips, saddleValue, solveZeroSum, withSlips } from './matrix.ts';
import { positionKey, quickCopy } from './piles.ts';
import type { Offers } from './state-numbers.ts';

export interface Judge {
  /** Where play has stopped. */
  ofEnd(state: State): number;
  /** At the start of a step, by its number. Without an answer, the policy plays on. */
  ofStep(state: State, offers: Offers, step: number): number | undefined;
}

export interface MovesMatrix extends Matrix {
  moves: Offers;
}

export const MOST_CANDIDATES = 16;
/** Luck of so many draws and outcomes at most is followed every way. */
const MOST_DRAWS = 2;
const MOST_OUTCOMES = 16;
/** The depth after luck that was only sampled, on which a deeper look would plan. */
const AFTER_SAMPLE = -1;
const LONGEST_PLAYOUT = 400;
const ITERATIONS = 30;
/** What it costs to copy and to judge a state, as `workOfMove` counts it. */
const WORK_OF_COPY = 16;
const WORK_OF_JUDGING = 24;

const legal = new Int32Array(MOST_MOVES);

export const startsStep = ({ open }: State): boolean => open.mode === 'secret' && open.acting === 0b11;

export const offersIn = (game: Game, state: State): Offers => [
  legalMoves(game, viewOf(state, 0)),
  legalMoves(game, viewOf(state, 1)),
];

/** Makes one move by the policy, and says among how many it chose. */
export function moveByPolicy(game: Game, policy: Policy, state: State, seat: Seat, lot: Chance, luck = lot): number {
  const view = viewOf(state, seat);
  const moves = legalMoves(game, view);
  legal.set(moves);
  const count = shortlist(legal, moves.length, lot);
  if (count > 1) policy.weigh(view, legal, count);
  game.play(state, seat, legal[count > 1 ? drawPlace(shares, count, lot) : 0], luck);
  return count;
}

export class Induction {
  work = 0;
  /** Past this much work it gives up, and its results mean nothing. */
  mostWork = Number.POSITIVE_INFINITY;
  /** Whether looking further ahead could change the last matrix. */
  isCutShort = false;
  /** Whether other luck could change it much, since the luck that follows its own moves was only sampled. */
  isSampled = false;
  private readonly luck = new SeededChance(0);
  private readonly known = new Map<number, number>();
  private firstStep = 0;

  constructor(
    private readonly game: Game,
    private readonly policy: Policy,
    private readonly judge: Judge,
    /** Whether the order of a face-up pile can matter. */
    private readonly ordered = true,
    private readonly slips?: Slips,
  ) {}

  /** Looks `depth` steps ahead. At a depth of 0 it looks one, and samples the luck that follows. */
  matrixOf(state: State, step: number, depth: number, seed: number): MovesMatrix {
    this.known.clear();
    this.isCutShort = this.isSampled = false;
    this.firstStep = step;
    return this.fill(state, offersIn(this.game, state), step, Math.max(1, depth), seed, depth > 0);
  }

  private fill(state: State, offers: Offers, step: number, depth: number, seed: number, isExact: boolean): MovesMatrix {
    const moves = [this.candidates(state, 0, offers[0]), this.candidates(state, 1, offers[1])] as const;
    const [rows, columns] = [moves[0].length, moves[1].length];
    const cells = new Float64Array(rows * columns);
    for (let row = 0; row < rows && this.work <= this.mostWork; row++) {
      const half = this.copy(state);
      this.luck.reseed(seed, ~step);
      this.game.play(half, 0, moves[0][row], this.luck);
      for (let column = 0; column < columns; column++) {
        cells[row * columns + column] = this.afterPair(half, moves[1][column], step, depth - 1, seed, isExact);
      }
    }
    return { rows, columns, cells, moves };
  }

  private candidates(state: State, seat: Seat, moves: readonly Move[]): readonly Move[] {
    if (moves.length <= MOST_CANDIDATES) return moves;
    this.policy.weigh(viewOf(state, seat), Int32Array.from(moves), moves.length);
    this.work += workOfMove(moves.length);
    const places = [...moves.keys()].sort((a, b) => shares[b] - shares[a]);
    return places.slice(0, MOST_CANDIDATES).map((place) => moves[place]);
  }

  /** Every pair of moves meets the same luck: all that it can bring if that is a few things, and otherwise one sample. */
  private afterPair(half: State, move: Move, step: number, depth: number, seed: number, isExact: boolean): number {
    const { luck } = this;
    luck.reseed(seed, step);
    const { draws } = luck;
    const sample = this.after(half, move, luck);
    if (luck.draws === draws) return this.worthOf(sample, step + 1, depth, seed);
    const isFew = luck.draws - draws <= MOST_DRAWS;
    const outcome = new EveryOutcome();
    const first = isExact && isFew ? this.after(half, move, outcome) : undefined;
    if (!first || outcome.breadth > MOST_OUTCOMES) {
      this.isSampled ||= step === this.firstStep;
      this.isCutShort ||= isFew && !first;
      return this.worthOf(sample, step + 1, AFTER_SAMPLE, seed);
    }
    let sum = outcome.probability * this.worthOf(first, step + 1, depth, seed);
    for (let number = 1; outcome.next() && this.work <= this.mostWork; number++) {
      const next = this.after(half, move, outcome);
      sum += outcome.probability * this.worthOf(next, step + 1, depth, hashData(number, seed));
    }
    return sum;
  }

  private worthOf(state: State, start: number, depth: number, seed: number): number {
    const { game, judge, luck } = this;
    const { draws } = luck;
    let step = start;
    for (let moves = 0; moves < LONGEST_PLAYOUT && state.open.mode !== 'live'; moves++) {
      if (startsStep(state)) {
        const offers = offersIn(game, state);
        const isForced = offers[0].length === 1 && offers[1].length === 1;
        const mayGoOn = !isForced && depth !== AFTER_SAMPLE && luck.draws === draws;
        if (mayGoOn && depth > 0) return this.valueOf(state, offers, step, depth, seed);
        this.isCutShort ||= mayGoOn;
        const worth = isForced ? undefined : judge.ofStep(state, offers, step);
        if (worth !== undefined) {
          this.work += WORK_OF_JUDGING + offers[0].length + offers[1].length;
          return worth;
        }
        step++;
      }
      if (state.open.acting !== 0) {
        const count = moveByPolicy(game, this.policy, state, firstSeat(state.open.acting), luck);
        this.isSampled ||= count > 1;
        this.work += workOfMove(count);
      } else if (state.open.mode === 'race') settleByLot(game, state, luck);
      else break;
    }
    return judge.ofEnd(state);
  }

  private valueOf(state: State, offers: Offers, step: number, depth: number, seed: number): number {
    const key = hashData(depth, positionKey(this.game, state, this.ordered));
    let value = this.known.get(key);
    if (value === undefined) {
      const filled = this.fill(state, offers, step, depth, seed, depth > 1);
      const matrix = this.slips ? withSlips(filled, this.slips) : filled;
      value = saddleValue(matrix) ?? solveZeroSum(matrix, ITERATIONS).value;
      this.known.set(key, value);
    }
    return value;
  }

  private after(half: State, move: Move, chance: Chance): State {
    const state = this.copy(half);
    this.game.play(state, 1, move, chance);
    return state;
  }

  private copy(state: State): State {
    this.work += WORK_OF_COPY;
    return quickCopy(this.game, state);
  }
}
