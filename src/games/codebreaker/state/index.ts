import type { Open } from '../../../engine/contract/index.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { Card } from '../../../kit/cards/cards.ts';

export const MOST_REFUSALS = 5;

export interface CodebreakerOptions {
  seconds: number;
}

export interface Contestant {
  rack: Card[];
  /** The word handed in. Empty until then, and after a pass. */
  word: string;
  /** The words that were not in the list. */
  refused: string[];
}

export interface ShownWord {
  rack: Card[];
  word: string;
  /** The rack's longest inoffensive words. */
  longest: string[];
}

export interface CodebreakerOpen extends Open<CodebreakerOptions> {
  /** A lone player's rack, which everybody watches. */
  watched: Card[] | null;
  /** By seat, once the words are shown. */
  answers: ShownWord[];
}

export type CodebreakerEvent =
  | { type: 'deal'; seat: Seat; rack: Card[] }
  | { type: 'refused'; seat: Seat; word: string; triesLeft: number }
  | { type: 'accepted'; seat: Seat; word: string }
  /** It does not say whether a word or a pass went in. */
  | { type: 'done'; seat: Seat }
  | { type: 'timeout' }
  | { type: 'show'; answers: ShownWord[]; reveals: true };

export interface Codebreaker {
  open: CodebreakerOpen;
  own: Contestant;
  vault: null;
  event: CodebreakerEvent;
  memory: null;
}
