import type { Move } from '../../engine/contract/index.ts';
import type { Seat } from '../../engine/seats.ts';

export const ROOT = 0;
/** No node has the root as its child, so 0 can stand for a missing one. */
export const NO_NODE = 0;

/**
 * A search tree in flat arrays, reused from one move to the next. A node is one seat's move after its parent's.
 * Children are found by hashing, since the legal moves at a node change with each imagined state.
 */
export class Tree {
  readonly visits: Int32Array;
  /** How often the move was legal when its parent was reached. */
  readonly offers: Int32Array;
  /** The sum of the payoffs of the seat that made the move. */
  readonly rewards: Float64Array;
  readonly seats: Int32Array;
  private readonly parents: Int32Array;
  private readonly moves: Int32Array;
  private readonly slots: Int32Array;
  private readonly shift: number;
  private size = 1;

  constructor(private readonly capacity: number) {
    this.visits = new Int32Array(capacity);
    this.offers = new Int32Array(capacity);
    this.rewards = new Float64Array(capacity);
    this.seats = new Int32Array(capacity);
    this.parents = new Int32Array(capacity);
    this.moves = new Int32Array(capacity);
    this.shift = Math.clz32(capacity) - 1;
    this.slots = new Int32Array(2 ** (32 - this.shift));
  }

  clear(): void {
    this.slots.fill(NO_NODE);
    this.size = 1;
  }

  child(parent: number, seat: Seat, move: Move): number {
    return this.slots[this.slotOf(parent, seat, move)];
  }

  /** Gives `NO_NODE` once the tree is full. */
  add(parent: number, seat: Seat, move: Move): number {
    if (this.size === this.capacity) return NO_NODE;
    const node = this.size++;
    this.slots[this.slotOf(parent, seat, move)] = node;
    this.parents[node] = parent;
    this.seats[node] = seat;
    this.moves[node] = move;
    this.visits[node] = 0;
    this.offers[node] = 1;
    this.rewards[node] = 0;
    return node;
  }

  private slotOf(parent: number, seat: Seat, move: Move): number {
    const { slots } = this;
    let slot = Math.imul(Math.imul(parent * 32 + seat, 0x85ebca6b) ^ move, 0x9e3779b1) >>> this.shift;
    for (let node = slots[slot]; node !== NO_NODE; node = slots[slot]) {
      if (this.parents[node] === parent && this.moves[node] === move && this.seats[node] === seat) break;
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }
}
