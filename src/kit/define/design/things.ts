// The things of a design, as a designer declares them and as the rules handle them.
import type { Seat } from '../../../engine/seats.ts';

/** A kind of card: one row of a spreadsheet. `copies` says how many the deck has, and `text` is printed on it. */
export interface Card {
  name: string;
  // biome-ignore lint/suspicious/noExplicitAny: a spreadsheet's columns have no declared types
  [column: string]: any;
}

/** A `hand`, like a pile marked `each`, is one pile for each seat. */
export type PileKind = 'hand' | 'face up' | 'face down' | 'face up each' | 'face down each';

export interface PileSpec {
  kind: PileKind;
  /** The one of `decks` whose cards it holds. This gives them their type. */
  of?: string;
  /** How the board lays it out: only its top card, every card in order, equal cards stacked, or not at all. */
  layout?: 'stack' | 'row' | 'grouped' | 'none';
}

/** One seat, or several. */
export type Seats = Seat | readonly Seat[];

export interface Placing {
  /** Puts the cards at the bottom of the pile. */
  under?: boolean;
}

export interface Showing<C = Card> {
  /** Only so many cards from the top. */
  count?: number;
  /** Only this card of a hand. */
  card?: C | string;
  /** Nobody else learns that anything was shown. */
  secretly?: boolean;
}

/** A pile's cards, or some of them, from which an action's card can be chosen. */
export interface Selection<C = Card> {
  readonly count: number;
  /** From bottom to top. While choices are listed, looking at cards that the seat does not see is an error. */
  readonly cards: C[];
  /**
   * Those that pass a test.
   * @example action().card('card', (t) => t.hand.where((card) => card.type === 'worker'))
   */
  where(test: (card: C) => boolean): Selection<C>;
  /**
   * Those that pass a test if any does, and otherwise all: "follow suit if you can".
   * @example action().card('card', (t) => t.hand.prefer((card) => card.suit === t.led))
   */
  prefer(test: (card: C) => boolean): Selection<C>;
}

/** A pile of cards. The engine keeps track of who knows which. */
export interface Pile<C = Card> extends Selection<C> {
  readonly isEmpty: boolean;
  readonly top: C | undefined;
  /**
   * How many of its cards have this name.
   * @example t.market.countOf('Manor')
   */
  countOf(card: C | string): number;
  /**
   * Whether any of its cards passes a test. Like `cards`, this tells the players nothing.
   * @example t.hand.holds((card) => card.suit === led)
   */
  holds(test: (card: C) => boolean): boolean;
  /**
   * Puts a card, a list of cards, or the card of that name on top of another pile. Searching a face-down pile
   * for a card shows it to everybody, and shuffles the pile.
   * @example t.hand.move(card, t.trick)
   */
  move(card: C | string | readonly C[], to: Pile<unknown>, placing?: Placing): void;
  /**
   * As `move`, but everybody sees the cards on their way, even into another hand.
   * @example t.of(asked).hand.give(queens, t.hand)
   */
  give(card: C | string | readonly C[], to: Pile<unknown>): void;
  /**
   * Moves the top cards one by one, as many as there are up to `count`.
   * @example t.deck.deal(t.hand, 5)
   */
  deal(to: Pile<unknown>, count?: number, placing?: Placing): void;
  /**
   * Deals every card, which turns the pile over as a block.
   * @example t.discards.dealAll(t.deck)
   */
  dealAll(to: Pile<unknown>, placing?: Placing): void;
  /**
   * Moves the card at a place in the pile, counted from 0 at the bottom.
   * @example t.row.dealAt(spot, t.hand)
   */
  dealAt(index: number, to: Pile<unknown>): void;
  /**
   * Moves one card, picked at random.
   * @example t.of(victim).hand.dealAtRandom(t.hand)
   */
  dealAtRandom(to: Pile<unknown>): void;
  /**
   * Mixes the cards of a face-down pile, and no others.
   * @example t.deck.shuffle()
   */
  shuffle(): void;
  /**
   * Exchanges all its cards for those of another pile of the same kind.
   * @example t.hand.swap(t.of(target).hand)
   */
  swap(other: Pile<unknown>): void;
  /**
   * Lets some seats peek, and returns what they see. They go on seeing it until the pile changes.
   * @example t.of(target).hand.show(t.seat)
   */
  show(to: Seats, showing?: Showing<C>): C[];
  /**
   * Shows the cards to everybody, and leaves them where they are.
   * @example t.hand.reveal()
   */
  reveal(showing?: Omit<Showing<C>, 'secretly'>): C[];
  /**
   * Tells everybody whether the pile holds such a card, and nothing more. Bots then imagine only piles that fit.
   * @example if (card.suit !== led) t.hand.revealWhether((held) => held.suit === led)
   */
  revealWhether(test: (card: C) => boolean): boolean;
}

/** A value that everybody sees. */
export type Scalar = number | string | boolean;

/** A counter's first value. With `each`, every seat has one. */
export type CounterSpec = Scalar | { each: Scalar };

export interface TokenSpec {
  /** How many there are in all. Without it there is no end to them. */
  supply?: number;
  /** How many each seat starts with. */
  each?: number;
  /** A CSS colour for the board. */
  colour?: string;
}

/** One seat's tokens of one kind. */
export interface Tokens {
  readonly count: number;
  /** How many nobody holds. */
  readonly supply: number;
  /**
   * Takes as many as the supply has, up to `count`.
   * @example t.gold.take(2)
   */
  take(count?: number): void;
  /**
   * Pays to the supply, or to a seat. Paying more than one has is an error.
   * @example t.gold.pay(price, seller)
   */
  pay(count?: number, to?: Seat): void;
}

/** A private value: one of `values`, or a handful of dice with `dice` sides each. */
export type SecretSpec = ({ values: readonly Scalar[] } | { dice: number }) & {
  /** Who has one, and sees it: each seat (the default), each team, or nobody, as with a code to be broken. */
  owner?: 'seat' | 'team' | 'nobody';
};

interface Private<Value> {
  /** While choices are listed, looking at a value that the seat does not see is an error. */
  readonly value: Value;
  /**
   * Empties it, in the open.
   * @example t.bid.clear()
   */
  clear(): void;
  /**
   * Lets some seats peek, and returns the value.
   * @example t.of(target).cup.show(t.seat)
   */
  show(to: Seats): Value;
  /**
   * Shows the value to everybody, and returns it.
   * @example const bids = t.players.map((seat) => t.of(seat).bid.reveal())
   */
  reveal(): Value;
  /**
   * Tells everybody the answer to one question about the value, and returns it. Bots then imagine only values that fit.
   * @example const isHigher = t.number.revealAnswer((number) => number > guess)
   */
  revealAnswer<Answer extends Scalar>(question: (value: Value) => Answer): Answer;
}

export interface SecretValue<Value = Scalar> extends Private<Value> {
  readonly isSet: boolean;
  /**
   * Others see that it is set, and not to what. `among` says which values they know it could be.
   * @example t.bid.set(amount, range(0, t.coins))
   */
  set(value: Value, among?: readonly Value[]): void;
  /**
   * Sets it to one of its values, at random.
   * @example t.word.draw()
   */
  draw(): void;
}

export interface SecretDice extends Private<readonly number[]> {
  /** How many dice there are, which everybody sees. */
  readonly count: number;
  /**
   * Rolls so many dice, out of others' sight.
   * @example t.cup.roll(5)
   */
  roll(count: number): void;
}
