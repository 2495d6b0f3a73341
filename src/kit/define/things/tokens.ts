import { EVERYONE, type Seat } from '../../../engine/seats.ts';
import type { Tokens } from '../design/things.ts';
import type { Session } from '../play/session.ts';
import type { CounterPlan } from './inventory.ts';

/** One seat's tokens of one kind. They are a counter that only taking and paying change, so none is lost or doubled. */
export class TableTokens implements Tokens {
  constructor(
    private readonly session: Session,
    private readonly plan: CounterPlan,
    private readonly number: number,
    private readonly seat: Seat,
  ) {}

  get count(): number {
    return this.held(this.seat);
  }

  get supply(): number {
    let left = this.plan.token?.supply ?? Number.POSITIVE_INFINITY;
    for (let seat = 0; seat < this.session.open.seats; seat++) left -= this.held(seat);
    return left;
  }

  take(count = 1): void {
    this.transfer(Math.min(this.checked(count), this.supply), null, this.seat);
  }

  pay(count = 1, to?: Seat): void {
    if (this.checked(count) > this.count) {
      throw new Error(`Seat ${this.seat} has ${this.count} ${this.plan.name}, and cannot pay ${count}.`);
    }
    this.transfer(count, this.seat, to === undefined ? null : this.session.checkedSeat(to));
  }

  private held(seat: Seat): number {
    return this.session.open.counters[this.session.inventory.counterAt(this.number, seat)] as number;
  }

  private checked(count: number): number {
    if (Number.isInteger(count) && count >= 0) return count;
    throw new Error(`${count} is not a number of ${this.plan.name}.`);
  }

  private transfer(count: number, from: Seat | null, to: Seat | null): void {
    const { session, number } = this;
    const { counters } = session.changing('Moving tokens').open;
    if (count === 0) return;
    if (from !== null) counters[session.inventory.counterAt(number, from)] = this.held(from) - count;
    if (to !== null) counters[session.inventory.counterAt(number, to)] = this.held(to) + count;
    session.journal?.add(EVERYONE, { type: 'tokens', name: this.plan.name, count, from, to });
  }
}
