import type { Chance } from '../chance.ts';
import type { Seat } from '../seats.ts';
import type { Shape, State, Tell, View } from './state.ts';

/** A move inside the rules: a whole number from 0 to 2^31 - 1. */
export type Move = number;

/** The size of the buffer that `Game.moves` fills. */
export const MOST_MOVES = 32768;

/** What happens to a game other than a seat's move. Each is a step in the record. */
export type HostInput =
  | { type: 'timeout' }
  /** Each seat's reaction in milliseconds, or null for a seat that did not move. */
  | { type: 'race'; times: (number | null)[] }
  | { type: 'verdict'; value: number }
  /** The game master's word. `seat` is the one that it concerns, if any. */
  | { type: 'ruling'; ruling: string; seat?: Seat }
  | { type: 'tick'; inputs: Move[] }
  // The engine handles these two itself, so they never reach `Game.input`.
  | { type: 'resign'; seat: Seat }
  /** `moves` counts the steps that it undoes, where they were a batch of several. */
  | { type: 'take-back'; moves?: number };

/** How a game starts, goes on and is won. */
export interface RulesPart<T extends Shape = Shape> {
  start(seats: number, options: T['open']['options'], chance: Chance, tell?: Tell<T>): State<T>;
  /** Writes the legal moves of an acting seat to `out`, and returns how many: at least one. */
  moves(open: T['open'], own: T['own'], seat: Seat, out: Int32Array): number;
  /** Why an acting seat may not make this move, in a player's words. Nothing for a legal move. */
  refusal?(view: View<T>, move: Move): string | undefined;
  /** `refusal` has a reason for every move that is not listed, so a move is checked without listing all the others. */
  refusesUnlisted?: boolean;
  /**
   * Describes the moves in place of listing them. Then `refusal` alone decides what is legal, and `moves` serves bots.
   * Where it gives nothing, this position's moves are listed as usual.
   */
  forms?(view: View<T>): string[] | undefined;
  /** Plays a legal move, in place. `tell` is absent when nobody listens. */
  play(state: State<T>, seat: Seat, move: Move, chance: Chance, tell?: Tell<T>): void;
  input?(state: State<T>, input: HostInput, chance: Chance, tell?: Tell<T>): void;
  /** Slow, pure work for the `verdict` mode. */
  judge?(state: State<T>): number;
  /** Of a finished game: 1 for a win, 1/k for a win that k rivals share, 0 for a loss. Partners each get the whole. */
  payoff(open: T['open'], seat: Seat): number;
  /** Says what has been lost or doubled, if anything has. For the conformance suite. */
  audit?(state: State<T>): string | undefined;
}
