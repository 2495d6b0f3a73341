import { MOST_MOVES, type Move, type State } from '../../engine/contract/index.ts';
import { hashPosition } from '../../engine/hash.ts';
import { noLegalMove } from '../../engine/moves.ts';
import { firstSeat, includes, type Seat } from '../../engine/seats.ts';
import { viewOf } from '../../engine/state.ts';
import type { Playouts } from './playouts.ts';
import { Proofs } from './proofs.ts';
import { NO_NODE, ROOT, Tree } from './tree.ts';

const MOST_DEPTH = 256;
/** Seats that choose at once can fall into step and never try some pairs of moves. One choice in this many is by lot. */
const SECRET_LOT = 12;
/** For points: the square of a move's tries is kept at this many times its offers. */
const LEAST_TRIES = 3;
/** Stands for the mover of a node that is no move, but what luck showed. */
const LUCK: Seat = 31;

const legal = new Int32Array(MOST_MOVES);

/**
 * Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012). Each iteration imagines a state
 * that fits the seat's view, so the search never holds a true secret.
 */
export class TreeSearch {
  private readonly tree: Tree;
  private readonly proofs: Proofs;
  private readonly path = new Int32Array(MOST_DEPTH);
  private depth = 0;
  /** The node of the move that `select` chose last. */
  private selected = NO_NODE;
  private rootMoves: readonly Move[] = [];
  /** Neither luck nor a secret has had a part in this iteration so far. */
  private isCertain = false;

  constructor(
    private readonly playouts: Playouts,
    private readonly exploration: number,
    /** The tree branches on what luck shows, so that later moves can answer it. That costs a hash of the view. */
    private readonly followsLuck: boolean,
  ) {
    this.tree = new Tree((followsLuck ? 4 : 2) * playouts.budget.iterations + 2);
    this.proofs = new Proofs(this.tree, playouts.appraiser.countsPoints ? Number.POSITIVE_INFINITY : 1);
  }

  /** One of these legal moves of the view that `playouts` has begun with. */
  choose(moves: readonly Move[]): Move {
    const { playouts, proofs } = this;
    const { view, luck, game } = playouts;
    this.tree.clear();
    proofs.clear();
    this.rootMoves = moves;
    do {
      const { draws } = luck;
      const state = playouts.imagine();
      this.isCertain = !game.secrets && luck.draws === draws;
      this.descend(state, view.seat);
      const proven = this.isCertain && this.depth > 0 ? proofs.results[this.path[this.depth - 1]] : undefined;
      const ends = this.isCertain && state.open.mode === 'over';
      if (proven) playouts.charge(this.depth);
      const worth = proven ?? playouts.finish(state, this.depth);
      if (ends && !proven) proofs.prove(this.path, this.depth, worth);
      this.credit(worth);
    } while (playouts.spent < 1 && !proofs.results[ROOT]);
    return view.open.mode === 'secret' ? this.mixedChoice(view.seat, moves) : this.bestChoice(view.seat, moves);
  }

  /** Follows the tree until a move is new to it or proven, or nobody has a choice to make. */
  private descend(state: State, searcher: Seat): void {
    this.depth = 0;
    let node = ROOT;
    for (let steps = 0; steps < MOST_DEPTH; steps++) {
      const { mode, acting } = state.open;
      if (acting === 0 || mode === 'over' || mode === 'live') return;
      const before = this.depth;
      const { draws } = this.playouts.luck;
      if (mode !== 'turn') this.isCertain = false;
      node =
        mode === 'turn' ? this.step(state, turnOf(acting, searcher), node) : this.secretRound(state, searcher, node);
      const hadLuck = this.playouts.luck.draws !== draws;
      if (hadLuck) this.isCertain = false;
      if (this.depth === MOST_DEPTH || this.leftTreeSince(before)) return;
      if (this.isCertain && this.proofs.results[node]) return;
      if (hadLuck && this.followsLuck && state.open.acting !== 0) {
        const seen = hashPosition(state.open, state.own[searcher]) | 0;
        node = this.tree.child(node, LUCK, seen) || this.tree.add(node, LUCK, seen);
        if (node === NO_NODE) return;
      }
    }
  }

