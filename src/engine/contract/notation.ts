import type { Move } from './rules.ts';
import type { Shape, View } from './state.ts';

/** Moves as texts, for records, scripts and boards. */
export interface NotationPart<T extends Shape = Shape> {
  /** A short text whose first word is the kind of move: `draw`, `play AS`. */
  write(move: Move, view: View<T>): string;
  /**
   * The move that a text names, legal or not, or undefined. The text comes trimmed, with single spaces, in any letter
   * case. It may throw `InputError`. Without it the engine compares the text with each legal move's.
   */
  read?(text: string, view: View<T>): Move | undefined;
}
