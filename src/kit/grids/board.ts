// A board as the rules handle it. Its pieces live in the game's state, so one of these serves every game.
import { unknownName } from '../../engine/errors.ts';
import type { Seat } from '../../engine/seats.ts';
import { AXES, type BoardSpec, bothWays, type Direction } from './shapes.ts';

export interface Piece {
  readonly kind: string;
  /** Null for a piece that is nobody's. */
  readonly owner: Seat | null;
}

/** What a cell holds: 0 for nothing, one piece's number, or several from bottom to top. */
export type Contents = number | number[];

const OWNERS = 16;
const NOBODYS = OWNERS - 1;

/** Where a board's pieces are kept, and who is told when they move. */
export interface PieceStore {
  /** Of every board, by `Cell.id`. */
  contents: Contents[];
  /** The seat whose piece is put by default. */
  actor: Seat;
  /** Called before a piece comes, goes or moves. It throws where nothing may change. */
  moved(piece: Piece, from: Cell | null, to: Cell | null): void;
}

const topOf = (contents: Contents): number => (typeof contents === 'number' ? contents : contents[contents.length - 1]);
const listOf = (contents: Contents): number[] => (contents === 0 ? [] : [contents].flat());
const ownerOf = (piece: number): number => piece & NOBODYS;

export const pieceOf = (piece: number, kinds: readonly string[]): Piece => ({
  kind: kinds[(piece >> 4) - 1],
  owner: ownerOf(piece) === NOBODYS ? null : ownerOf(piece),
});

export const piecesIn = (contents: Contents, kinds: readonly string[]): Piece[] =>
  listOf(contents).map((piece) => pieceOf(piece, kinds));

export class Cell {
  /** The cells that share an edge with it, or are linked to it in a graph. */
  neighbours: readonly Cell[] = [];
  /** Its neighbours and, on a square grid, the cells at its corners. */
  around: readonly Cell[] = [];
  /** For each straight line through it, the cells on one side and on the other, nearest first. */
  #arms: Cell[][] | undefined;
  readonly #store: PieceStore;

  constructor(
    readonly board: Board,
    /** Its number among the cells of all the game's boards. */
    readonly id: number,
    readonly name: string,
    readonly column: number,
    readonly row: number,
    readonly terrain: string,
    store: PieceStore,
  ) {
    this.#store = store;
  }

  get isEmpty(): boolean {
    return this.#store.contents[this.id] === 0;
  }

