// The search of the first release, which the benchmarks keep as an opponent.

import { Appraiser } from '../../src/bots/appraiser.ts';
import { playOut } from '../../src/bots/playout.ts';
import { NO_NODE, ROOT, Tree } from '../../src/bots/search/tree.ts';
import { type Chance, SeededChance } from '../../src/engine/chance.ts';
import {
  type Bot,
  type Game,
  MOST_MOVES,
  type Move,
  type Shape,
  type State,
  type View,
} from '../../src/engine/contract/index.ts';
import { firstSeat, includes, type Seat } from '../../src/engine/seats.ts';

export interface SearchSettings {
  /** A playout that has not ended after this many moves is judged by `Game.score`. */
  playoutMoves?: number;
  /** How much a little-tried move is favoured over one that has done well. */
  exploration?: number;
}

const MOST_DEPTH = 256;
/** Seats that choose at once can fall into step and never try some pairs of moves. One choice in this many is by lot. */
const SECRET_LOT = 12;

const legal = new Int32Array(MOST_MOVES);

/**
 * Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012). Each iteration imagines a state
 * that fits the seat's view, so the search never holds a true secret.
 */
class Search<T extends Shape> implements Bot<T> {
  private readonly tree: Tree;
  private readonly chance = new SeededChance(0);
  private readonly appraiser: Appraiser<T>;
  private readonly path = new Int32Array(MOST_DEPTH);
  private depth = 0;
  /** The node of the move that `select` chose last. */
  private selected = NO_NODE;

  constructor(
    private readonly game: Game<T>,
    private readonly iterations: number,
    private readonly playoutMoves: number,
    private readonly exploration: number,
  ) {
    this.tree = new Tree(2 * iterations + 2);
    this.appraiser = new Appraiser(game);
  }

  choose(view: View<T>, memory: T['memory'], chance: Chance): Move {
    const { game } = this;
    const count = game.moves(view.open, view.own, view.seat, legal);
    if (count === 1) return legal[0];
    if (view.open.mode === 'live') return legal[chance.below(count)];
    const moves = legal.slice(0, count);
    this.chance.reseed(chance.below(2 ** 30), chance.below(2 ** 30));
    this.tree.clear();
    this.appraiser.begin(game.imagine(view, memory, this.chance));
    for (let iteration = 0; iteration < this.iterations; iteration++) {
      const state = game.imagine(view, memory, this.chance);
      this.descend(state, view.seat);
      playOut(game, state, this.chance, this.playoutMoves);
      this.credit(this.appraiser.appraise(state));
    }
    return view.open.mode === 'secret' ? this.mixedChoice(view.seat, moves) : this.bestChoice(view.seat, moves);
  }

  /** Follows the tree until a move is new to it, or nobody has a choice to make. */
  private descend(state: State<T>, searcher: Seat): void {
    this.depth = 0;
    let node = ROOT;
    for (let steps = 0; steps < MOST_DEPTH; steps++) {
      const { mode, acting } = state.open;
      if (acting === 0 || mode === 'over' || mode === 'live') return;
      const before = this.depth;
      node =
        mode === 'turn' ? this.step(state, turnOf(acting, searcher), node) : this.secretRound(state, searcher, node);
      if (this.depth === MOST_DEPTH || this.leftTreeSince(before)) return;
    }
  }

  /**
   * Every seat that chooses in secret starts from the same node, so none can answer what another chose.
   * The tree goes on from the searcher's own choices.
   */
  private secretRound(state: State<T>, searcher: Seat, start: number): number {
    const { mode } = state.open;
    let next = start;
    for (let waiting = state.open.acting; waiting !== 0; ) {
      const seat = turnOf(waiting, searcher);
      const began = this.depth;
      let node = start;
      let roundGoesOn = true;
      for (let steps = 0; roundGoesOn && includes(state.open.acting, seat) && steps < MOST_DEPTH; steps++) {
        if (this.depth === MOST_DEPTH || this.leftTreeSince(began)) this.moveByLot(state, seat);
        else node = this.step(state, seat, node);
        // A seat that had finished acts again only in the next round.
        roundGoesOn = state.open.mode === mode && (state.open.acting & ~waiting) === 0;
      }
      if (seat === searcher || next === start) next = node;
      waiting = roundGoesOn ? waiting & ~(1 << seat) & state.open.acting : 0;
    }
    return next;
  }

