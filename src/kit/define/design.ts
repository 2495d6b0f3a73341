import type { OptionSpec } from '../../engine/options.ts';
import type { Seat } from '../../engine/seats.ts';

/** A kind of card: one row of a spreadsheet. `copies` says how many the deck has, and `text` is printed on it. */
export interface Card {
  name: string;
  // biome-ignore lint/suspicious/noExplicitAny: a spreadsheet's columns have no declared types
  [column: string]: any;
}

/** A `hand`, like a pile marked `each`, is one pile for each seat. */
export type PileKind = 'hand' | 'face up' | 'face down' | 'face up each' | 'face down each';

export interface Pile {
  readonly count: number;
  /** From bottom to top. Looking at cards that the rules may not see just then is an error. */
  readonly cards: Card[];
  readonly top: Card | undefined;
  /** Puts a card of this pile on top of another. */
  move(card: Card, to: Pile): void;
  /** Moves the top cards one by one, as many as there are up to `count`. */
  deal(to: Pile, count?: number): void;
  /** Moves one card, picked at random. */
  dealAtRandom(to: Pile): void;
  /** For a face-down pile. */
  shuffle(): void;
}

type Widened<Value> = Value extends boolean
  ? boolean
  : Value extends number
    ? number
    : Value extends string
      ? string
      : Value;
type ValueOf<Given> = Widened<Given extends { kind: string; default: infer Value } ? Value : Given>;

/** The table as the rules see it. A pile of which each seat has one is the present seat's: `of` gives another's. */
export type Table<Piles = object, Data = unknown, Options = object> = Record<keyof Piles | 'deck', Pile> & {
  /** Whose turn it is. */
  readonly seat: Seat;
  /** Every seat, from 0. */
  readonly seats: readonly Seat[];
  /** The seat after the present one. */
  readonly next: Seat;
  /** Goes up each time that the turn passes, from 0. */
  readonly turns: number;
  readonly options: { readonly [Name in keyof Options]: ValueOf<Options[Name]> };
  /** Whatever else the game keeps. Everybody sees it. */
  readonly data: Data;
  of(seat: Seat): Record<keyof Piles | 'deck', Pile>;
  /** Rolls a die in the open. */
  roll(sides?: number): number;
  /** Adds a line to the log. `{0}` stands for the name of seat 0, and `{me}` for the mover's. */
  say(text: string): void;
  /** After a move the turn passes to the next seat, unless the move gives it to another, or keeps it. */
  giveTurn(seat: Seat): void;
};

export type Choice = Card | string | number;

/** Offers the present seat a move: its name, what it is about if anything, and what it does. */
export interface Offer {
  (name: string, effect: () => unknown): void;
  (name: string, choice: Choice, effect: () => unknown): void;
}

export interface Design<Piles = object, Data = unknown, Options = object> {
  name: string;
  /** The least and the most, or one number. By default 2. */
  seats?: number | readonly [number, number];
  /** For the rules page. A blank line starts a paragraph, and the first sentence goes on the game's box. */
  rules?: string;
  minutes?: number;
  age?: number;
  /** They start shuffled in `deck`. */
  cards?: readonly Card[];
  piles?: Piles & Record<string, PileKind>;
  /** House rules: a number or a flag gives the default; a whole option spec gives more. */
  options?: Options & Record<string, number | boolean | OptionSpec>;
  /** The first value of `table.data`: plain numbers, texts, lists and objects. */
  data?(seats: readonly Seat[]): Data;
  setup?(table: Table<Piles, Data, Options>): void;
  /** Offers each legal move. Outside the moves' effects it sees only what the present seat sees, and changes nothing. */
  moves(table: Table<Piles, Data, Options>, offer: Offer): void;
  /** Asked after each move. */
  over(table: Table<Piles, Data, Options>): boolean;
  /** The highest wins. A lone player, or a `cooperative` group, wins by scoring above 0. */
  score(table: Table<Piles, Data, Options>, seat: Seat): number;
  cooperative?: boolean;
}
