import { SmallSet } from '../../../engine/small-set.ts';
// Finds a goal: a split of the 25 cards into five hands, with a stack for each. It is an exact cover, in which a row is
// a hand, or a hand on a stack, and a column is a card or a stack.
//
// Every gap in a short stack takes a move, and `slack` is how many moves a goal may take beyond those. A hand's waste
// on a stack is how many fewer of that stack's cards it keeps than it could. One move makes up for at most two cards of
// waste, on two different stacks, so no hand may waste more than the slack, nor all five more than twice the slack.
import { CARDS, HAND, STACKS, type Tableau } from '../state/tableau.ts';
import { distance } from './distance.ts';
import { listHands } from './hands.ts';

const ALL_CARDS = SmallSet.below(CARDS);
const ALL_STACKS = ((1 << STACKS) - 1) << CARDS;
const ENDLESS = 2 ** 30 - 1;
/** More slack than any goal needs. */
export const ANY_SLACK = CARDS;

const stackBit = (stack: number): number => 1 << (CARDS + stack);

/** The lists of rows at each depth of the search, end to end, and each row's waste. */
let rows = new Int32Array(0);
let wastes = new Uint8Array(0);

export class GoalSearch {
  private readonly stacks: readonly number[];
  private readonly hands: number[];
  /** The most cards that each stack can keep. */
  private readonly keeps: number[];
  private readonly gaps: number;
  /** One bit for each card, the cards that fit the fewest hands first. */
  private readonly rarest: number[];
  private readonly split = [0, 0, 0, 0, 0];
  private readonly homes = [0, 0, 0, 0, 0];
  /** The nearest goal found so far: a hand for each stack. */
  private goal: number[] | undefined;
  private slack = 0;
  private enough = 0;
  private patience = 0;

  constructor(layout: Tableau) {
    this.stacks = layout.stacks;
    this.hands = listHands(layout.cards);
    this.keeps = layout.stacks.map((stack) => Math.min(HAND, SmallSet.size(stack)));
    this.gaps = CARDS - this.keeps.reduce((sum, keep) => sum + keep);
    this.rarest = rarestFirst(this.hands);
    const room = (STACKS + 1) * STACKS * this.hands.length;
    if (rows.length < room) [rows, wastes] = [new Int32Array(2 * room), new Uint8Array(2 * room)];
  }

  /** Looks for any goal within a small slack. Few hands then fit each stack, so it pays to make stacks columns. */
  byStacks(slack: number): number[] | undefined {
    let count = 0;
    for (let stack = 0; stack < STACKS; stack++) {
      for (const hand of this.hands) {
        const waste = this.wasteOn(stack, hand);
        if (waste > slack) continue;
        rows[count] = hand | stackBit(stack);
        wastes[count++] = waste;
      }
    }
    return this.run(count, ALL_CARDS | ALL_STACKS, slack, slack, ENDLESS);
  }

  /**
   * Looks for ever nearer goals, visiting each split once whatever its stacks. It stops at a goal whose slack is
   * `enough` or less, or when it has tried `patience` hands.
   */
  bySplits(enough: number, patience = ENDLESS): number[] | undefined {
    const { hands } = this;
    for (let index = 0; index < hands.length; index++) {
      let least = HAND;
      for (let stack = 0; stack < STACKS; stack++) least = Math.min(least, this.wasteOn(stack, hands[index]));
      rows[index] = hands[index];
      wastes[index] = least;
    }
    return this.run(hands.length, ALL_CARDS, ANY_SLACK, enough, patience);
  }

  /** The last search ran out of patience, so a nearer goal may have been missed. */
  get wasCutShort(): boolean {
    return this.patience <= 0 && this.slack >= this.enough;
  }

  private wasteOn(stack: number, hand: number): number {
    return this.keeps[stack] - SmallSet.size(hand & this.stacks[stack]);
  }

  private run(count: number, columns: number, slack: number, enough: number, patience: number): number[] | undefined {
    this.goal = undefined;
    this.slack = slack;
    this.enough = enough;
    this.patience = patience;
    this.narrow(0, count, 0, columns, 0, 0);
    return this.goal;
  }

  /** Tries each of the rows `from` to `to` that covers `column`, which is one of those that are `left`. */
  private cover(from: number, to: number, left: number, column: number, depth: number, wasted: number): void {
    for (let index = from; index < to && this.patience > 0; index++) {
      const row = rows[index];
      if ((row & column) === 0) continue;
      this.patience--;
      this.split[depth] = row & ALL_CARDS;
      if (row === left) this.house(0, 0, 0);
      else this.narrow(from, to, row, left ^ row, depth + 1, wasted + wastes[index]);
    }
  }

  /** Lists the rows that still fit beside the chosen one, and goes on from the column that the fewest of them cover. */
  private narrow(from: number, to: number, chosen: number, left: number, depth: number, wasted: number): void {
    const allowance = 2 * this.slack - wasted;
    const list = rows;
    const wasteOf = wastes;
    let end = to;
    // The columns that are in at least one, two and three rows.
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (let index = from; index < to; index++) {
      const row = list[index];
      if (row & chosen || wasteOf[index] > allowance) continue;
      list[end] = row;
      wasteOf[end++] = wasteOf[index];
      thrice |= twice & row;
      twice |= once & row;
      once |= row;
    }
    if (left & ~once) return;

    const cards = left & ALL_CARDS;
    const scarce = cards & ~twice || cards & ~thrice || cards;
    let rank = 0;
    while ((this.rarest[rank] & scarce) === 0) rank++;
    let column = this.rarest[rank];
    let fewest = 0;
    for (let index = to; index < end; index++) if (list[index] & column) fewest++;

    // Rows stay grouped by stack, and each stack must waste at least what its best row does.
    let unavoidable = 0;
    for (let index = to; index < end && left & ALL_STACKS; ) {
      const first = index;
      const stack = list[index] & ALL_STACKS;
      let least = HAND;
      for (; index < end && list[index] & stack; index++) least = Math.min(least, wasteOf[index]);
      unavoidable += least;
      if (index - first < fewest) {
        column = stack;
        fewest = index - first;
      }
    }
    if (unavoidable <= allowance) this.cover(to, end, left, column, depth, wasted);
  }

  /** Gives each stack from this one on a hand of the split, in every way that the slack allows. */
  private house(stack: number, used: number, waste: number): void {
    if (stack === STACKS) {
      const slack = distance(this.stacks, this.homes) - this.gaps;
      if (slack > this.slack) return;
      this.goal = [...this.homes];
      this.slack = slack - 1;
      if (slack <= this.enough) this.patience = 0;
      return;
    }
    for (let index = 0; index < STACKS; index++) {
      if (SmallSet.has(used, index)) continue;
      const here = this.wasteOn(stack, this.split[index]);
      if (here > this.slack || waste + here > 2 * this.slack) continue;
      this.homes[stack] = this.split[index];
      this.house(stack + 1, SmallSet.with(used, index), waste + here);
    }
  }
}

function rarestFirst(hands: readonly number[]): number[] {
  // A count with its slot in the low five bits sorts as a plain number.
  const tally = new Int32Array(CARDS);
  for (let slot = 0; slot < CARDS; slot++) tally[slot] = slot;
  for (const hand of hands) for (let rest = hand; rest; rest = SmallSet.rest(rest)) tally[SmallSet.first(rest)] += 32;
  const order: number[] = [];
  for (const entry of tally.sort()) order.push(1 << (entry & 31));
  return order;
}
