// The table that a designer's rules are handed: one for each seat, made once, which reads whatever state is in play.
import { quote, unknownName } from '../../../engine/errors.ts';
import { EVERYONE, includes, NOBODY, only, type Seat, seatList } from '../../../engine/seats.ts';
import { copyData } from '../../../engine/state.ts';
import type { AnyDesign } from '../design/design.ts';
import type { Directing, Seating, Table } from '../design/table.ts';
import type { Scalar, Seats } from '../design/things.ts';
import { type CounterPlan, type Inventory, isScalar } from '../things/inventory.ts';
import { passPiles, TablePile } from '../things/pile.ts';
import { TableSecret } from '../things/secret.ts';
import { TableTokens } from '../things/tokens.ts';
import { type Flow, nextPlayer } from './flow.ts';
import type { Session } from './session.ts';

export interface Tables {
  /** By seat. */
  tables: readonly Table[];
  /** For `score`, by the seat whose turn it is. */
  scoring: readonly Table[];
  /** By the pile's number. */
  piles: readonly TablePile[];
  /** The name of a seat's team, in a game that has teams. */
  teamOf(seat: Seat): string;
}

/** The names on the table that mean something else for each seat. */
const seatThings = ({ zones, seatCounters, secrets }: Inventory): string[] => [
  ...zones.filter(({ seat }) => seat === 0).map(({ name }) => name),
  ...[...seatCounters, ...secrets.filter(({ owner }) => owner !== 'nobody')].map(({ name }) => name),
  'isOut',
];

function refuseInScore(name: string): never {
  throw new Error(`"score" is asked about every seat, so say whose "${name}" it is: t.of(seat).${name}.`);
}

