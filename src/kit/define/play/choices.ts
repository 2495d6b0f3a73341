// The kinds of choice. Each lists its options as small whole numbers, its digits, from which a move's number is made.
import { MOST_MOVES } from '../../../engine/contract/index.ts';
import { quote } from '../../../engine/errors.ts';
import type { Cell } from '../../grids/board.ts';
import type { ChoiceSpec, Chosen } from '../design/action.ts';
import type { Table } from '../design/table.ts';
import type { Scalar } from '../design/things.ts';
import type { Pick } from '../shape.ts';
import { isScalar } from '../things/inventory.ts';
import { asTablePile, type TablePile } from '../things/pile.ts';
import { asSource, type CardSource } from '../things/selection.ts';
import { cardsText, pileWords } from '../words.ts';
import type { Session } from './session.ts';

/** Moves below this hold their choices in their digits. The rest are counted off in the list of legal moves. */
export const PACKED = 0x40000000;
const CELL_RADIX = 1024;
const MOST_PLAIN_NUMBER = 0x7fff;

type Among = (table: Table, chosen: Chosen) => unknown;

export abstract class Choice {
  /** The digits that `list` gave last. */
  readonly digits: number[] = [];
  /** Digits below this can be packed. 0 until the action shares out what room is left. */
  radix = 0;
  protected count = 0;
  private marks = new Int32Array(64);
  private mark = 0;

  constructor(
    readonly spec: ChoiceSpec,
    protected readonly session: Session,
  ) {}

  /** Fills `digits` with each option once, and says how many there are. */
  abstract list(table: Table, chosen: Chosen): number;
  /** What the rules are handed. */
  abstract value(pick: Pick): unknown;
  /** As it stands in a move's text. */
  abstract text(pick: Pick): string;

  pick(digit: number): Pick {
    return digit;
  }

  /** As it stands in the log. */
  words(pick: Pick): string {
    return this.text(pick);
  }

  protected begin(): void {
    this.count = 0;
    if (++this.mark < PACKED) return;
    this.mark = 1;
    this.marks.fill(0);
  }

  protected isNew(digit: number): boolean {
    if (digit >= this.marks.length) this.makeRoom(digit);
    if (this.marks[digit] === this.mark) return false;
    this.marks[digit] = this.mark;
    return true;
  }

  private makeRoom(digit: number): void {
    const marks = new Int32Array(2 * digit);
    marks.set(this.marks);
    this.marks = marks;
  }

  protected options<Item>(table: Table, chosen: Chosen): readonly Item[] {
    const options = (this.spec.among as Among)(table, chosen);
    if (!Array.isArray(options))
      throw new Error(`The choice "${this.spec.name}" needs a list of options, not ${options}.`);
    this.begin();
    return options;
  }
}

export class CardChoice extends Choice {
  override radix = Math.max(1, this.session.inventory.cards.length);

  source(table: Table, chosen: Chosen): CardSource {
    return asSource((this.spec.among as Among)(table, chosen));
  }

  kindsOf(pick: Pick): readonly number[] {
    return [pick as number];
  }

  list(table: Table, chosen: Chosen): number {
    const cards = this.source(table, chosen).numbers();
    const { digits } = this;
    const { where } = this.spec;
    const { kinds } = this.session.equipment;
    let count = 0;
    this.begin();
    for (let at = 0, last = -1; at < cards.length; at++) {
      const kind = cards[at];
      if (kind !== last && this.isNew(kind) && (!where || where(kinds[kind], table, chosen))) digits[count++] = kind;
      last = kind;
    }
    return count;
  }

  value(pick: Pick): unknown {
    return this.session.equipment.kinds[pick as number];
  }

  text(pick: Pick): string {
    const { cards } = this.session.inventory;
    return this.kindsOf(pick)
      .map((kind) => cards[kind].name)
      .join(' ');
  }

  override words(pick: Pick): string {
    const { inventory } = this.session;
    const names = this.kindsOf(pick).map((kind) => inventory.cards[kind].name);
    return cardsText(names, inventory) || 'no cards';
  }
}

/** A set of cards is its kinds as digits, where those fit. Otherwise the sets are listed, and a digit is a place there. */
class CardsChoice extends CardChoice {
  private readonly base = this.session.inventory.cards.length + 1;
  private readonly least = this.spec.count?.[0] ?? 0;
  private readonly most = this.spec.count?.[1] ?? 0;
  /** Kept a small integer, which is quicker to divide by. */
  override radix = Math.min(this.base ** this.most, PACKED + 1) | 0;
  private sets: number[][] | null = null;
  private readonly path: number[] = [];

  override kindsOf(pick: Pick): readonly number[] {
    return pick as number[];
  }

  override list(table: Table, chosen: Chosen): number {
    const { where } = this.spec;
    const { kinds } = this.session.equipment;
    const all = this.source(table, chosen).numbers();
    const cards = new Int32Array(where ? all.filter((kind) => where(kinds[kind], table, chosen)) : all).sort();
    this.count = 0;
    this.sets = this.radix > PACKED ? [] : null;
    this.extend(cards, 0, 0, 0);
    return this.count;
  }

  override pick(digit: number): Pick {
    if (this.sets) return this.sets[digit];
    const kinds: number[] = [];
    for (let rest = digit; rest > 0; rest = Math.floor(rest / this.base)) kinds.push((rest % this.base) - 1);
    return kinds.reverse();
  }

  override value(pick: Pick): unknown {
    return this.kindsOf(pick).map((kind) => this.session.equipment.kinds[kind]);
  }

