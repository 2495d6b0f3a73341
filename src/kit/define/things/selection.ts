import type { Card, Selection } from '../design/things.ts';
import type { Zone } from './inventory.ts';

/** What a choice of cards is made from. */
export interface CardSource {
  readonly zone: Zone;
  numbers(): readonly number[];
}

/** Some of a pile's cards. It remembers the pile, so that the board knows where they lie and the log who sees them. */
export class PileSelection implements Selection, CardSource {
  constructor(
    readonly zone: Zone,
    private readonly held: readonly number[],
    private readonly kinds: readonly Card[],
  ) {}

  get count(): number {
    return this.held.length;
  }

  get cards(): Card[] {
    return this.held.map((kind) => this.kinds[kind]);
  }

  numbers(): readonly number[] {
    return this.held;
  }

  where(test: (card: Card) => boolean): PileSelection {
    const { held, kinds } = this;
    const passed: number[] = [];
    for (let at = 0; at < held.length; at++) if (test(kinds[held[at]])) passed.push(held[at]);
    return new PileSelection(this.zone, passed, kinds);
  }

  prefer(test: (card: Card) => boolean): PileSelection {
    const passed = this.where(test);
    return passed.count > 0 ? passed : this;
  }
}

export function asSource(given: unknown): CardSource {
  if ((given as CardSource)?.zone !== undefined) return given as CardSource;
  throw new Error('Cards are chosen from a pile, such as t.hand, or from part of one, such as t.hand.where(…).');
}
