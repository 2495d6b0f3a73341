// A design's `data` at the start. A state keeps only plain data, so what would be lost is named.
import { seatList } from '../../../engine/seats.ts';
import { copyData } from '../../../engine/state.ts';
import type { AnyDesign } from '../design/design.ts';
import { errorAt } from './mover.ts';

const ADVICE = 'which cannot be saved. Use numbers, texts, lists and plain objects.';

export class FirstData {
  private readonly declared = new Error();
  private readonly checkedSeats = new Set<number>();
  /** A class's object keeps its fields and loses its methods, which matters only if the rules call one. */
  private lostMethods: string | null = null;

  constructor(private readonly design: AnyDesign) {}

  make(seats: number): unknown {
    if (!this.design.data) return null;
    const data = this.design.data(seatList(seats)) ?? null;
    if (!this.checkedSeats.has(seats)) this.check(data, 'data');
    this.checkedSeats.add(seats);
    return copyData(data);
  }

  /** An error of the rules, with its likely cause if that is a lost method. */
  explained(error: unknown): unknown {
    if (this.lostMethods && error instanceof TypeError && error.message.endsWith('is not a function'))
      error.message += `. ${this.lostMethods}`;
    return error;
  }

  private check(value: unknown, path: string): void {
    if (typeof value !== 'object' || value === null) return;
    const kind = value.constructor?.name;
    if (value instanceof Set || value instanceof Map) throw errorAt(`"${path}" is a ${kind}, ${ADVICE}`, this.declared);
    if (!Array.isArray(value) && Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype) !== null)
      this.lostMethods ??= `"${path}" is an object of the class ${kind}, ${ADVICE}`;
    for (const [key, member] of Object.entries(value)) this.check(member, `${path}.${key}`);
  }
}
