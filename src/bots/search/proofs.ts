import { NO_NODE, ROOT, type Tree } from './tree.ts';

/**
 * The nodes of a tree whose results are certain, as in MCTS-Solver (Winands, Björnsson and Saito, 2008). A node is
 * proven once one move from it is a proven win for its mover, or all are proven.
 */
export class Proofs {
  /** By node: what each seat gets. */
  results: (Float64Array | undefined)[] = [];
  /** By node: how many of its moves are not proven, and the best of those that are. */
  private unproven: number[] = [];
  private best: number[] = [];

  constructor(
    private readonly tree: Tree,
    /** What no result can beat. */
    private readonly win: number,
  ) {}

  clear(): void {
    if (this.unproven.length > 0) [this.results, this.unproven, this.best] = [[], [], []];
  }

  /** Notes that a node is one position, reached with no luck, that has so many moves. */
  open(node: number, moves: number): void {
    this.unproven[node] ??= moves;
  }

  bestMove(node: number): number {
    return this.best[node] ?? NO_NODE;
  }

  /** Proves the last node of a path, and carries that up as far as it holds. */
  prove(path: Int32Array, depth: number, result: Float64Array): void {
    const { results, unproven, best } = this;
    let proven: Float64Array = result.slice();
    for (let at = depth - 1; at >= 0; at--) {
      const node = path[at];
      if (node === NO_NODE || results[node]) return;
      results[node] = proven;
      const parent = at === 0 ? ROOT : path[at - 1];
      const seat = this.tree.seats[node];
      if (proven[seat] > (results[best[parent]]?.[seat] ?? Number.NEGATIVE_INFINITY)) best[parent] = node;
      if (--unproven[parent] > 0 && proven[seat] < this.win) return;
      proven = results[best[parent]] as Float64Array;
    }
    results[ROOT] = proven;
  }
}
