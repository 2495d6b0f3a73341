import type { Seat } from '../seats.ts';
import type { Shape, State } from './state.ts';

export interface Measure<T extends Shape = Shape> {
  name: string;
  about: string;
  /** A `share` is from 0 to 1, and is shown and aimed at as a percentage. Any other measure is a plain `number`. */
  unit?: 'number' | 'share';
  /** Of a finished game. `NaN` leaves this game out of the measure. */
  of(state: State<T>): number;
}

export interface PieceUse {
  seat: Seat;
  piece: string;
  how: 'drew' | 'played';
}

/** With no choices, the answer is free text. */
export interface PlaytestQuestion {
  ask: string;
  choices?: readonly string[];
}

/** What the lab measures. */
export interface LabPart<T extends Shape = Shape> {
  measures: readonly Measure<T>[];
  /** How a finished game ended, as one of a few fixed phrases. */
  ending(open: T['open']): string;
  /** The running score, higher being better. It may look at secrets: only the lab and finished games use it. */
  score?(state: State<T>, seat: Seat): number;
  /** For a game that is a ladder of separate contests, so that the graph of chances can follow the one in hand. */
  contests?: {
    /** What one is called: "battle". */
    name: string;
    /** Each finished contest's payoffs by seat, in order. Nothing where these options make no ladder. */
    finished(open: T['open']): number[][] | undefined;
  };
  /** The cards or pieces that an event shows being drawn or played, for the lab's trials of cards. */
  pieces?(event: T['event']): PieceUse[];
  /** What the players of a designer's own game are asked at its end, in place of the usual three questions. */
  questions?: readonly PlaytestQuestion[];
}