  /**
   * Every seat that chooses in secret starts from the same node, so none can answer what another chose.
   * The tree goes on from the searcher's own choices.
   */
  private secretRound(state: State, searcher: Seat, start: number): number {
    const { mode } = state.open;
    let next = start;
    for (let waiting = state.open.acting; waiting !== 0; ) {
      const seat = turnOf(waiting, searcher);
      const began = this.depth;
      let node = start;
      let roundGoesOn = true;
      for (let steps = 0; roundGoesOn && includes(state.open.acting, seat) && steps < MOST_DEPTH; steps++) {
        if (this.depth === MOST_DEPTH || this.leftTreeSince(began)) this.playouts.move(state, seat);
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

  /** Plays one move, and gives the node that it leads to. A forced move needs no node. */
  private step(state: State, seat: Seat, node: number): number {
    const { game, luck } = this.playouts;
    let count = game.moves(state.open, state.own[seat], seat, legal) || noLegalMove(game, viewOf(state, seat));
    if (count === 1) {
      game.play(state, seat, legal[0], luck);
      return node;
    }
    if (this.depth === 0 && count > this.rootMoves.length) {
      legal.set(this.rootMoves);
      count = this.rootMoves.length;
    }
    if (this.isCertain) this.proofs.open(node, count);
    const move = this.select(node, seat, count, state.open.mode !== 'turn');
    game.play(state, seat, move, luck);
    this.path[this.depth++] = this.selected;
    return this.selected;
  }

  /** An untried move if there is one, and otherwise the one with the highest upper confidence bound. */
  private select(parent: number, seat: Seat, count: number, inSecret: boolean): Move {
    const { tree, isCertain } = this;
    const { lot, appraiser } = this.playouts;
    const { visits, offers, rewards } = tree;
    const { results } = this.proofs;
    const { countsPoints } = appraiser;
    const exploration = this.exploration * appraiser.range;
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
      const proven = isCertain ? results[node] : undefined;
      let bound = proven
        ? proven[seat]
        : rewards[node] * share + exploration * Math.sqrt(logOf(++offers[node]) * share);
      // Points have no known bounds, so a rare large prize is found only by trying every move often enough.
      if (countsPoints && !proven && visits[node] * visits[node] < LEAST_TRIES * offers[node]) bound = Infinity;
      if (bound > bestBound) {
        bestBound = bound;
        best = move;
      }
    }
    if (untried > 0) {
      const move = legal[lot.below(untried)];
      this.selected = tree.add(parent, seat, move);
      return move;
    }
    if (inSecret && lot.below(SECRET_LOT) === 0) best = legal[lot.below(count)];
    this.selected = tree.child(parent, seat, best);
    return best;
  }

  private credit(worth: Float64Array): void {
    const { visits, rewards, seats } = this.tree;
    for (let index = 0; index < this.depth; index++) {
      const node = this.path[index];
      if (node === NO_NODE) continue;
      visits[node]++;
      rewards[node] += worth[seats[node]];
    }
  }

  /** The most tried move that is not proven, or the best proven one if that is sure of as much. */
  private bestChoice(seat: Seat, moves: readonly Move[]): Move {
    const { visits, rewards } = this.tree;
    const { results } = this.proofs;
    const nodes = moves.map((move) => this.tree.child(ROOT, seat, move));
    const meanOf = (node: number): number => (node === NO_NODE ? 0 : rewards[node] / visits[node]);
    const proven = this.proofs.bestMove(ROOT);
    if (results[ROOT]) return moves[nodes.indexOf(proven)];
    const best = nodes
      .filter((node) => !results[node])
      .reduce((most, node) => ((visits[node] - visits[most] || meanOf(node) - meanOf(most)) > 0 ? node : most));
    const isSurer = proven !== NO_NODE && (results[proven] as Float64Array)[seat] > meanOf(best);
    return moves[nodes.indexOf(isSurer ? proven : best)];
  }

  /** A rival could learn a fixed secret choice, so the well-tried moves are mixed in proportion. */
  private mixedChoice(seat: Seat, moves: readonly Move[]): Move {
    const visitsOf = (move: Move): number => this.tree.visits[this.tree.child(ROOT, seat, move)];
    const best = this.bestChoice(seat, moves);
    if (this.playouts.budget.iterations < 4 * moves.length) return best;
    const good = moves.filter((move) => 3 * visitsOf(move) > visitsOf(best));
    let lot = this.playouts.lot.below(good.reduce((sum, move) => sum + visitsOf(move), 0));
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
