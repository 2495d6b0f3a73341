// Looks a few moves ahead exactly, by alpha-beta search with iterative deepening, in a game of two rivals with no secrets.
import { SeededChance } from '../../engine/chance.ts';
import type { Game, Move, State } from '../../engine/contract/index.ts';
import { hashPosition } from '../../engine/hash.ts';
import { legalMoves } from '../../engine/moves.ts';
import { firstSeat, type Seat } from '../../engine/seats.ts';
import { copyState, viewOf } from '../../engine/state.ts';

const [LOSS, OPEN, WIN] = [-1, 0, 1];
const MOST_DEPTH = 64;

interface Bounds {
  depth: number;
  least: number;
  most: number;
}

class Prover {
  positions = 0;
  private readonly chance = new SeededChance(0);
  private readonly known = new Map<number, Bounds>();
  /** By depth, the move that last settled a position, which often settles its neighbours too. */
  private readonly killers: Move[] = [];

  constructor(
    private readonly game: Game,
    private readonly seat: Seat,
    private readonly mostPositions: number,
  ) {}

  get isSpent(): boolean {
    return this.positions > this.mostPositions;
  }

  /** A draw, a move that needs luck and all that lies too far ahead are `OPEN`, so a win or a loss is certain. */
  valueAfter(before: State, mover: Seat, move: Move, depth: number, alpha = LOSS, beta = WIN): number {
    if (++this.positions > this.mostPositions) return OPEN;
    const { game, chance, seat } = this;
    const state = copyState(before);
    const { draws } = chance;
    game.play(state, mover, move, chance);
    const { open } = state;
    if (chance.draws !== draws) return OPEN;
    if (open.mode === 'over') return Math.trunc(game.payoff(open, seat) - game.payoff(open, 1 - seat));
    return depth === 1 || open.mode !== 'turn' ? OPEN : this.valueOf(state, depth - 1, alpha, beta);
  }

  private valueOf(state: State, depth: number, alpha: number, beta: number): number {
    const key = hashPosition(state.open, [state.own, state.vault, state.open.acting]);
    const known = this.known.get(key);
    if (known && (known.least === WIN || known.most === LOSS)) return known.least;
    if (known && known.depth >= depth) {
      if (known.least >= beta || known.least === known.most) return known.least;
      if (known.most <= alpha) return known.most;
    }
    const mover = firstSeat(state.open.acting);
    const isMine = mover === this.seat;
    const moves = legalMoves(this.game, viewOf(state, mover));
    const killer = moves.indexOf(this.killers[depth]);
    if (killer > 0) [moves[0], moves[killer]] = [moves[killer], moves[0]];
    let best = isMine ? LOSS : WIN;
    for (const move of moves) {
      best = isMine
        ? Math.max(best, this.valueAfter(state, mover, move, depth, Math.max(alpha, best), beta))
        : Math.min(best, this.valueAfter(state, mover, move, depth, alpha, Math.min(beta, best)));
      if (isMine ? best < beta : best > alpha) continue;
      this.killers[depth] = move;
      break;
    }
    this.known.set(key, { depth, least: best > alpha ? best : LOSS, most: best < beta ? best : WIN });
    return best;
  }
}

/** The moves that win soonest, if any is proven to. Otherwise those not proven to lose, or those that hold out longest. */
export function soundMoves(game: Game, state: State, seat: Seat, mostPositions: number): Move[] {
  const prover = new Prover(game, seat, mostPositions);
  let moves = legalMoves(game, viewOf(state, seat));
  for (let depth = 1, lastCost = 0; depth <= MOST_DEPTH && moves.length > 1 && !prover.isSpent; depth++) {
    const before = prover.positions;
    const values = moves.map((move) => prover.valueAfter(state, seat, move, depth));
    if (values.includes(WIN)) return moves.filter((_, at) => values[at] === WIN);
    if (!values.includes(OPEN)) break;
    moves = moves.filter((_, at) => values[at] === OPEN);
    const cost = prover.positions - before;
    if (cost === lastCost) break;
    lastCost = cost;
  }
  return moves;
}
