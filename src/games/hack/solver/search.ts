// Finds the nearest goal: a split of the 25 cards into five hands, with a stack for each.
//
// Every gap in a short stack takes a move, and `slack` is how many moves a goal may take beyond those. A hand's waste
// on a stack is how many fewer of that stack's cards it keeps than it could. One move makes up for at most two cards of
// waste, on two different stacks, so no hand may waste more than the slack, nor all five more than twice the slack.
import { CARDS, firstSlot, HAND, type Layout, STACKS, sizeOf } from '../layout.ts';
import { distance } from './distance.ts';
import { listHands } from './hands.ts';

const ALL_CARDS = (1 << CARDS) - 1;
/** More slack than any goal needs. */
export const ANY_SLACK = CARDS;

// A row is a hand, its least waste on the four larger stacks, and what it would save by taking the smallest instead.
// Only one hand can have that saving.
const rowOf = (hand: number, waste: number, saving: number): number => hand | (waste << CARDS) | (saving << 28);
const wasteOf = (row: number): number => (row >> CARDS) & 7;
const savingOf = (row: number): number => row >> 28;
const RULED_OUT = 7;

/** The lists of rows at each depth of the search, end to end. */
let rows = new Int32Array(0);

export class GoalSearch {
  /** The nearest goal found so far: a hand for each stack. */
  goal: number[] | undefined;

  private readonly stacks: readonly number[];
  private readonly hands: number[];
  /** The most cards that each stack can keep. */
  private readonly keeps: number[];
  private readonly gaps: number;
  /** One bit for each card, the cards that fit the fewest hands first. */
  private readonly rarest: number[];
  private readonly split = [0, 0, 0, 0, 0];
  private readonly homes = [0, 0, 0, 0, 0];
  private slack = 0;
  private enough = 0;
  private patience = 0;

  constructor(layout: Layout) {
    this.stacks = layout.stacks;
    this.hands = listHands(layout.cards);
    this.keeps = layout.stacks.map((stack) => Math.min(HAND, sizeOf(stack)));
    this.gaps = CARDS - this.keeps.reduce((sum, keep) => sum + keep);
    this.rarest = rarestFirst(this.hands);
    if (rows.length < STACKS * this.hands.length) rows = new Int32Array(2 * STACKS * this.hands.length);
  }

  /**
   * Looks for ever nearer goals within `slack`, and says whether it has one. It stops at a goal whose slack is `enough`
   * or less, or when it has tried `patience` hands.
   */
  run(slack: number, enough: number, patience = 2 ** 30): boolean {
    const { stacks, keeps, hands } = this;
    this.slack = slack;
    this.enough = enough;
    this.patience = patience;
    const smallest = keeps.indexOf(Math.min(...keeps));
    // Hands that fit the smallest stack alone go last: once one is chosen, the others need no look.
    let count = 0;
    let parked = rows.length;
    let covered = 0;
    for (const hand of hands) {
      let waste = RULED_OUT;
      let wasteOnSmallest = RULED_OUT;
      for (let stack = 0; stack < STACKS; stack++) {
        const here = keeps[stack] - sizeOf(hand & stacks[stack]);
        if (here > slack) continue;
        if (stack === smallest) wasteOnSmallest = here;
        else if (here < waste) waste = here;
      }
      if (waste === RULED_OUT && wasteOnSmallest === RULED_OUT) continue;
      rows[waste === RULED_OUT ? --parked : count++] = rowOf(hand, waste, Math.max(0, waste - wasteOnSmallest));
      covered |= hand;
    }
    rows.copyWithin(count, parked);
    if (covered === ALL_CARDS) this.cover(0, count + rows.length - parked, 0, ALL_CARDS, ALL_CARDS, 0, 0);
    return this.goal !== undefined;
  }

  /** Splits the cards that are `left` using rows `from` to `to`, by trying each hand that holds one `scarce` card. */
  private cover(from: number, to: number, depth: number, left: number, scarce: number, waste: number, saving: number) {
    const list = rows;
    let rank = 0;
    while ((this.rarest[rank] & scarce) === 0) rank++;
    const card = this.rarest[rank];
    let firstParked = from;
    while (firstParked < to && wasteOf(list[firstParked]) !== RULED_OUT) firstParked++;

    for (let index = from; index < to && this.patience > 0; index++) {
      const row = list[index];
      if ((row & card) === 0) continue;
      const wasted = waste + wasteOf(row);
      const saved = Math.max(saving, savingOf(row));
      const allowance = 2 * this.slack - wasted;
      if (allowance + saved < 0) continue;
      const hand = row & ALL_CARDS;
      this.split[depth] = hand;
      this.patience--;
      if (hand === left) {
        this.house(0, 0, 0);
        return;
      }

      let end = to;
      // The cards that are in at least one, two and three of the hands that still fit.
      let once = 0;
      let twice = 0;
      let thrice = 0;
      for (let other = from, last = index < firstParked ? to : firstParked; other < last; other++) {
        const next = list[other];
        if (next & hand || wasteOf(next) - Math.max(saved, savingOf(next)) > allowance) continue;
        list[end++] = next;
        thrice |= twice & next;
        twice |= once & next;
        once |= next;
      }
      const rest = left ^ hand;
      if (rest & ~once) continue;
      this.cover(to, end, depth + 1, rest, rest & ~twice || rest & ~thrice || rest, wasted, saved);
    }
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
      if (used & (1 << index)) continue;
      const here = this.keeps[stack] - sizeOf(this.split[index] & this.stacks[stack]);
      if (here > this.slack || waste + here > 2 * this.slack) continue;
      this.homes[stack] = this.split[index];
      this.house(stack + 1, used | (1 << index), waste + here);
    }
  }
}

function rarestFirst(hands: readonly number[]): number[] {
  // A count with its slot in the low five bits sorts as a plain number.
  const tally = new Int32Array(CARDS);
  for (let slot = 0; slot < CARDS; slot++) tally[slot] = slot;
  for (const hand of hands) for (let rest = hand; rest; rest &= rest - 1) tally[firstSlot(rest)] += 32;
  const order: number[] = [];
  for (const entry of tally.sort()) order.push(1 << (entry & 31));
  return order;
}
