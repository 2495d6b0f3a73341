import type { Seat } from '../seats.ts';
import type { Shape, State } from './state.ts';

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

export interface ScenePart<T extends Shape = Shape> {
  /** Present if a game master can use the game to settle a scene. */
  scene?: SceneRules<T>;
}