export function makeTables(design: AnyDesign, session: Session, flow: Flow): Tables {
  const { inventory } = session;
  const piles = inventory.zones.map((zone) => new TablePile(session, zone));
  const { teams } = design;
  const teamOf = (seat: Seat): string =>
    typeof teams === 'function' ? String(teams(tables[seat], seat)) : `Team ${1 + (teams ? seat % teams : seat)}`;

  function seatsBut(left: number): Seat[] {
    const seats: Seat[] = [];
    for (let seat = 0; seat < session.open.seats; seat++) if (!includes(left, seat)) seats.push(seat);
    return seats;
  }

  class SeatTable implements Seating, Directing {
    // A private name cannot clash with a designer's things.
    readonly #partners: number;

    constructor(
      readonly seat: Seat,
      withheld: readonly string[] = [],
    ) {
      const partners = seatList(inventory.mostSeats).filter(
        (other) => other % inventory.teams === seat % inventory.teams,
      );
      this.#partners = partners.reduce((all, other) => all | only(other), only(seat));
      for (const name of withheld) Object.defineProperty(this, name, { get: () => refuseInScore(name) });
      const define = (name: string, value: unknown): unknown =>
        withheld.includes(name) || Object.defineProperty(this, name, { value });
      for (const name of inventory.zoneNames) define(name, piles[inventory.zone(name, seat)?.id ?? 0]);
      for (const [number, plan] of inventory.secrets.entries())
        define(plan.name, new TableSecret(session, plan, number, seat));
      for (const [number, plan] of inventory.seatCounters.entries()) {
        if (plan.token) define(plan.name, new TableTokens(session, plan, number, seat));
      }
    }

    get seats(): Seat[] {
      return seatsBut(NOBODY);
    }

    get players(): Seat[] {
      return seatsBut(session.open.out);
    }

    get rivals(): Seat[] {
      return seatsBut(session.open.out | this.#partners);
    }

    get team(): Seat[] {
      if (typeof teams !== 'function') return seatsBut(~this.#partners);
      const mine = teamOf(this.seat);
      return seatsBut(NOBODY).filter((seat) => teamOf(seat) === mine);
    }

    get next(): Seat {
      return nextPlayer(session.open, this.seat);
    }

    get isOut(): boolean {
      return includes(session.open.out, this.seat);
    }

    get turn(): Seat {
      return session.open.turn;
    }

    get turns(): number {
      return session.open.turns;
    }

    get round(): number {
      return session.open.round;
    }

    get phase(): string {
      return flow.phaseNow(session.open);
    }

    get options(): object {
      return session.open.options;
    }

    get data(): unknown {
      return session.open.data;
    }

    of(seat: Seat): Table {
      return tables[session.checkedSeat(seat)];
    }

    roll(sides = 6): number {
      session.changing('Rolling');
      if (!Number.isInteger(sides) || sides < 1) throw new Error(`A die cannot have ${sides} sides.`);
      const value = 1 + session.luck().below(sides);
      session.journal?.add(EVERYONE, { type: 'roll', seat: this.seat, sides, value });
      return value;
    }

    pick<Item>(items: readonly Item[], how?: { secretly?: boolean }): Item {
      session.changing('Picking by lot');
      if (!Array.isArray(items) || items.length === 0) throw new Error('There is nothing to pick from.');
      const chance = session.luck();
      return items[how?.secretly ? chance.draw([...items.keys()], NOBODY) : chance.below(items.length)];
    }

    say(text: string): void {
      session.changing('Saying');
      session.journal?.add(EVERYONE, { type: 'say', seat: this.seat, text: String(text) });
    }

    tell(to: Seats, text: string): void {
      session.changing('Telling');
      const audience = session.confidants(to);
      session.journal?.add(audience, { type: 'say', seat: this.seat, text: String(text) });
    }

    reveal<Value>(what: string, value: Value, to?: Seats): Value {
      session.changing('Revealing');
      const audience = to === undefined ? EVERYONE : session.confidants(to);
      if (typeof what !== 'string')
        throw new Error('"reveal" first says what comes out, as in reveal("the winner", seat).');
      if (value != null && !(Array.isArray(value) ? value.every(isScalar) : isScalar(value))) {
        throw new Error(`What is revealed is a number, a text, a flag or a list of those, and not ${quote(value)}.`);
      }
      session.journal?.add(audience, {
        type: 'reveal',
        what,
        value: copyData(value ?? null) as Scalar | null,
        reveals: true,
      });
      return value;
    }

    passAround(name: string, places = 1): void {
      if (typeof inventory.zone(name, 0)?.seat !== 'number') {
        const names = inventory.zones.filter(({ seat }) => seat === 0).map((zone) => zone.name);
        throw new Error(unknownName('pile that each seat has', String(name), names).message);
      }
      const passed = seatsBut(session.open.out).map((seat) => Reflect.get(tables[seat], name) as TablePile);
      passPiles(session, passed, places);
    }

    giveTurn(seat: Seat): void {
      flow.giveTurn(session.changing('Giving the turn').open, session.checkedSeat(seat));
    }

    endTurn(): void {
      flow.leave(session.changing('Ending the turn').open, 'turn');
    }

    endRound(): void {
      flow.leave(session.changing('Ending the round').open, 'round');
    }

    endPhase(): void {
      flow.leave(session.changing('Ending the phase').open, 'phase');
    }

    ask(who: Seats, names: string | readonly string[]): void {
      const { open } = session.changing('Asking for a reply');
      if (!design.actions) throw new Error('A reply is one of a design\'s "actions", and this design has none.');
      const actions = flow.numbersOf(names);
      const seats: readonly Seat[] = Array.isArray(who) ? who : [who];
      const asks = seats.map((seat) => ({ seat: session.checkedSeat(seat), actions }));
      // A reply to a reply comes before the replies that were owed already.
      open.asks = open.asks.length === 0 ? asks : open.asks.toSpliced(open.asks.length - session.owed, 0, ...asks);
    }

    dropOut(seat = this.seat): void {
      const { open } = session.changing('Dropping out');
      if (includes(open.out, session.checkedSeat(seat))) return;
      open.out |= only(seat);
      session.journal?.add(EVERYONE, { type: 'out', seat });
    }

    rejoin(who?: Seats): void {
      session.changing('Rejoining').open.out &= who === undefined ? NOBODY : ~session.audienceOf(who);
    }

    end(ending?: string): void {
      session.changing('Ending the game');
      session.verdict ??= { winners: null, ending: ending ?? null };
    }

    win(who: Seats, ending?: string): void {
      session.changing('Ending the game');
      // Seats that win in the same moment share the win.
      const winners = session.audienceOf(who) | (session.verdict?.winners ?? NOBODY);
      session.verdict = { winners, ending: ending ?? session.verdict?.ending ?? null };
    }
  }

  function defineCounter({ name, first }: CounterPlan, base: number, stride: number): void {
    const type = typeof first;
    Object.defineProperty(SeatTable.prototype, name, {
      get(this: SeatTable) {
        return session.open.counters[base + stride * this.seat];
      },
      set(this: SeatTable, value: Scalar) {
        const { counters } = session.changing('Setting a counter').open;
        if (typeof value !== type || !isScalar(value))
          throw new Error(`The counter "${name}" cannot be ${String(value)}.`);
        counters[base + stride * this.seat] = value;
      },
    });
  }

  for (const [number, plan] of inventory.sharedCounters.entries()) defineCounter(plan, number, 0);
  for (const [number, plan] of inventory.seatCounters.entries()) {
    if (!plan.token) defineCounter(plan, inventory.counterAt(number, 0), inventory.seatCounters.length);
  }
  for (const [number, name] of inventory.boards.entries()) {
    Object.defineProperty(SeatTable.prototype, name, { get: () => session.equipment.boards[number] });
  }
  // Frozen, so that a value put on the table by a slip is an error, and not a memory shared between games.
  const tablesWithout = (withheld: readonly string[]): Table[] =>
    seatList(inventory.mostSeats).map((seat) => Object.freeze(new SeatTable(seat, withheld)) as unknown as Table);
  const tables = tablesWithout([]);
  // In `score`, `t.points` would give every seat the points of one. Files with `moves` have always been free to say it.
  const scoring = design.actions && inventory.mostSeats > 1 ? tablesWithout(seatThings(inventory)) : tables;
  return { tables, scoring, piles, teamOf };
}
