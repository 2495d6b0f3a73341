import type { Options } from '../options.ts';
import type { Audience, Seat } from '../seats.ts';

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
  /** Tells of a move that only its audience may know in full, so the twin test tries another in its place. */
  secret?: true;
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
