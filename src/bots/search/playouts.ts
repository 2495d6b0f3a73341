import { type Chance, SeededChance } from '../../engine/chance.ts';
import { type Game, MOST_MOVES, type Move, type Shape, type State, type View } from '../../engine/contract/index.ts';
import { noLegalMove } from '../../engine/moves.ts';
import { firstSeat, type Seat } from '../../engine/seats.ts';
import { viewOf } from '../../engine/state.ts';
import { Appraiser, playsForPoints } from '../appraiser.ts';
import { playOut, roundOf, settleByLot, workOfMove } from '../playout.ts';
import { drawPlace, type Policy, shares, sharpen, shortlist } from '../policy/policy.ts';
import { Choice, LaterChoices } from './later-choices.ts';

/** A search stops at so many playouts, or at so much work as `workOfMove` counts it. Neither depends on the machine. */
export interface Budget {
  iterations: number;
  work: number;
}

export interface Candidate {
  move: Move;
  /** Its chance under the policy. */
  share: number;
}

const legal = new Int32Array(MOST_MOVES);
/** What `imagine` and an appraisal cost. */
const WORK_OF_PLAYOUT = 60;
const WORK_OF_DRAW = 0.25;
/** What an iteration of the budget buys in a search that makes no playouts. */
const WORK_OF_ITERATION = 250;

/** What every kind of search shares while it thinks about one move: imagined states, playouts and the budget. */
export class Playouts {
  /** For deals and dice. It is apart from `lot`, so that two moves can be tried under the same luck. */
  readonly luck = new SeededChance(0);
  /** For the choices of the seats. */
  readonly lot = new SeededChance(0);
  readonly appraiser: Appraiser<Shape>;
  policy: Policy | undefined;
  view = null as unknown as View;
  /** The choices that the seats had in the playouts by policy so far. */
  decisions = 0;
  private later: LaterChoices | undefined;
  private memory: unknown;
  private seed = 0;
  private iterations = 0;
  private work = 0;
  private otherWork = 0;

  constructor(
    readonly game: Game,
    readonly budget: Budget,
    private readonly mostMoves: number,
  ) {
    this.appraiser = new Appraiser(game, playsForPoints(game));
  }

  /** The share of the budget that is gone. */
  get spent(): number {
    return Math.max(this.iterations / this.budget.iterations, this.work / this.budget.work);
  }

  /** How many more playouts the budget holds, if they cost what those so far have. */
  get playoutsLeft(): number {
    const each = Math.max(
      1 / this.budget.iterations,
      (this.work - this.otherWork) / this.iterations / this.budget.work,
    );
    return (1 - this.spent) / each;
  }

  get workLeft(): number {
    return (1 - this.spent) * Math.min(this.budget.work, this.budget.iterations * WORK_OF_ITERATION);
  }

  /** Counts work that was done outside playouts. */
  spend(work: number): void {
    this.work += work;
    this.otherWork += work;
  }

  /** From now until the next `begin`, playouts by policy learn the secret choices that they meet again. */
  growTree(): void {
    this.later = new LaterChoices();
  }

  begin(view: View, memory: unknown, chance: Chance, policy?: Policy): void {
    this.view = view;
    this.memory = memory;
    this.policy = policy;
    this.later = undefined;
    this.seed = chance.below(2 ** 30);
    this.iterations = this.work = this.otherWork = this.decisions = 0;
    this.appraiser.begin(this.deal(0));
    this.appraiser.usualLead = policy?.lessons.usualLead ?? 0;
  }

  imagine(): State {
    const { draws } = this.luck;
    const state = this.game.imagine(this.view, this.memory, this.luck);
    // Where few deals fit what a seat knows, finding one takes many draws, and costs more than the playout.
    this.work += WORK_OF_DRAW * (this.luck.draws - draws);
    return state;
  }

  /** The same number gives the same imagined state, and the same luck after it. */
  deal(number: number): State {
    this.luck.reseed(this.seed, number);
    this.lot.reseed(this.seed, ~number);
    return this.imagine();
  }

  /** A seat's legal moves, the policy's favourites first. With a policy, only so many. */
  candidates(view: View, most: number): Candidate[] {
    const count = this.game.moves(view.open, view.own, view.seat, legal) || noLegalMove(this.game, view);
    this.policy?.weigh(view, legal, count);
    const all = Array.from({ length: count }, (_, at) => ({
      move: legal[at],
      share: this.policy ? shares[at] : 1 / count,
    }));
    return this.policy ? all.sort((a, b) => b.share - a.share).slice(0, most) : all;
  }

  /** Makes one move by the policy, or at random. */
  move(state: State, seat: Seat, later?: LaterChoices): void {
    const { game, policy } = this;
    const listed = game.moves(state.open, state.own[seat], seat, legal) || noLegalMove(game, viewOf(state, seat));
    const count = policy ? shortlist(legal, listed, this.lot) : listed;
    let place = 0;
    if (count > 1 && policy) {
      place = this.choose(viewOf(state, seat), count, policy, count === listed ? later : undefined);
      this.decisions++;
    } else place = this.lot.below(count);
    this.work += workOfMove(count);
    game.play(state, seat, legal[place], this.luck);
  }

  private choose(view: View, count: number, policy: Policy, later?: LaterChoices): number {
    const isSecret = view.open.mode === 'secret';
    const key = isSecret ? later?.keyOf(view, count) : undefined;
    const learned = key === undefined ? undefined : later?.follow(key, this.appraiser.range);
    if (learned !== undefined) return learned;
    policy.weigh(view, legal, count);
    if (!isSecret) sharpen(count);
    const place = drawPlace(shares, count, this.lot);
    if (key !== undefined) later?.add(key, new Choice(view.seat, Array.from(shares.subarray(0, count))), place);
    return place;
  }

  /** Counts an iteration, and the moves that it made outside a playout. */
  charge(moves: number): void {
    this.iterations++;
    this.work += WORK_OF_PLAYOUT + moves * workOfMove(1);
  }

  /** Plays on, and gives each seat's worth. The array is reused. */
  finish(state: State, movesSoFar = 1): Float64Array {
    const { open } = state;
    if (!this.policy) {
      this.charge(movesSoFar + playOut(this.game, state, this.luck, this.mostMoves));
      return this.appraiser.appraise(state);
    }
    const lastRound = this.policy.lessons.roundsStandAlone ? roundOf(this.view.open) : Number.POSITIVE_INFINITY;
    for (let moves = 0; moves < this.mostMoves && roundOf(open) <= lastRound && open.mode !== 'live'; moves++) {
      if (open.acting !== 0) this.move(state, firstSeat(open.acting), this.later);
      else if (open.mode === 'race') settleByLot(this.game, state, this.luck);
      else break;
    }
    this.charge(movesSoFar);
    const worths = this.appraiser.appraise(state);
    this.later?.credit(worths);
    return worths;
  }
}
