import type { Chance } from './chance.ts';
import type { OptionSpecs, Options } from './options.ts';
import type { Audience, Seat } from './seats.ts';

/** A move inside the rules: a whole number from 0 to 2^31 - 1. */
export type Move = number;

/** The size of the buffer that `Game.moves` fills. */
export const MOST_MOVES = 32768;

export const LEVELS = ['random', 'easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/**
 * What the table waits for.
 * - `turn`: the acting seats move in the open.
 * - `secret`: they move at once, and nobody learns another's choice while the mode lasts.
 * - `race`: as `secret`. When all have moved or `timer` ends, the host gives the `race` input.
 * - `verdict`: nobody acts. The host runs `Game.judge` off its thread and gives the answer as an input.
 * - `live`: the host calls `Game.live.tick` at a fixed rate.
 */
export type Mode = 'turn' | 'secret' | 'race' | 'verdict' | 'live' | 'over';

/** What everybody sees. Each game adds its own fields. */
export interface Open<O = Options> {
  /** Shared between copies of a state, so never changed. */
  readonly options: O;
  readonly seats: number;
  mode: Mode;
  /** The seats that may move now, as a bit mask. */
  acting: Audience;
  /** Milliseconds that the acting seats have, or 0. It runs from when it leaves 0, and ends in `timeout` or `race`. */
  timer: number;
}

export interface GameEvent {
  type: string;
  /** Shown once, to those who are present, and kept out of logs while the game runs. */
  fleeting?: true;
  /** Rightly shows something that was hidden, other than by naming it in a move: a showdown, say. */
  reveals?: true;
}

/** The types of one game. All of them are plain JSON data: no typed arrays, maps, `undefined` or `NaN`. */
export interface Shape {
  open: Open<object>;
  own: unknown;
  vault: unknown;
  event: GameEvent;
  memory: unknown;
}

export interface State<T extends Shape = Shape> {
  open: T['open'];
  /** One for each seat, seen by that seat alone. */
  own: T['own'][];
  /** Seen by nobody. */
  vault: T['vault'];
}

export interface View<T extends Shape = Shape> {
  seat: Seat;
  open: T['open'];
  own: T['own'];
}

/** A seat's view, or a spectator's, whose `seat` is `SPECTATOR` and whose `own` is null. */
export interface AnyView<T extends Shape = Shape> {
  seat: Seat;
  open: T['open'];
  own: T['own'] | null;
}

/** An event must not share arrays or objects with the state, which goes on changing. */
export type Tell<T extends Shape = Shape> = (audience: Audience, event: T['event']) => void;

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
  | { type: 'take-back' };

export interface Bot<T extends Shape = Shape> {
  /** The view may be the live one, so it is only read. The same arguments give the same move. */
  choose(view: View<T>, memory: T['memory'], chance: Chance): Move;
}

export interface Measure<T extends Shape = Shape> {
  name: string;
  about: string;
  /** Of a finished game. `NaN` leaves this game out of the measure. */
  of(state: State<T>): number;
}

/** The players' names, by seat. */
export type Names = readonly string[];

export interface Outcome {
  /** Who won: "Ada wins". */
  headline: string;
  /** Why, in a sentence or two. */
  detail: string;
}

export interface PieceUse {
  seat: Seat;
  piece: string;
  how: 'drew' | 'played';
}

export interface Ruling {
  ruling: string;
  seat?: Seat;
  /** For the game master's button and the log: "Accept QOPH". */
  label: string;
}

/** What a game master needs of a game that settles a scene. It has the flag option `help` if anybody can help. */
export interface SceneRules<T extends Shape = Shape> {
  /** The things that a game master may write a text for, such as `{ id: 'first', label: 'At 5 moves' }`. */
  beats(options: T['open']['options']): { id: string; label: string }[];
  /** The ids of the beats that have come to pass. The list only grows. */
  reached(open: T['open']): string[];
  /** Every value of `Game.ending`, best for the players first. */
  endings: readonly string[];
  /** What the game master may rule now, each given as a `ruling` input: `help`, say, or `accept`. */
  rulings(state: State<T>): Ruling[];
}

export interface LiveRules<T extends Shape = Shape> {
  ticksPerSecond: number;
  /** Advances the world by one tick, given one input for each seat. `Game.moves` lists the plain inputs. */
  tick(state: State<T>, inputs: ArrayLike<Move>, chance: Chance, tell?: Tell<T>): void;
}

export interface Solver {
  /** Reads cards as people type them, and throws `InputError` for a fault in them. */
  solve(cards: string, options: Options): { json: object; text: string };
}

/** What the home page knows of a game before its code is loaded. */
export interface GameInfo {
  id: string;
  name: string;
  blurb: string;
  seats: readonly [least: number, most: number];
  minutes: number;
  age: number;
  shelf: 'family' | 'cards' | 'action' | 'scene' | 'own';
  /** Pages of the game's own, such as a map painter. `GameUi.tools` draws them. */
  tools?: readonly { id: string; name: string }[];
}

/** A game's rules. They are pure and synchronous: no clock, no I/O, and no chance but the one handed in. */
export interface Game<T extends Shape = Shape> {
  info: GameInfo;
  /** Raised by any change that would make an old record play differently. */
  version: number | string;
  /** The rules of earlier versions, so that their records still play. */
  earlier?: readonly Game[];
  options: OptionSpecs;
  /** Throws `InputError` where options that are each in range do not fit together, or do not fit the seats. */
  checkSetup?(seats: number, options: T['open']['options']): void;
  /** All seats win or lose together. */
  cooperative?: boolean;
  /** Some seat sees what another may not, so a shared screen needs a curtain. */
  secrets: boolean;
  /** A turn is many small moves that draw no chance before the last, and bots send them as one batch. */
  drafts?: boolean;
  /** Options that suit one shared screen better than the defaults do. */
  oneScreenOptions?: Options;
  /** What the seats are called, where they differ. */
  roles?: readonly string[];
  /** Seats that only a bot may hold under these options. */
  botSeats?(options: T['open']['options']): Seat[];
  /** Fetches data, such as a word list. Awaited before any other method is called. */
  load?(): Promise<void>;

  start(seats: number, options: T['open']['options'], chance: Chance, tell?: Tell<T>): State<T>;
  /** Writes the legal moves of an acting seat to `out`, and returns how many: at least one. */
  moves(open: T['open'], own: T['own'], seat: Seat, out: Int32Array): number;
  /** Why an acting seat may not make this move, in a player's words. Nothing for a legal move. */
  refusal?(view: View<T>, move: Move): string | undefined;
  /** Describes the moves in place of listing them. Then `refusal` alone decides what is legal, and `moves` serves bots. */
  forms?(view: View<T>): string[];
  /** Plays a legal move, in place. `tell` is absent when nobody listens. */
  play(state: State<T>, seat: Seat, move: Move, chance: Chance, tell?: Tell<T>): void;
  input?(state: State<T>, input: HostInput, chance: Chance, tell?: Tell<T>): void;
  /** Slow, pure work for the `verdict` mode. */
  judge?(state: State<T>): number;
  live?: LiveRules<T>;
  /** Of a finished game: 1 for a win, 1/k for a win that k rivals share, 0 for a loss. Partners each get the whole. */
  payoff(open: T['open'], seat: Seat): number;

  /** A short text whose first word is the kind of move: `draw`, `play AS`. */
  write(move: Move, view: View<T>): string;
  /**
   * The move that a text names, legal or not, or undefined. The text comes trimmed, with single spaces, in any letter
   * case. It may throw `InputError`. Without it the engine compares the text with each legal move's.
   */
  read?(text: string, view: View<T>): Move | undefined;
  /** One line for the log and the screen reader, or nothing. */
  describe(event: T['event'], names: Names): string | undefined;
  /** Milliseconds that people need to follow an event. Bots wait that long, and so does the next picture. */
  pace?(event: T['event']): number;
  outcome(open: T['open'], names: Names): Outcome;

  /** What a bot keeps of the events that its seat saw. */
  memory?: {
    start(seat: Seat, seats: number): T['memory'];
    remember(memory: T['memory'], event: T['event'], seat: Seat): void;
  };
  /** A new state that fits what this seat knows. It shares nothing that changes with the view. */
  imagine(view: View<T>, memory: T['memory'], chance: Chance): State<T>;
  /** The game's own bot for a level. Where it has none, tree search plays. */
  bot?(level: Exclude<Level, 'random'>): Bot<T> | undefined;
  /** Tree search's iterations a move, where the usual ones do not suit. */
  iterations?: Partial<Record<Level, number>>;

  measures: readonly Measure<T>[];
  /** How a finished game ended, as one of a few fixed phrases. */
  ending(open: T['open']): string;
  /** The running score, higher being better. It may look at secrets: only the lab and finished games use it. */
  score?(state: State<T>, seat: Seat): number;
  /** The cards or pieces that an event shows being drawn or played, for the lab's ranking. */
  pieces?(event: T['event']): PieceUse[];
  /** Says what has been lost or doubled, if anything has. For the conformance suite. */
  audit?(state: State<T>): string | undefined;

  scene?: SceneRules<T>;
  solver?: Solver;
}

/** Finds a game's rules, loaded and ready, or throws `InputError`. With no version it gives the newest. */
export type LoadGame = (id: string, version?: number | string) => Promise<Game>;
