import { EVERYONE, nextSeat, type Seat, seatList } from '../../engine/seats.ts';
import type { Table } from './design.ts';
import type { Places } from './places.ts';
import { type Session, SessionPile } from './session.ts';

/** A design's piles become properties of one class, so that a table costs little to make. */
export function tableMaker(places: Places): (session: Session) => Table {
  const SEAT_LISTS = places.layouts.map((_, seats) => Object.freeze(seatList(seats)));

  class DesignTable {
    // Private names cannot clash with a designer's piles.
    readonly #session: Session;
    readonly #seat: Seat;

    constructor(session: Session, seat: Seat) {
      this.#session = session;
      this.#seat = seat;
    }

    static {
      for (const name of places.names) {
        Object.defineProperty(DesignTable.prototype, name, {
          get(this: DesignTable) {
            return new SessionPile(this.#session, places.find(name, this.#seat));
          },
        });
      }
    }

    get seat(): Seat {
      return this.#seat;
    }

    get seats(): readonly Seat[] {
      return SEAT_LISTS[this.#session.view.open.seats];
    }

    get next(): Seat {
      return nextSeat(this.#seat, this.#session.view.open.seats);
    }

    get turns(): number {
      return this.#session.view.open.turns;
    }

    get options(): object {
      return this.#session.view.open.options;
    }

    get data(): unknown {
      return this.#session.view.open.data;
    }

    of(seat: Seat): DesignTable {
      return new DesignTable(this.#session, this.#checked(seat));
    }

    roll(sides = 6): number {
      const { chance, told } = this.#session.change('Rolling');
      if (!Number.isInteger(sides) || sides < 1) throw new Error(`A die cannot have ${sides} sides.`);
      const value = 1 + chance.below(sides);
      told?.push([EVERYONE, { type: 'roll', seat: this.#seat, sides, value }]);
      return value;
    }

    say(text: string): void {
      this.#session.change('Saying').told?.push([EVERYONE, { type: 'say', seat: this.#seat, text: String(text) }]);
    }

    giveTurn(seat: Seat): void {
      this.#session.change('Giving the turn');
      this.#session.nextTurn = this.#checked(seat);
    }

    #checked(seat: Seat): Seat {
      if (this.seats.includes(seat)) return seat;
      throw new Error(`There is no seat ${seat}. The seats are 0 to ${this.seats.length - 1}.`);
    }
  }

  return (session) => new DesignTable(session, session.view.open.turn) as unknown as Table;
}
