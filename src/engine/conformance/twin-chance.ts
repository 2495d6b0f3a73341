// The chance of the twin test: what the original game drew, with one secret changed.
import { type Chance, pick, takeAt } from '../chance.ts';
import { ScriptedChance } from '../recorded-chance.ts';
import { type Audience, EVERYONE, includes, type Seat } from '../seats.ts';

/** The twin can no longer follow the original, so there is nothing more to compare. */
export class Parted extends Error {}

/** Replays results, and notes who may know each. */
export class AudienceTracer extends ScriptedChance {
  readonly audiences: Audience[] = [];

  constructor(readonly given: readonly number[]) {
    super(given);
  }

  override below(bound: number): number {
    this.audiences.push(EVERYONE);
    return super.below(bound);
  }

  override draw(bag: number[], audience: Audience = EVERYONE): number {
    this.audiences.push(audience);
    return super.draw(bag);
  }
}

/**
 * Gives the original's results, but for the one secret, and for a later unseen draw of the item that took its place.
 * Where it `improvises`, the twin may draw more or fewer than the original. The observer's own results stay in step.
 */
export class TwinChance implements Chance {
  private seen: number[] = [];
  private unseen: number[] = [];
  private used = 0;
  private changeAt: number | null = null;
  private swap: { was: number; is: number } | null = null;

  constructor(
    private readonly observer: Seat,
    private readonly luck: Chance,
    private readonly improvises: boolean,
  ) {}

  follow({ given, audiences }: AudienceTracer, changeAt: number | null): this {
    this.seen = given.filter((_, at) => includes(audiences[at], this.observer));
    this.unseen = given.filter((_, at) => !includes(audiences[at], this.observer));
    this.changeAt = changeAt;
    this.used = 0;
    return this;
  }

  get isSpent(): boolean {
    return this.seen.length + this.unseen.length === 0;
  }

  below(bound: number): number {
    this.used++;
    const result = this.seen.shift() ?? (this.improvises ? this.luck.below(bound) : bound);
    if (result >= bound) throw new Parted();
    return result;
  }

  draw(bag: number[], audience: Audience): number {
    const isSeen = includes(audience, this.observer);
    let item = (isSeen ? this.seen : this.unseen).shift();
    if (this.used++ === this.changeAt) {
      const others = bag.filter((other) => other !== item);
      if (item === undefined || others.length === 0) throw new Parted();
      this.swap = { was: item, is: pick(others, this.luck) };
      item = this.swap.is;
    } else if (!isSeen && item === this.swap?.is && !bag.includes(item as number)) {
      item = this.swap?.was;
    }
    if (item !== undefined && bag.includes(item)) return takeAt(bag, bag.indexOf(item));
    if (this.improvises && (!isSeen || item === undefined)) return this.luck.draw(bag, audience);
    throw new Parted();
  }
}
