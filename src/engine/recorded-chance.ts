import { type Chance, takeAt } from './chance.ts';
import { InputError } from './errors.ts';
import type { Audience } from './seats.ts';

/** Notes what another source gave: the number from `below`, and the item itself from `draw`. */
export class RecordingChance implements Chance {
  readonly results: number[] = [];

  constructor(private readonly source: Chance) {}

  below(bound: number): number {
    return this.note(this.source.below(bound));
  }

  draw(bag: number[], audience: Audience): number {
    return this.note(this.source.draw(bag, audience));
  }

  private note(result: number): number {
    this.results.push(result);
    return result;
  }
}

/**
 * Gives set results in order: a record's, or a test's.
 * @example
 * match.move(0, 'roll', new ScriptedChance([5, 5])); // a double six, as `below(6)` counts from 0
 */
export class ScriptedChance implements Chance {
  private used = 0;

  constructor(private readonly results: readonly number[]) {}

  get unused(): number {
    return this.results.length - this.used;
  }

  below(bound: number): number {
    const result = this.next();
    if (!Number.isInteger(result) || result < 0 || result >= bound) {
      throw new InputError(`The chance result ${result} is not from 0 to ${bound - 1}.`);
    }
    return result;
  }

  draw(bag: number[]): number {
    const result = this.next();
    const index = bag.indexOf(result);
    if (index < 0) throw new InputError(`The chance result ${result} is not there to be drawn.`);
    return takeAt(bag, index);
  }

  private next(): number {
    if (this.unused === 0) throw new InputError('A chance result is missing.');
    return this.results[this.used++];
  }
}
