// The table as a designer's rules see it, with its type worked out from the design's things.
import type { OptionSpec } from '../../../engine/options.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { Board } from '../../grids/board.ts';
import type { Card, Pile, Scalar, Seats, SecretDice, SecretValue, Tokens } from './things.ts';

type Widened<Value> = Value extends boolean
  ? boolean
  : Value extends number
    ? number
    : Value extends string
      ? string
      : Value;
type ValueOf<Given> = Widened<Given extends { kind: string; default: infer Value } ? Value : Given>;

/** The types of a design's things, but for its piles, data and options. */
export interface More {
  card: unknown;
  decks: unknown;
  counters: unknown;
  tokens: unknown;
  secrets: unknown;
  boards: unknown;
}

export interface NoMore extends More {
  card: Card;
}

type CardIn<Deck> = Deck extends readonly (infer C)[] ? C : never;
type AnyCard<M extends More> = [M['card']] extends [never] ? CardIn<M['decks'][keyof M['decks']]> : M['card'];
type CardOf<Name, Spec, M extends More> = Spec extends { of: infer Deck extends keyof M['decks'] }
  ? CardIn<M['decks'][Deck]>
  : Name extends keyof M['decks']
    ? CardIn<M['decks'][Name]>
    : AnyCard<M>;
type SecretOf<Spec> = Spec extends { values: readonly (infer Value)[] } ? SecretValue<Value> : SecretDice;

/** A design's things by name. Of a thing that each seat has, it is one seat's. */
export type Things<Piles, M extends More> = {
  readonly [Name in keyof Piles | keyof M['decks'] | 'deck']: Pile<
    CardOf<Name, Name extends keyof Piles ? Piles[Name] : null, M>
  >;
} & {
  -readonly [Name in keyof M['counters']]: Widened<
    M['counters'][Name] extends { each: infer Value } ? Value : M['counters'][Name]
  >;
} & { readonly [Name in keyof M['tokens']]: Tokens } & {
  readonly [Name in keyof M['secrets']]: SecretOf<M['secrets'][Name]>;
} & { readonly [Name in keyof M['boards']]: Board };

export interface Seating {
  /** The seat that acts. In a step of the flow, the seat whose turn it is. */
  readonly seat: Seat;
  /** Every seat, from 0. */
  readonly seats: readonly Seat[];
  /** The next seat after this one that is still in the game. */
  readonly next: Seat;
  /** Goes up each time that the turn passes, from 0. */
  readonly turns: number;
  /** Whose turn it is. It differs from `seat` in a reply, and when all act together. */
  readonly turn: Seat;
  /** The present round, from 1. */
  readonly round: number;
  /** The name of the present phase, or an empty text. */
  readonly phase: string;
  /** The seats that have not dropped out. */
  readonly players: readonly Seat[];
  /** The other `players`, less this seat's partners where the teams are known to all. */
  readonly rivals: readonly Seat[];
  /** The seats of this seat's team, itself included. */
  readonly team: readonly Seat[];
  readonly isOut: boolean;
}

export interface Directing {
  /**
   * Rolls a die in the open.
   * @example t.pot += t.roll(6)
   */
  roll(sides?: number): number;
  /**
   * Picks one of some items by lot. Everybody may learn which, unless it is done `secretly`.
   * @example t.giveTurn(t.pick(t.players))
   */
  pick<Item>(items: readonly Item[], how?: { secretly?: boolean }): Item;
  /**
   * Adds a line to everybody's log. `{0}` stands for the name of seat 0, and `{me}` for this seat's.
   * @example t.say(`{me} takes ${points} points.`)
   */
  say(text: string): void;
  /**
   * Adds a line to the log of some seats only.
   * @example t.tell(t.team, `{me} would like ${suit} led.`)
   */
  tell(to: Seats, text: string): void;
  /**
   * Declares that something worked out from secrets comes out on purpose, to everybody or to some seats, and returns it.
   * @example const winner = t.reveal('the highest bidder', highest(t.players, (seat) => t.of(seat).bid.value)[0])
   */
  reveal<Value extends Scalar | null | undefined | readonly Scalar[]>(what: string, value: Value, to?: Seats): Value;
  /**
   * Says who has the next turn, in place of the next seat. A seat may give the turn to itself.
   * @example t.giveTurn(winner)
   */
  giveTurn(seat: Seat): void;
  /**
   * Skips the rest of this turn.
   * @example if (card.name === 'Ant') t.endTurn()
   */
  endTurn(): void;
  /**
   * Skips the rest of this round.
   * @example if (t.players.length === 1) t.endRound()
   */
  endRound(): void;
  /**
   * Skips the rest of this phase.
   * @example if (t.passes === t.players.length) t.endPhase()
   */
  endPhase(): void;
  /**
   * Has some seats reply, one after another, each with one of these actions, before the flow goes on.
   * @example t.ask(t.rivals, ['block', 'suffer'])
   */
  ask(who: Seats, actions: string | readonly string[]): void;
  /**
   * Takes a seat, by default this one, out of the flow.
   * @example t.dropOut(victim)
   */
  dropOut(seat?: Seat): void;
  /**
   * Brings seats that dropped out back in: by default, all.
   * @example t.rejoin()
   */
  rejoin(who?: Seats): void;
  /**
   * Ends the game, and the scores decide. `ending` says how, in one of a few fixed phrases.
   * @example t.end('the deck ran out')
   */
  end(ending?: string): void;
  /**
   * Ends the game with these winners, and their teams.
   * @example t.win(t.seat, 'four in a row')
   */
  win(who: Seats, ending?: string): void;
}

/** The table as the rules see it. A thing of which each seat has one is the present seat's: `of` gives another's. */
export type Table<Piles = object, Data = unknown, Options = object, M extends More = NoMore> = Things<Piles, M> &
  Omit<Seating & Directing, keyof Piles> & {
    readonly options: { readonly [Name in keyof Options]: ValueOf<Options[Name]> };
    /** Whatever else the game keeps. Everybody sees it. */
    readonly data: Data;
    /**
     * The same table, from another seat.
     * @example t.of(t.next).hand.count
     */
    of(seat: Seat): Table<Piles, Data, Options, M>;
    /**
     * Passes every player's pile of this name to the player so many places on, all at once.
     * @example t.passAround('hand', -1)
     */
    passAround(pile: keyof Piles & string, places?: number): void;
  };

export type OptionsSpec = Record<string, number | boolean | OptionSpec>;