  private leftTreeSince(depth: number): boolean {
    for (let index = depth; index < this.depth; index++) if (this.tree.visits[this.path[index]] === 0) return true;
    return false;
  }

  private moveByLot(state: State<T>, seat: Seat): void {
    const count = this.game.moves(state.open, state.own[seat], seat, legal);
    this.game.play(state, seat, legal[this.chance.below(count)], this.chance);
  }

  /** Plays one move, and gives the node that it leads to. A forced move needs no node. */
  private step(state: State<T>, seat: Seat, node: number): number {
    const count = this.game.moves(state.open, state.own[seat], seat, legal);
    if (count === 1) {
      this.game.play(state, seat, legal[0], this.chance);
      return node;
    }
    const move = this.select(node, seat, count, state.open.mode !== 'turn');
    this.game.play(state, seat, move, this.chance);
    this.path[this.depth++] = this.selected;
    return this.selected;
  }

  /** An untried move if there is one, and otherwise the one with the highest upper confidence bound. */
  private select(parent: number, seat: Seat, count: number, inSecret: boolean): Move {
    const { tree, chance } = this;
    const { visits, offers, rewards } = tree;
    let untried = 0;
    let best = legal[0];
    let bestBound = Number.NEGATIVE_INFINITY;
    for (let index = 0; index < count; index++) {
      const move = legal[index];
      const node = tree.child(parent, seat, move);
      if (node === NO_NODE) {
        legal[untried++] = move;
        continue;
      }
      const share = 1 / visits[node];
      const bound = rewards[node] * share + this.exploration * Math.sqrt(logOf(++offers[node]) * share);
      if (bound > bestBound) {
        bestBound = bound;
        best = move;
      }
    }
    if (untried > 0) {
      const move = legal[chance.below(untried)];
      this.selected = tree.add(parent, seat, move);
      return move;
    }
    if (inSecret && chance.below(SECRET_LOT) === 0) best = legal[chance.below(count)];
    this.selected = tree.child(parent, seat, best);
    return best;
  }

  private credit(payoffs: Float64Array): void {
    const { visits, rewards, seats } = this.tree;
    for (let index = 0; index < this.depth; index++) {
      const node = this.path[index];
      if (node === NO_NODE) continue;
      visits[node]++;
      rewards[node] += payoffs[seats[node]];
    }
  }

  /** The most tried move. Among those tried as often, the one that did best. */
  private bestChoice(seat: Seat, moves: Int32Array): Move {
    const { tree } = this;
    const merit = (move: Move): number => {
      const node = tree.child(ROOT, seat, move);
      return tree.visits[node] + tree.rewards[node] / (tree.visits[node] + 1);
    };
    return moves.reduce((best, move) => (merit(move) > merit(best) ? move : best));
  }

  /** A rival could learn a fixed secret choice, so the well-tried moves are mixed in proportion. */
  private mixedChoice(seat: Seat, moves: Int32Array): Move {
    const visitsOf = (move: Move): number => this.tree.visits[this.tree.child(ROOT, seat, move)];
    const best = this.bestChoice(seat, moves);
    if (this.iterations < 4 * moves.length) return best;
    const good = moves.filter((move) => 3 * visitsOf(move) > visitsOf(best));
    let lot = this.chance.below(good.reduce((sum, move) => sum + visitsOf(move), 0));
    for (const move of good) {
      lot -= visitsOf(move);
      if (lot < 0) return move;
    }
    return best;
  }
}

const turnOf = (acting: number, searcher: Seat): Seat => (includes(acting, searcher) ? searcher : firstSeat(acting));

// Rounded to single precision, so that engines whose logarithms differ in the last bit choose alike.
const LOGS = Float32Array.from({ length: 4096 }, (_, count) => Math.log(count));
const logOf = (count: number): number => (count < LOGS.length ? LOGS[count] : Math.fround(Math.log(count)));

export function firstSearch<T extends Shape>(
  game: Game<T>,
  iterations: number,
  { playoutMoves = 400, exploration = 0.7 }: SearchSettings = {},
): Bot<T> {
  return new Search(game, Math.max(1, Math.floor(iterations)), playoutMoves, exploration);
}
