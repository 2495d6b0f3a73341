// What the general bot works out once for a game, its seats and its options: a solution, or else a policy.
import { SeededChance } from '../engine/chance.ts';
import type { Game } from '../engine/contract/index.ts';
import type { Options } from '../engine/options.ts';
import { firstSeat } from '../engine/seats.ts';
import { viewOf } from '../engine/state.ts';
import { solveGame } from './equilibrium/index.ts';
import { Unsolvable } from './equilibrium/size.ts';
import type { StrategyTable } from './equilibrium/strategy-table.ts';
import { perSetup } from './per-setup.ts';
import { playOut } from './playout.ts';
import { Learner } from './policy/learner.ts';
import type { Policy } from './policy/policy.ts';
import { learnValues, type Values } from './simultaneous/values.ts';

/** How much self-play lies behind a policy, as `workOfMove` counts it. */
export const PRACTICE = { short: 800_000, long: 6_000_000 };
export type Practice = keyof typeof PRACTICE;

export interface Prepared {
  table?: StrategyTable;
  policy?: Policy;
  values?: Values;
}

/** Whether chance has a part after the start, or something is hidden. If neither, a tree does better than a policy. */
function isUncertain(game: Game, seats: number, options: Options): boolean {
  const [lot, luck] = [new SeededChance(0), new SeededChance(1)];
  for (let number = 0; number < 8 && !game.secrets; number++) {
    const state = game.start(seats, options, lot);
    const { draws } = luck;
    if (state.open.acting !== 0)
      game.imagine(viewOf(state, firstSeat(state.open.acting)), game.memory?.start(0, seats) ?? null, luck);
    playOut({ ...game, play: (played, seat, move) => game.play(played, seat, move, luck) }, state, lot, 200);
    if (luck.draws !== draws) return true;
  }
  return game.secrets;
}

class Preparation {
  private readonly finished: Partial<Record<Practice, Prepared>> = {};
  private soFar: Prepared = {};
  private failure: { error: unknown } | undefined;
  private readonly steps: Generator<void, void>;

  constructor(game: Game, seats: number, options: Options) {
    this.steps = this.work(game, seats, options);
  }

  /** With `patience`, in milliseconds, it gives what it has by then, and the next call goes on from there. */
  upTo(practice: Practice, patience?: number): Prepared {
    const deadline = patience === undefined ? undefined : performance.now() + patience;
    while (!this.finished[practice]) {
      if (deadline !== undefined && (this.failure || performance.now() >= deadline)) return this.soFar;
      if (this.failure) throw this.failure.error;
      try {
        this.steps.next();
      } catch (error) {
        this.failure = { error };
        throw error;
      }
    }
    return this.finished[practice];
  }

  private *work(game: Game, seats: number, options: Options): Generator<void, void> {
    try {
      this.soFar = { table: (yield* solveGame(game, seats, options)).table };
    } catch (error) {
      if (!(error instanceof Unsolvable)) throw error;
    }
    const learns = !this.soFar.table && !game.live && isUncertain(game, seats, options);
    const learner = learns ? new Learner(game, seats, options) : undefined;
    if (learner) yield* this.practise(learner, PRACTICE.short);
    this.finished.short = this.soFar;
    const values = learner && seats === 2 ? yield* learnValues(game, options, learner.policy) : undefined;
    if (values) this.soFar = { ...this.soFar, values };
    if (learner && !values?.areEnough) yield* this.practise(learner, PRACTICE.long);
    this.finished.long = this.soFar;
  }

  private *practise(learner: Learner, work: number): Generator<void, void> {
    while (learner.work < work) {
      yield;
      learner.step();
      this.soFar = { ...this.soFar, policy: learner.policy };
    }
  }
}

export const preparationOf = perSetup((game, seats, options) => new Preparation(game, seats, options));
