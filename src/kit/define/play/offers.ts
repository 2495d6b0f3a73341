// Lists, writes and plays the moves of a design that offers them from one `moves` function.
import type { Chance } from '../../../engine/chance.ts';
import { MOST_MOVES, type Move, type State } from '../../../engine/contract/index.ts';
import { tidyMove } from '../../../engine/moves.ts';
import { allBut, EVERYONE, only, type Seat } from '../../../engine/seats.ts';
import type { Choice, Offer } from '../design/design.ts';
import type { Table } from '../design/table.ts';
import type { ShownMove } from '../display.ts';
import type { Simple } from '../shape.ts';
import { NUMBER, type NumberedCard } from '../things/deck.ts';
import { PACKED, tooMany } from './choices.ts';
import type { Journal } from './journal.ts';
import { errorAt, Listing, type Mover, NO_MOVE, stuck } from './mover.ts';
import type { Session } from './session.ts';

/** Past so many different moves, new ones are numbered only for one listing, so that memory stays bounded. */
const MOST_KEPT = 2 ** 18;

type Effect = () => unknown;

interface Offered {
  move: Move;
  name: string;
  choice: string | null;
  isCard: boolean;
  /** The listing that last offered it. */
  mark: number;
}

/** The moves of one name, by what they are about. */
interface Family {
  bare: Offered | undefined;
  byCard: (Offered | undefined)[];
  byValue: Map<string | number, Offered>;
}

/** A move keeps its number in every position, as tree search needs. One that is offered twice counts once. */
export class Offers implements Mover {
  private readonly kept: Offered[] = [];
  private readonly byText = new Map<string, Offered>();
  private readonly families = new Map<string, Family>();
  private passing: Offered[] = [];
  private readonly passingByText = new Map<string, Offered>();
  private lastName = '';
  private lastFamily: Family | undefined;
  private readonly listing = new Listing();
  private readonly moves = new Int32Array(MOST_MOVES);
  private effects: Effect[] = [];
  private mark = 0;

  constructor(
    private readonly offerAll: (table: Table, offer: Offer) => void,
    private readonly session: Session,
    private readonly tables: readonly Table[],
    private readonly declared: Error,
  ) {}

  list(out: Int32Array): number {
    const count = this.gather();
    const { moves } = this;
    out[0] = NO_MOVE;
    for (let at = 0; at < count; at++) out[at] = moves[at];
    return count;
  }

  write(move: Move): string {
    const { name, choice } = this.offered(move);
    return tidyMove(choice === null ? name : `${name} ${choice}`);
  }

  show(move: Move): ShownMove {
    const { name, choice, isCard } = this.offered(move);
    return { text: this.write(move), name, card: isCard ? choice : null };
  }

  play(state: State<Simple>, seat: Seat, move: Move, chance: Chance, journal: Journal | null): boolean {
    const { session, moves } = this;
    session.look(state.open, state.own[seat], seat);
    if (!this.listing.isCurrent(session)) this.gather();
    const { effects } = this;
    let at = 0;
    while (at < effects.length && moves[at] !== move) at++;
    if (at === effects.length) throw this.stuck();
    const offered = journal && this.offered(move);
    const kind = offered?.isCard ? (session.inventory.numbers.get(offered.choice ?? '') ?? -1) : -1;
    const hands = kind < 0 ? [] : session.inventory.zones.filter(({ id }) => state.own[seat].hands[id]?.includes(kind));
    session.change(state, chance, journal);
    session.actor = seat;
    effects[at]();
    if (!journal || !offered) return true;
    const { name, choice, isCard } = offered;
    const event = { type: 'move' as const, seat, name, choice, isCard };
    for (const hand of hands) journal.excuse(hand, kind);
    if (hands.length === 0 || hands.some((hand) => journal.hasShown(hand, kind, choice ?? ''))) {
      journal.announce([EVERYONE, event]);
    } else {
      journal.announce([only(seat), event], [allBut(seat), { ...event, choice: null }]);
    }
    return true;
  }

  private stuck(): Error {
    return errorAt(stuck(this.session.viewer, '"moves" must offer one, or "over" end the game.'), this.declared);
  }

  private offered(move: Move): Offered {
    if (!(move >= 0)) throw this.stuck();
    if (move < PACKED) return this.kept[move];
    if (!this.listing.isCurrent(this.session)) this.gather();
    return this.passing[move - PACKED];
  }

  private gather(): number {
    this.mark++;
    this.effects = [];
    if (this.passing.length > 0) {
      this.passing = [];
      this.passingByText.clear();
    }
    this.offerAll(this.tables[this.session.viewer], this.offer);
    this.listing.note(this.session);
    return this.effects.length;
  }

  private readonly offer: Offer = (name: string, second: Choice | Effect, third?: Effect): void => {
    const isBare = typeof second === 'function';
    const effect = isBare ? (second as Effect) : third;
    if (typeof effect !== 'function') throw new Error(`The move "${name}" needs a function that says what it does.`);
    if (second === undefined || second === null) throw new Error(`The move "${name}" is offered about nothing.`);
    const offered = this.find(name, isBare ? undefined : second);
    if (offered.mark === this.mark) return;
    offered.mark = this.mark;
    if (this.effects.length === MOST_MOVES) throw tooMany('"moves"');
    this.moves[this.effects.length] = offered.move;
    this.effects.push(effect);
  };

  private find(name: string, choice: Choice | undefined): Offered {
    const family = name === this.lastName ? this.lastFamily : this.families.get(name);
    this.lastName = name;
    this.lastFamily = family;
    if (!family) return this.learn(name, choice);
    if (choice === undefined) return family.bare ?? this.learn(name, choice);
    if (typeof choice !== 'object') return family.byValue.get(choice) ?? this.learn(name, choice);
    return family.byCard[(choice as NumberedCard)[NUMBER] ?? family.byCard.length] ?? this.learn(name, choice);
  }

  private learn(name: string, given: Choice | undefined): Offered {
    const isCard = typeof given === 'object';
    const named = isCard ? (this.session.inventory.cards[(given as NumberedCard)[NUMBER] ?? -1] ?? given).name : given;
    const choice = given === undefined ? null : String(named);
    const key = JSON.stringify([name, choice, isCard]);
    const isFull = this.kept.length >= MOST_KEPT;
    let offered = this.byText.get(key) ?? this.passingByText.get(key);
    if (!offered) {
      offered = { move: isFull ? PACKED + this.passing.length : this.kept.length, name, choice, isCard, mark: 0 };
      (isFull ? this.passing : this.kept).push(offered);
      (isFull ? this.passingByText : this.byText).set(key, offered);
    }
    if (isFull) return offered;
    const family: Family = this.families.get(name) ?? { bare: undefined, byCard: [], byValue: new Map() };
    this.families.set(name, family);
    this.lastFamily = family;
    if (given === undefined) family.bare = offered;
    else if (typeof given !== 'object') family.byValue.set(given, offered);
    else if (NUMBER in given) family.byCard[(given as NumberedCard)[NUMBER] as number] = offered;
    return offered;
  }
}
