import { InputError, matchName, quote } from '../../engine/errors.ts';
import { type Seat, seatList } from '../../engine/seats.ts';
import { Layout, type Pile } from '../zones/piles.ts';
import type { PileKind } from './design.ts';

const KINDS: PileKind[] = ['hand', 'face up', 'face down', 'face up each', 'face down each'];
const TAKEN = ['seat', 'seats', 'next', 'turns', 'options', 'data', 'of', 'roll', 'say', 'giveTurn', 'deck'];

/** A pile with its name, and the seat in front of which it lies, if any. */
export interface Place {
  name: string;
  seat: Seat | null;
  pile: Pile;
}

/** A design's piles. Each seat's come after those of the seat before, so a pile's number holds for any number of seats. */
export class Places {
  readonly all: Place[] = [];
  /** By the number of seats. */
  readonly layouts: Layout[] = [];
  private readonly byName = new Map<string, Place[]>();

  constructor(declared: Readonly<Record<string, string>>, mostSeats: number) {
    const kinds: [string, PileKind][] = [['deck', 'face down']];
    for (const [name, kind] of Object.entries(declared)) {
      if (TAKEN.includes(name))
        throw new InputError(`A pile cannot be called ${quote(name)}: the table has one of those.`);
      kinds.push([name, matchName('kind of pile', String(kind), KINDS)]);
    }
    const isEach = (kind: PileKind): boolean => kind === 'hand' || kind.endsWith('each');
    const wanted = [null, ...seatList(mostSeats)].flatMap((seat) =>
      kinds.filter(([, kind]) => isEach(kind) === (seat !== null)).map(([name, kind]) => ({ name, kind, seat })),
    );
    for (let seats = 0; seats <= mostSeats; seats++) {
      const layout = new Layout();
      for (const { name, kind, seat } of wanted.filter((place) => (place.seat ?? -1) < seats)) {
        const pile =
          kind === 'hand' ? layout.hand(seat ?? 0) : kind.includes('up') ? layout.faceUp() : layout.faceDown();
        this.all[pile.id] = { name, seat, pile };
      }
      this.layouts.push(layout);
    }
    for (const [name] of kinds)
      this.byName.set(
        name,
        this.all.filter((place) => place.name === name),
      );
  }

  get names(): string[] {
    return [...this.byName.keys()];
  }

  /** The pile of this name: the seat's own, where each has one. */
  find(name: string, seat: Seat): Place {
    const places = this.byName.get(name) as Place[];
    return places[0].seat === null ? places[0] : places[seat];
  }
}
