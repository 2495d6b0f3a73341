// What a designer's rules may see and do in the call that is under way. A game has one, which each call sets anew.
import { type Chance, SeededChance } from '../../../engine/chance.ts';
import type { State } from '../../../engine/contract/index.ts';
import { InputError, quote, unknownName } from '../../../engine/errors.ts';
import { type Options, perOptions } from '../../../engine/options.ts';
import { type Audience, EVERYONE, NOBODY, only, type Seat } from '../../../engine/seats.ts';
import { copyData } from '../../../engine/state.ts';
import { Board, type Cell, type Contents, type Piece, type PieceStore } from '../../grids/board.ts';
import type { BoardSpec } from '../../grids/shapes.ts';
import type { AnyDesign } from '../design/design.ts';
import type { Card, Seats } from '../design/things.ts';
import type { Simple, SimpleEvent, SimpleOpen, SimpleOwn } from '../shape.ts';
import { cardsUnder, NUMBER, type NumberedCard } from '../things/deck.ts';
import type { Inventory } from '../things/inventory.ts';
import type { Journal } from './journal.ts';

/** The rules looked at something that they may not see just then. */
export class Peek extends Error {}

/** The things that house rules can change. */
export interface Equipment {
  kinds: readonly Card[];
  /** The same, under the names that players are shown. */
  shown: readonly Card[];
  /** Each deck's cards, copies included. */
  decks: readonly number[][];
  boards: readonly Board[];
  /** Of all boards, by `Cell.id`. */
  cells: readonly Cell[];
}

export class Session implements PieceStore {
  open = null as unknown as SimpleOpen;
  /** The seat whose view the rules are held to, while `state` is null. */
  viewer: Seat = 0;
  own: SimpleOwn | null = null;
  /** The whole state, where the rules may look at everything. */
  state: State<Simple> | null = null;
  /** Null outside the start and a move. */
  chance: Chance | null = null;
  mayChange = false;
  /** Null when nobody listens. */
  journal: Journal | null = null;
  actor: Seat = 0;
  contents: Contents[] = [];
  equipment = null as unknown as Equipment;
  /** While choices made at once take effect: how many cards have come to each hand, by pile. */
  arrived: number[] | null = null;
  /** How many replies were owed when the present effect began. */
  owed = 0;
  /** Set when the rules end the game. With no winners named, the scores decide. */
  verdict: { winners: Audience | null; ending: string | null } | null = null;
  /** Goes up whenever a state may have changed. */
  changes = 0;
  readonly equipmentFor: (options: Options) => Equipment;

  constructor(
    readonly inventory: Inventory,
    design: AnyDesign,
    /** Whether a shared screen hides each seat's view. */
    readonly hasCurtain: boolean,
  ) {
    this.equipmentFor = perOptions((options: Options) => this.equip(design, options));
  }

  /** The rules may see one view, and change nothing. */
  look(open: SimpleOpen, own: SimpleOwn | null, viewer: Seat): void {
    if (open !== this.open) this.bind(open);
    this.own = own;
    this.viewer = viewer;
    this.state = null;
    this.mayChange = false;
  }

  /** The rules may see everything, and change nothing. */
  inspect(state: State<Simple>): void {
    this.look(state.open, null, 0);
    this.state = state;
    this.chance = null;
  }

  /** The rules may see and change everything. */
  change(state: State<Simple>, chance: Chance, journal: Journal | null): void {
    if (state.open !== this.open) this.bind(state.open);
    this.state = state;
    this.chance = chance;
    this.journal = journal;
    this.mayChange = true;
    this.arrived = null;
    this.owed = 0;
    this.verdict = null;
    this.changes = (this.changes + 1) & 0x3fffffff;
  }

  /** The state, for something that changes it. */
  changing(what: string): State<Simple> {
    if (!this.mayChange) {
      throw new Error(
        `${what} changes the game, so it belongs in setup or inside a move's effect, or a step of the flow.`,
      );
    }
    return this.state as State<Simple>;
  }

  /** Chance for cards that nobody has looked at. Outside a move they are drawn in a copy, as a running score must. */
  luck(): Chance {
    if (this.chance) return this.chance;
    const state = this.state as State<Simple>;
    this.state = { ...state, vault: copyData(state.vault) };
    this.chance = new SeededChance(0);
    return this.chance;
  }

  tell(audience: Audience, event: SimpleEvent): void {
    this.journal?.add(audience, event);
  }

  moved(piece: Piece, from: Cell | null, to: Cell | null): void {
    this.changing('Moving a piece');
    this.journal?.add(EVERYONE, { type: 'piece', piece: { ...piece }, from: from?.id ?? null, to: to?.id ?? null });
  }

  numberOf(card: Card | string): number {
    const number = (card as NumberedCard)?.[NUMBER];
    if (number !== undefined) return number;
    const name = typeof card === 'string' ? card : card?.name;
    if (typeof name !== 'string')
      throw new Error(`${card === undefined ? 'Nothing' : quote(card)} is given as a card.`);
    const named = this.inventory.numbers.get(name);
    if (named === undefined) throw new Error(unknownName('card', name, [...this.inventory.numbers.keys()]).message);
    return named;
  }

  checkedSeat(seat: Seat): Seat {
    const { seats } = this.open;
    if (Number.isInteger(seat) && seat >= 0 && seat < seats) return seat;
    throw new Error(`There is no seat ${seat}. The seats are 0 to ${seats - 1}.`);
  }

  audienceOf(who: Seats): Audience {
    if (!Array.isArray(who)) return only(this.checkedSeat(who as Seat));
    let audience = NOBODY;
    for (const seat of who) audience |= only(this.checkedSeat(seat));
    return audience;
  }

  /** An audience that leaves others out. */
  confidants(who: Seats): Audience {
    if (this.hasCurtain || this.open.seats === 1) return this.audienceOf(who);
    throw new Error(
      'On a shared screen everybody would see what is meant for some seats. Add "curtain: true" to the design.',
    );
  }

  private bind(open: SimpleOpen): void {
    if (open.options !== this.open?.options) this.equipment = this.equipmentFor(open.options);
    this.open = open;
    this.contents = open.cells;
  }

  private equip(design: AnyDesign, options: Options): Equipment {
    const { cards, givenNames } = this.inventory;
    const kinds = cardsUnder(cards, givenNames, options);
    const shown = kinds.map((card, kind) =>
      card.name === cards[kind].name ? card : { ...card, name: cards[kind].name },
    );
    const decks = this.inventory.decks.map(({ first, end }) => {
      // By `push`, since `flatMap` makes a slower kind of array, and piles are copies of this one.
      const deck: number[] = [];
      for (let kind = first; kind < end; kind++) for (let copy = 0; copy < kinds[kind].copies; copy++) deck.push(kind);
      return deck;
    });
    const boards: Board[] = [];
    const cells: Cell[] = [];
    for (const [name, given] of Object.entries(design.boards ?? {})) {
      const spec: BoardSpec = typeof given === 'function' ? given(options) : given;
      if (!Array.isArray(spec?.cells)) {
        throw new InputError(`The board ${quote(name)} must be made by squareGrid, hexGrid, hexagon or graph.`);
      }
      const board = new Board(spec, cells.length, this);
      boards.push(board);
      cells.push(...board.cells);
    }
    return { kinds, shown, decks, boards, cells };
  }
}
