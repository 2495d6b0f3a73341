import type { Shape, View } from './state.ts';

/** The players' names, by seat. */
export type Names = readonly string[];

export interface Outcome {
  /** Who won: "Ada wins". */
  headline: string;
  /** Why, in a sentence or two. */
  detail: string;
}

/** What happened, in words for people. */
export interface NarrationPart<T extends Shape = Shape> {
  /** One line for the log and the screen reader, or nothing. */
  describe(event: T['event'], names: Names): string | undefined;
  /** A hint's moves in words, where their texts would mean little to a player. */
  describeMoves?(moves: readonly string[], view: View<T>): string | undefined;
  /** Milliseconds that people need to follow an event. Bots wait that long, and so does the next picture. */
  pace?(event: T['event']): number;
  outcome(open: T['open'], names: Names): Outcome;
}
