import type { Seat } from '../seats.ts';
import type { Shape, State } from './state.ts';

export interface Ruling {
  ruling: string;
  seat?: Seat;
  /** For the game master's button and the log: "Accept QOPH". */
  label: string;
}

/** How a friend can help the player in a scene. */
export interface SceneHelp {
  /** The name of the flag option that is on where help is given from the start. */
  option: string;
  /** The ruling that grants it in mid-game, if one does. */
  ruling?: string;
}

/** What a game master needs of a game that settles a scene. */
export interface SceneRules<T extends Shape = Shape> {
  /**
   * The things that a game master may write a text for, such as `{ id: 'first', label: 'At 5 moves' }`.
   * `open` is given when one has just been reached, for labels that depend on what has happened.
   */
  beats(options: T['open']['options'], open?: T['open']): { id: string; label: string }[];
  /** The ids of the beats that have come to pass. The list only grows. */
  reached(open: T['open']): string[];
  /** The beats that a resignation brings, where it decides the result in place of the rules. Without this, none. */
  conceded?(winners: readonly Seat[]): string[];
  /** Present if a friend can help. */
  help?: SceneHelp;
  /** Every value of `Game.ending`, best for the players first. */
  endings: readonly string[];
  /** What the game master may rule now, each given as a `ruling` input: `help`, say, or `accept`. */
  rulings(state: State<T>): Ruling[];
}

export interface ScenePart<T extends Shape = Shape> {
  /** Present if a game master can use the game to settle a scene. */
  scene?: SceneRules<T>;
}