  /** The top piece. */
  get piece(): Piece | undefined {
    const top = topOf(this.#store.contents[this.id]);
    return top === 0 ? undefined : this.board.piece(top);
  }

  /** From bottom to top. */
  get pieces(): Piece[] {
    return listOf(this.#store.contents[this.id]).map((piece) => this.board.piece(piece));
  }

  /** Whose the top piece is: null if there is none, or it is nobody's. */
  get owner(): Seat | null {
    const top = topOf(this.#store.contents[this.id]);
    return top === 0 || ownerOf(top) === NOBODYS ? null : ownerOf(top);
  }

  /**
   * Puts a new piece on top: by default of the board's first kind, and the acting seat's.
   * @example cell.put('king')
   */
  put(kind?: string, owner: Seat | null = this.#store.actor): void {
    const piece = this.board.numberOf(kind, owner);
    this.#store.moved(this.board.piece(piece), null, this);
    this.#add(piece);
  }

  /**
   * Takes a piece off the board: by default, the top one.
   * @example between.remove()
   */
  remove(piece?: Piece): void {
    const number = this.#find(piece);
    this.#store.moved(this.board.piece(number), this, null);
    this.#take(number);
  }

  /**
   * Takes every piece off.
   * @example to.clear()
   */
  clear(): void {
    while (!this.isEmpty) this.remove();
  }

  /**
   * Moves a piece, by default the top one, on top of whatever another cell holds.
   * @example from.moveTo(to)
   */
  moveTo(to: Cell, piece?: Piece): void {
    if (!(to instanceof Cell)) throw new Error(`A piece can only move to a cell, and not to ${to}.`);
    const number = this.#find(piece);
    const { kind, owner } = this.board.piece(number);
    const moved = to.board.numberOf(kind, owner);
    this.#store.moved(this.board.piece(number), this, to);
    this.#take(number);
    to.#add(moved);
  }

  /**
   * The cell so many columns right and rows up, if there is one.
   * @example const ahead = from.step(0, 1)
   */
  step(columns: number, rows: number): Cell | undefined {
    return this.board.at(this.column + columns, this.row + rows);
  }

  /**
   * The cells from here to the edge in one direction, nearest first.
   * @example board.directions.map(([columns, rows]) => cell.ray(columns, rows))
   */
  ray(columns: number, rows: number): Cell[] {
    const cells: Cell[] = [];
    if (columns === 0 && rows === 0) return cells;
    for (let next = this.step(columns, rows); next; next = next.step(columns, rows)) cells.push(next);
    return cells;
  }

  /**
   * The length of the longest unbroken straight line of one owner's pieces through this cell.
   * @example if (cell.longestLine() >= 4) t.win(t.seat)
   */
  longestLine(): number {
    const { owner } = this;
    if (this.isEmpty) return 0;
    this.#arms ??= this.board.directions.map(([columns, rows]) => this.ray(columns, rows));
    const run = (arm: Cell[]): number => {
      let length = 0;
      while (length < arm.length && arm[length].owner === owner && !arm[length].isEmpty) length++;
      return length;
    };
    let longest = 1;
    for (let arm = 0; arm < this.#arms.length; arm += 2) {
      longest = Math.max(longest, 1 + run(this.#arms[arm]) + run(this.#arms[arm + 1]));
    }
    return longest;
  }

  /**
   * This cell and all that are joined to it through neighbours that pass a test: by default, those of the same owner.
   * @example cell.group().some((joined) => joined.row === 0)
   */
  group(joins?: (cell: Cell) => boolean): Cell[] {
    const { owner, isEmpty } = this;
    return this.board.flood(this, joins ?? ((cell) => cell.owner === owner && cell.isEmpty === isEmpty), Infinity);
  }

  /**
   * The other cells that so many steps or fewer reach, through neighbours that pass a test.
   * @example from.within(3, (cell) => cell.isEmpty)
   */
  within(steps: number, passes: (cell: Cell) => boolean = () => true): Cell[] {
    return this.board.flood(this, passes, steps).slice(1);
  }

  toString(): string {
    return this.name;
  }

  #find(wanted: Piece | undefined): number {
    const contents = this.#store.contents[this.id];
    const number = wanted ? this.board.numberOf(wanted.kind, wanted.owner) : topOf(contents);
    if (number !== 0 && (number === contents || listOf(contents).includes(number))) return number;
    throw new Error(`There is no ${wanted ? `such ${wanted.kind}` : 'piece'} on ${this.name}.`);
  }

  #add(piece: number): void {
    const { contents } = this.#store;
    contents[this.id] = contents[this.id] === 0 ? piece : [...listOf(contents[this.id]), piece];
  }

  #take(piece: number): void {
    const { contents } = this.#store;
    const held = contents[this.id];
    const left = typeof held === 'number' ? [] : held.toSpliced(held.lastIndexOf(piece), 1);
    contents[this.id] = left.length > 1 ? left : (left[0] ?? 0);
  }
}

export class Board {
  /** Row by row, from the bottom left. A graph's are in the order that it names them. */
  readonly cells: readonly Cell[];
  /** The cells of each column from the bottom, and of each row from the left. A graph has none. */
  readonly columns: readonly (readonly Cell[])[];
  readonly rows: readonly (readonly Cell[])[];
  /** Every direction of a straight line, each followed by its opposite. */
  readonly directions: readonly Direction[];
  readonly kinds: readonly string[];
  readonly #store: PieceStore;
  readonly #byPlace: (Cell | undefined)[] = [];
  readonly #byName: Map<string, Cell>;
  readonly #pieces: Piece[] = [];
  /** One for each flood under way, since a flood's test may begin another. */
  readonly #spareMarks: { last: number; of: Float64Array }[] = [];

  constructor(
    readonly spec: BoardSpec,
    readonly firstId: number,
    store: PieceStore,
  ) {
    this.#store = store;
    this.kinds = spec.pieces ?? ['piece'];
    this.directions = bothWays(AXES[spec.shape]);
    const cells = spec.cells.map(
      ({ name, column, row }, at) => new Cell(this, firstId + at, name, column, row, spec.terrain?.[name] ?? '', store),
    );
    this.cells = cells;
    this.#byName = new Map(cells.map((cell) => [cell.name, cell]));
    for (const name of Object.keys(spec.terrain ?? {})) this.cell(name);
    const isGrid = spec.shape !== 'graph';
    const lines = (count: number, key: 'column' | 'row'): Cell[][] =>
      Array.from({ length: isGrid ? count : 0 }, (_, line) => cells.filter((cell) => cell[key] === line));
    this.columns = lines(spec.columns, 'column');
    this.rows = lines(spec.rows, 'row');
    if (isGrid) for (const cell of cells) this.#byPlace[cell.row * spec.columns + cell.column] = cell;
    for (const [at, cell] of cells.entries()) {
      cell.neighbours = spec.cells[at].neighbours.map((other) => cells[other]);
      cell.around = isGrid ? this.directions.flatMap((way) => cell.step(...way) ?? []) : cell.neighbours;
    }
  }

  /** The cells that hold no piece. */
  get empty(): Cell[] {
    const { cells, firstId } = this;
    const { contents } = this.#store;
    const found = cells.slice();
    let count = 0;
    // With no branch, since which cells are empty cannot be foreseen.
    for (let at = 0; at < cells.length; at++) {
      found[count] = cells[at];
      count += Number(contents[firstId + at] === 0);
    }
    found.length = count;
    return found;
  }

  get isFull(): boolean {
    const empty = this.#store.contents.indexOf(0, this.firstId);
    return empty < 0 || empty >= this.firstId + this.cells.length;
  }

  /**
   * The cells that hold a piece of this seat's, perhaps of one kind.
   * @example t.board.ownedBy(t.seat, 'king')
   */
  ownedBy(seat: Seat | null, kind?: string): Cell[] {
    const wanted = this.numberOf(kind, seat);
    const fits = (piece: number): boolean => (kind ? piece === wanted : ownerOf(piece) === ownerOf(wanted));
    const { contents } = this.#store;
    return this.cells.filter(({ id }) => {
      const held = contents[id];
      return typeof held === 'number' ? held !== 0 && fits(held) : held.some(fits);
    });
  }

  /**
   * The cell of a grid at a column and a row, both from 0, if there is one.
   * @example t.board.at(0, 0)
   */
  at(column: number, row: number): Cell | undefined {
    return column < 0 || row < 0 || column >= this.spec.columns
      ? undefined
      : this.#byPlace[row * this.spec.columns + column];
  }

  /**
   * The cell of this name.
   * @example t.board.cell('e4')
   */
  cell(name: string): Cell {
    const cell = this.#byName.get(name);
    if (!cell) throw new Error(unknownName('cell', String(name), [...this.#byName.keys()].slice(0, 200)).message);
    return cell;
  }

  /** @internal */
  piece(number: number): Piece {
    this.#pieces[number] ??= Object.freeze(pieceOf(number, this.kinds));
    return this.#pieces[number];
  }

  /** @internal */
  numberOf(kind: string | undefined, owner: Seat | null): number {
    const number = kind === undefined ? 0 : this.kinds.indexOf(kind);
    if (number < 0) throw new Error(unknownName('kind of piece', String(kind), this.kinds).message);
    if (owner !== null && !(Number.isInteger(owner) && owner >= 0 && owner < NOBODYS)) {
      throw new Error(`A piece belongs to a seat or to null, not to ${owner}.`);
    }
    return (number + 1) * OWNERS + (owner ?? NOBODYS);
  }

  /** @internal Breadth first, so the nearest come first. */
  flood(start: Cell, passes: (cell: Cell) => boolean, steps: number): Cell[] {
    const { firstId } = this;
    const marks = this.#spareMarks.pop() ?? { last: 0, of: new Float64Array(this.cells.length) };
    const mark = ++marks.last;
    const reached = [start];
    marks.of[start.id - firstId] = mark;
    for (let at = 0, step = 0; at < reached.length && step < steps; step++) {
      for (const end = reached.length; at < end; at++) {
        const { neighbours } = reached[at];
        for (let side = 0; side < neighbours.length; side++) {
          const next = neighbours[side];
          if (marks.of[next.id - firstId] === mark) continue;
          marks.of[next.id - firstId] = mark;
          if (passes(next)) reached.push(next);
        }
      }
    }
    this.#spareMarks.push(marks);
    return reached;
  }
}
