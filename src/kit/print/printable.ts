// What a game gives the printer. Every drawing is SVG in millimetres, styled by attributes alone.
// An element with `data-ink` is colour that a low-ink print leaves out.
import type { JSX } from 'preact';

/** A poker card. */
export const CARD_WIDTH = 63;
export const CARD_HEIGHT = 88;

export interface PrintedDeck {
  name: string;
  cards: readonly { name: string; copies: number; face: JSX.Element }[];
  back: JSX.Element;
}

/** One drawing, such as a board. If it is larger than a sheet it is spread over several. */
export interface Poster {
  title: string;
  width: number;
  height: number;
  drawing: JSX.Element;
  /** Sheets meet at multiples of this, so that no square is cut in two. */
  square?: number;
}

/** Many drawings of one size, such as counters, packed for cutting out. */
export interface Cutouts {
  title: string;
  width: number;
  height: number;
  items: readonly JSX.Element[];
}

export interface Passage {
  title: string;
  paragraphs: readonly string[];
}

export interface Printable {
  decks?: readonly PrintedDeck[];
  posters?: readonly Poster[];
  cutouts?: readonly Cutouts[];
  /** What else the players must find: "Two dice." */
  needs?: string;
  /** In place of the rules page's sections, where those speak of the screen. */
  rules?: readonly Passage[];
}

export const times = <Item>(count: number, item: Item): Item[] => new Array(count).fill(item);

/** Light enough for dark text, and each with a letter or a name beside it wherever it is used. */
export const TINTS = ['#f2a596', '#a5cdf2', '#f6d878', '#a8dbb4', '#cdb4ec', '#f7b9d6', '#9fdcdc'];
