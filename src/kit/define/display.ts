import type { AnyView, Game } from '../../engine/contract/index.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Visibility } from '../zones/piles.ts';
import type { Card } from './design.ts';
import type { Simple } from './shape.ts';

export interface ShownPile {
  id: number;
  name: string;
  seat: Seat | null;
  visibility: Visibility;
  /** Null for a card that shows its back. */
  cards: (Card | null)[];
}

/** A view with names in place of numbers: all that a board needs to draw it. */
export interface Display {
  piles: ShownPile[];
  data: unknown;
  turn: Seat;
  /** Null for a score that depends on cards which this seat does not see. */
  scores: (number | null)[];
  /** The seat's legal moves. `card` is the name of the card that one is about. */
  moves: { text: string; name: string; card: string | null }[];
}

export interface DesignedGame extends Game<Simple> {
  rulesText: string;
  hasCards: boolean;
  display(view: AnyView<Simple>): Display;
}

export const isDesigned = (game: Game): game is DesignedGame => 'display' in game;