  private extend(cards: Int32Array, from: number, size: number, digit: number): void {
    const { sets, digits, base, most } = this;
    if (this.count > MOST_MOVES) throw tooMany(`The choice "${this.spec.name}"`);
    if (size >= this.least) digits[this.count++] = sets ? sets.push(this.path.slice(0, size)) - 1 : digit;
    if (size === most) return;
    const end = cards.length - Math.max(0, this.least - size - 1);
    const next = sets ? 0 : digit * base + 1;
    let { count } = this;
    const isLast = !sets && size + 1 === most;
    for (let at = from, last = -1; at < end; last = cards[at++]) {
      if (cards[at] === last) continue;
      if (isLast) digits[count++] = next + cards[at];
      else {
        this.path[size] = cards[at];
        this.extend(cards, at + 1, size + 1, next + cards[at]);
      }
    }
    if (isLast) this.count = count;
  }
}

class PileChoice extends Choice {
  override radix = this.session.inventory.zones.length;

  constructor(
    spec: ChoiceSpec,
    session: Session,
    private readonly piles: readonly TablePile[],
  ) {
    super(spec, session);
  }

  list(table: Table, chosen: Chosen): number {
    for (const pile of this.options(table, chosen)) {
      const { id } = asTablePile(pile).zone;
      if (this.isNew(id)) this.digits[this.count++] = id;
    }
    return this.count;
  }

  value(pick: Pick): unknown {
    return this.piles[pick as number];
  }

  text(pick: Pick): string {
    const { name, seat } = this.piles[pick as number].zone;
    return seat === null ? name : `${name} ${seat}`;
  }

  override words(pick: Pick): string {
    const { name, seat } = this.piles[pick as number].zone;
    return `${seat === null ? 'the' : `{${seat}}'s`} ${pileWords(name)}`;
  }
}

class PlayerChoice extends Choice {
  override radix = this.session.inventory.mostSeats;

  list(table: Table, chosen: Chosen): number {
    for (const seat of this.options<number>(table, chosen)) {
      if (this.isNew(this.session.checkedSeat(seat))) this.digits[this.count++] = seat;
    }
    return this.count;
  }

  value(pick: Pick): unknown {
    return pick;
  }

  text(pick: Pick): string {
    return String(pick);
  }

  override words(pick: Pick): string {
    return `{${pick}}`;
  }
}

class CellChoice extends Choice {
  override radix = CELL_RADIX;

  list(table: Table, chosen: Chosen): number {
    const cells = this.options<Cell | undefined>(table, chosen);
    const { digits } = this;
    let count = 0;
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at];
      // A step off the edge, or a search of a full column, gives no cell.
      if (cell === undefined) continue;
      if (cell?.board === undefined) throw new Error(`The choice "${this.spec.name}" needs cells, not ${quote(cell)}.`);
      if (this.isNew(cell.id)) digits[count++] = cell.id;
    }
    return count;
  }

  value(pick: Pick): unknown {
    return this.session.equipment.cells[pick as number];
  }

  text(pick: Pick): string {
    const { boards, cells } = this.session.equipment;
    const { name, board } = cells[pick as number];
    return boards.length === 1 ? name : `${this.session.inventory.boards[boards.indexOf(board)]} ${name}`;
  }
}

/** A small whole number is its own digit, doubled. Any other value gets the next odd digit when it is first offered. */
class ValueChoice extends Choice {
  private readonly named: Scalar[] = [];
  private readonly numbers = new Map<Scalar, number>();
  private readonly isFixed = Array.isArray(this.spec.among);

  constructor(spec: ChoiceSpec, session: Session) {
    super(spec, session);
    if (!Array.isArray(spec.among)) return;
    this.begin();
    this.add(spec.among);
    this.radix = this.digits.reduce((most, digit) => Math.max(most, digit), 0) + 1;
  }

  list(table: Table, chosen: Chosen): number {
    if (!this.isFixed) this.add(this.options(table, chosen));
    return this.count;
  }

  override pick(digit: number): Pick {
    return digit & 1 ? this.named[digit >> 1] : digit >> 1;
  }

  value(pick: Pick): unknown {
    return pick;
  }

  text(pick: Pick): string {
    return typeof pick === 'boolean' ? (pick ? 'yes' : 'no') : String(pick);
  }

  private add(values: readonly Scalar[]): void {
    const { digits } = this;
    let count = 0;
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      const isPlain = typeof value === 'number' && (value & MOST_PLAIN_NUMBER) === value;
      const digit = isPlain ? value << 1 : (this.numbers.get(value) ?? this.name(value));
      if (this.isNew(digit)) digits[count++] = digit;
    }
    this.count = count;
  }

  private name(value: Scalar): number {
    if (!isScalar(value)) {
      throw new Error(`The choice "${this.spec.name}" is among numbers or texts, and ${quote(value)} is neither.`);
    }
    const digit = 2 * this.named.push(value) - 1;
    this.numbers.set(value, digit);
    return digit;
  }
}

export const tooMany = (what: string): Error =>
  new Error(`${what} gives more than ${MOST_MOVES} moves. Split it into actions that follow one another.`);

export function makeChoice(spec: ChoiceSpec, session: Session, piles: readonly TablePile[]): Choice {
  if (spec.kind === 'pile') return new PileChoice(spec, session, piles);
  const kinds = { card: CardChoice, cards: CardsChoice, player: PlayerChoice, cell: CellChoice, value: ValueChoice };
  return new kinds[spec.kind](spec, session);
}
