import { type Chance, takeAt } from '../../engine/chance.ts';

/** Chance that goes through every way in which one step can turn out. Equal cards in a bag are one way. */
export class EveryOutcome implements Chance {
  /** Of the way that the step has just taken. */
  probability = 1;
  /** How many ways there would be if all branched as this one did. */
  breadth = 1;
  private readonly picks: number[] = [];
  private readonly widths: number[] = [];
  private at = 0;

  /** With `lot`, the first way is any one, and not the first in order. */
  constructor(private readonly lot?: Chance) {}

  below(bound: number): number {
    this.probability /= bound;
    return this.pick(bound);
  }

  draw(bag: number[]): number {
    const kinds = [...new Set(bag)];
    const item = kinds[this.pick(kinds.length)];
    this.probability *= bag.filter((other) => other === item).length / bag.length;
    return takeAt(bag, bag.indexOf(item));
  }

  /** Prepares for the step to be played again, the next way. False when there is none. */
  next(): boolean {
    const { picks, widths } = this;
    while (picks.length > 0 && picks[picks.length - 1] + 1 >= widths[picks.length - 1]) picks.pop();
    if (picks.length > 0) picks[picks.length - 1]++;
    this.at = 0;
    this.probability = this.breadth = 1;
    return picks.length > 0;
  }

  private pick(width: number): number {
    if (this.at === this.picks.length) this.picks.push(this.lot?.below(width) ?? 0);
    this.widths[this.at] = width;
    this.breadth *= width;
    return this.picks[this.at++];
  }
}
