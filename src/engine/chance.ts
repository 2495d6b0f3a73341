import type { Audience } from './seats.ts';

/** The only source of luck that rules and bots have. */
export interface Chance {
  /** A whole number from 0 to `bound - 1`, which everybody may learn. */
  below(bound: number): number;
  /**
   * Takes a random item out of a bag, whose order means nothing and may change. Only `audience` may learn which:
   * the twin test holds the game to that.
   */
  draw(bag: number[], audience: Audience): number;
}

export function takeAt(bag: number[], index: number): number {
  const item = bag[index];
  bag[index] = bag[bag.length - 1];
  bag.pop();
  return item;
}

function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/**
 * Fast and repeatable (the sfc32 generator), for the lab, bots and tests. Never for a live table's deal.
 * @example
 * const die = new SeededChance(7).below(6) + 1; // the same in every run
 */
export class SeededChance implements Chance {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;

  constructor(seed: number, stream = 0) {
    this.reseed(seed, stream);
  }

  /** Each pair gives its own sequence, so game number `stream` plays the same on any thread. */
  reseed(seed: number, stream = 0): void {
    this.a = mix(seed ^ 0x9e3779b9);
    this.b = mix(stream ^ 0x7f4a7c15);
    this.c = mix(this.a + mix(this.b + Math.floor(seed / 2 ** 32)));
    this.counter = 1;
    for (let warmUp = 0; warmUp < 6; warmUp++) this.next();
  }

  /** Goes up with every number that is drawn. */
  get draws(): number {
    return this.counter;
  }

  private next(): number {
    const { b, c } = this;
    const result = (this.a + b + this.counter++) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result;
  }

  below(bound: number): number {
    return ((this.next() >>> 0) * 2.3283064365386963e-10 * bound) | 0;
  }

  draw(bag: number[]): number {
    return takeAt(bag, this.below(bag.length));
  }
}

/**
 * The system's secure source, for live tables. It has no seed to find.
 * @example
 * const match = Match.start(game, 2, {}, new SecureChance());
 */
export class SecureChance implements Chance {
  private readonly pool = new Uint32Array(256);
  private left = 0;

  below(bound: number): number {
    if (!(bound >= 1)) throw new RangeError('There is nothing to choose from.');
    const unbiasedEnd = 2 ** 32 - (2 ** 32 % bound);
    for (;;) {
      if (this.left === 0) this.left = crypto.getRandomValues(this.pool).length;
      const word = this.pool[--this.left];
      if (word < unbiasedEnd) return word % bound;
    }
  }

  draw(bag: number[]): number {
    return takeAt(bag, this.below(bag.length));
  }
}

/** A number from 0 up to 1, for bots. */
export const fraction = (chance: Chance): number => chance.below(2 ** 30) / 2 ** 30;

export const pick = <Item>(items: readonly Item[], chance: Chance): Item => items[chance.below(items.length)];
