// A view with names in place of numbers: all that a board needs to draw it.
// Tables keep the bundle that they began with, so every field that the first release lacked is optional.

import type { AnyView, Game, Move, View } from '../../engine/contract/index.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Piece } from '../grids/board.ts';
import type { BoardSpec } from '../grids/shapes.ts';
import type { Visibility } from '../zones/piles.ts';
import type { ChoiceKind } from './design/action.ts';
import type { CardLook } from './design/look.ts';
import type { Card, PileSpec, Scalar } from './design/things.ts';
import type { Secret, Simple } from './shape.ts';

export interface ShownPile {
  id: number;
  name: string;
  seat: Seat | null;
  visibility: Visibility;
  /** Null for a card that shows its back. One that this seat is being shown has its face. */
  cards: (Card | null)[];
  layout?: PileSpec['layout'];
  /** The deck whose cards it holds. */
  deck?: string;
}

/** One choice of a move. Besides the first four fields, it has those of its kind. */
export interface ShownChoice {
  name: string;
  kind: ChoiceKind;
  /** The designer's question, if any. */
  prompt: string | null;
  /** `{1}` stands for the name of seat 1. */
  words: string;
  /** The pile that is chosen, or that the cards are in. */
  pile?: number;
  cards?: string[];
  seat?: Seat;
  /** By `ShownBoard.firstCell` and its place in `spec.cells`. */
  cell?: number;
  value?: Scalar;
}

export interface ShownMove {
  text: string;
  name: string;
  /** The name of the card that it is about. */
  card: string | null;
  /** Of a declared action, in the order that they are made. */
  choices?: ShownChoice[];
}

/** Of the table where `seat` is null. Tokens with no seat are their supply, where that is limited. */
export interface ShownCounter {
  name: string;
  seat: Seat | null;
  value: Scalar;
  token: { colour: string | null } | null;
}

/** Only secrets that are set are shown. A team's stands by each of its seats. */
export interface ShownSecret {
  name: string;
  seat: Seat | null;
  /** Null where this seat does not see it. */
  value: Secret | null;
  /** How many dice it is and their sides, or 0. */
  dice: number;
  sides: number;
}

export interface ShownBoard {
  name: string;
  spec: BoardSpec;
  firstCell: number;
  /** For each cell of the spec, from bottom to top. */
  pieces: Piece[][];
}

export interface Display {
  piles: ShownPile[];
  data: unknown;
  turn: Seat;
  /** Null for a score that depends on what this seat does not see, and in a game with no scores. */
  scores: (number | null)[];
  /** The seat's legal moves. */
  moves: ShownMove[];
  counters?: ShownCounter[];
  secrets?: ShownSecret[];
  boards?: ShownBoard[];
  phase?: string;
  /** 0 in a game with no rounds. */
  round?: number;
  /** The seats that have dropped out. */
  out?: Seat[];
  /** Each seat's team where this seat can tell it, in a game with teams. */
  teams?: (string | null)[] | null;
  /** What this seat has chosen, while others still choose. */
  chosen?: ShownMove | null;
}

export interface DesignedGame extends Game<Simple> {
  rulesText: string;
  hasCards: boolean;
  look?: CardLook;
  /** In the order of their places in a state. */
  secretNames?: readonly string[];
  display(view: AnyView<Simple>): Display;
  /** One legal move, as `display` gives it. */
  showMove?(move: Move, view: View<Simple>): ShownMove;
  /** Every deck's kinds of card under some options. */
  decks?(options: Simple['open']['options']): { name: string; cards: readonly Card[] }[];
}

export const isDesigned = (game: Game): game is DesignedGame => 'display' in game;
