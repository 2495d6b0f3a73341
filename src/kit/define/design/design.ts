import type { Seat } from '../../../engine/seats.ts';
import type { BoardSpec } from '../../grids/shapes.ts';
import type { Action, NewAction } from './action.ts';
import type { OwnBot } from './bots.ts';
import type { CardLook } from './look.ts';
import type { More, NoMore, OptionsSpec, Table } from './table.ts';
import type { Card, CounterSpec, PileKind, PileSpec, SecretSpec, TokenSpec } from './things.ts';

interface Modifiers<T> {
  /** The step is skipped unless this holds. */
  when?(table: T): boolean;
  /** The step repeats until this holds. It is asked before each time. */
  until?(table: T): boolean;
  /** The step repeats so many times, at most. */
  times?: number | ((table: T) => number);
  /** Names the step as a phase, which players are shown and `endPhase` leaves. */
  phase?: string;
}

type Names<Name> = Name | readonly Name[];

/**
 * The order of play. A step is an action's name, which the seat whose turn it is takes; a function, which the rules
 * run; a list of steps; or an object with one of these keys.
 */
export type Step<T = Table, Name = string> =
  | Name
  | ((table: T) => unknown)
  | readonly Step<T, Name>[]
  | (Modifiers<T> & {
      /** The seat whose turn it is takes one of these actions. */
      choose?: Names<Name>;
      /** All players, or those that `who` gives, choose at once and in secret. The effects follow when all have. */
      together?: Names<Name>;
      who?(table: T): readonly Seat[];
      /** Each player has one turn of these steps, beginning with the seat whose turn it is. */
      eachSeat?: Step<T, Name>;
      /** Players take turns of these steps, round and round. */
      turns?: Step<T, Name>;
      /** These steps repeat, and `round` counts them. */
      rounds?: Step<T, Name>;
      /** These steps repeat. */
      repeat?: Step<T, Name>;
      /** These steps run once, unless `until` or `times` repeats them. */
      do?: Step<T, Name>;
    });

export interface ThingsSpec<Piles = object, Data = unknown, Options = object, M extends More = NoMore> {
  /** They start shuffled in `deck`. */
  cards?: readonly M['card'][];
  /** How cards look, on the screen and on paper. */
  look?: CardLook;
  /** More decks. Each starts shuffled in a face-down pile of its name, unless `piles` gives that another kind. */
  decks?: M['decks'] & Record<string, readonly Card[]>;
  piles?: Piles & Record<string, PileKind | PileSpec>;
  /** Numbers, texts and flags that everybody sees, each with its first value. */
  counters?: M['counters'] & Record<string, CounterSpec>;
  tokens?: M['tokens'] & Record<string, TokenSpec>;
  /** Private values and dice. */
  secrets?: M['secrets'] & Record<string, SecretSpec>;
  /** Grids and graphs. A function makes one from the house rules. */
  boards?: M['boards'] & Record<string, BoardSpec | ((options: Table<object, null, Options>['options']) => BoardSpec)>;
  /** House rules: a number or a flag gives the default; a whole option spec gives more. */
  options?: Options & OptionsSpec;
  /** The first value of `table.data`: plain numbers, texts, lists and objects. */
  data?(seats: readonly Seat[]): Data;
}

export interface Frame<T> {
  name: string;
  /** The least and the most, or one number. By default 2. */
  seats?: number | readonly [number, number];
  /** For the rules page. A blank line starts a paragraph, and the first sentence goes on the game's box. */
  rules?: string;
  minutes?: number;
  age?: number;
  setup?(table: T): void;
  /** Asked whenever the game is about to wait for a player. */
  over?(table: T): boolean;
  /** The highest wins, and a team adds its scores up. A lone player, or a `cooperative` group, wins when its scores add up to more than 0. */
  score?(table: T, seat: Seat): number;
  /** With `points`, bots play for their expected score, as in poker, and not to finish first. */
  goal?: 'win' | 'points';
  cooperative?: boolean;
  /** So many teams, whose players sit alternately. Or a function that names a seat's team, which may be a secret. */
  teams?: number | ((table: T, seat: Seat) => string);
  /** How a finished game ended, as one of a few fixed phrases, where `end` or `win` has not said. */
  ending?(table: T): string;
  /** Numbers about a finished game, for the lab. One that is from 0 to 1 says `unit: 'share'`. */
  measures?: Record<
    string,
    ((table: T) => number) | { about: string; unit?: 'number' | 'share'; of(table: T): number }
  >;
  /** What players are asked at the end: each a text, or `{ ask, choices }`. By default: was it fun, was anything unclear, again? */
  questions?: readonly (string | { ask: string; choices?: readonly string[] })[];
  /** Makes a shared screen hide each seat's view, where the game shows or tells things but has no hands or secrets. */
  curtain?: boolean;
}

export type Choice = Card | string | number;

/** Offers the present seat a move: its name, what it is about if anything, and what it does. */
export interface Offer {
  (name: string, effect: () => unknown): void;
  (name: string, choice: Choice, effect: () => unknown): void;
}

/** A design in which seats take turns, and one function offers every move. */
export interface Design<Piles = object, Data = unknown, Options = object, M extends More = NoMore>
  extends ThingsSpec<Piles, Data, Options, M>,
    Frame<Table<Piles, Data, Options, M>> {
  /** Offers each legal move. Outside the moves' effects it sees only what the present seat sees, and changes nothing. */
  moves(table: Table<Piles, Data, Options, M>, offer: Offer): void;
  over(table: Table<Piles, Data, Options, M>): boolean;
  score(table: Table<Piles, Data, Options, M>, seat: Seat): number;
  /** Your own bots, by name. They take seats as the levels do. */
  bots?: Record<string, OwnBot<Table<Piles, Data, Options, M>>>;
}

/** A design in three parts: its things, its actions and its flow. */
export interface ActionDesign<
  Piles = object,
  Data = unknown,
  Options = object,
  M extends More = NoMore,
  Name extends string = string,
> extends ThingsSpec<Piles, Data, Options, M>,
    Frame<Table<Piles, Data, Options, M>> {
  /** While their conditions and choices are worked out, the rules see only what the seat sees, and change nothing. */
  actions(action: NewAction<Table<Piles, Data, Options, M>>): Record<Name, Action>;
  /** By default, players take turns of any one action. The game ends when the flow does. */
  flow?: Step<Table<Piles, Data, Options, M>, NoInfer<Name>>;
  /** Your own bots, by name. They take seats as the levels do. */
  bots?: Record<string, OwnBot<Table<Piles, Data, Options, M>, NoInfer<Name>>>;
}

/** Either kind of design, as the kit reads it. */
export type AnyDesign = ThingsSpec &
  Frame<Table> &
  Partial<Pick<Design, 'moves'> & Pick<ActionDesign, 'actions' | 'flow' | 'bots'>>;

/** The type of the table, for a function outside the design: `TableOf<typeof things>`. */
export type TableOf<Things> =
  Things extends DefinedThings<infer Piles, infer Data, infer Options, infer M>
    ? Table<Piles, Data, Options, M>
    : never;

export interface DefinedThings<Piles, Data, Options, M extends More> {
  cards: readonly M['card'][];
  decks: M['decks'];
  piles: Piles;
  counters: M['counters'];
  tokens: M['tokens'];
  secrets: M['secrets'];
  boards: M['boards'];
  options: Options;
  data(seats: readonly Seat[]): Data;
}
