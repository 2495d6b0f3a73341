import type { Chance } from '../chance.ts';
import type { Options } from '../options.ts';
import type { Seat } from '../seats.ts';
import type { Move } from './rules.ts';
import type { Shape, State, View } from './state.ts';

export const LEVELS = ['random', 'easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** What plays a seat, as plain data: a level, the name of one of `Game.bots`, or what `strategySpec` makes of a strategy. */
export type BotSpec = Level | (string & {});

export interface Bot<T extends Shape = Shape> {
  /** The view may be the live one, so it is only read. The same arguments give the same move. */
  choose(view: View<T>, memory: T['memory'], chance: Chance): Move;
}

export interface Solver {
  /** Reads cards as people type them, and throws `InputError` for a fault in them. */
  solve(cards: string, options: Options): { json: object; text: string };
}

/** What bots need of a game. */
export interface BotsPart<T extends Shape = Shape> {
  /** What a bot keeps of the events that its seat saw. */
  memory?: {
    start(seat: Seat, seats: number): T['memory'];
    remember(memory: T['memory'], event: T['event'], seat: Seat): void;
  };
  /** Determinization: a new state that fits what this seat knows. It shares nothing that changes with the view. */
  imagine(view: View<T>, memory: T['memory'], chance: Chance): State<T>;
  /** The game's own bot for a level. Where it has none, the general bot plays. */
  bot?(level: Exclude<Level, 'random'>): Bot<T> | undefined;
  /** Of a finished game, from 0 to 1, where some wins are better than others. Bots and the graph go by it, in place of `payoff`. */
  worth?(open: T['open'], seat: Seat): number;
  /** In a game with `teams`: the same text for partners, whose scores then count together. It may look at secrets. */
  teamOf?(state: State<T>, seat: Seat): string;
  /** Bots that the game brings, by name. They take seats as levels do. */
  bots?: Readonly<Record<string, Bot<T>>>;
  /** In the `secret` mode: this view as it would be if no other seat had chosen yet. Search then weighs their choices too. */
  beforeChoices?(view: View<T>): View<T>;
  /** The general bot's iterations a move, where the usual ones do not suit. */
  iterations?: Partial<Record<Level, number>>;
  solver?: Solver;
}
