// The state and the events of a game made by `defineGame`. Scripts read `piles`, `turn`, `turns`, `data`, `scores` and `hands`.
import type { GameEvent, Open } from '../../engine/contract/index.ts';
import type { Options } from '../../engine/options.ts';
import type { Audience, Seat } from '../../engine/seats.ts';
import type { Contents, Piece } from '../grids/board.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import type { Scalar } from './design/things.ts';

export type Secret = Scalar | readonly number[];

/** What everybody knows of a secret that is set. */
export interface KnownSecret {
  /** How many dice it is, or 0. */
  dice: number;
  seenBy: Audience;
  /** Null until everybody has seen it. */
  value: Secret | null;
  /** The numbers of the values that it can still be, or null for all. */
  among: readonly number[] | null;
}

/** Some seats are looking at the top cards of a pile. `cards` is null unless everybody is. */
export interface Look {
  pile: number;
  by: Audience;
  count: number;
  cards: readonly number[] | null;
}

/** A choice as plain data: a card's, pile's or cell's number, a seat, a value, or several cards' numbers. */
export type Pick = Scalar | readonly number[];

export interface Result {
  payoffs: number[];
  ending: string | null;
  /** Each seat's team, in a game with teams. */
  teams: string[] | null;
}

/** Lists marked `readonly` are replaced and never changed, so that states can share them. */
export interface SimpleOpen extends Open<Options> {
  /** Every pile from bottom to top, with -1 for each card that not everybody knows. */
  piles: number[][];
  turn: Seat;
  turns: number;
  data: unknown;
  /** Null until the game is over. */
  scores: number[] | null;
  result: Result | null;
  counters: Scalar[];
  cells: Contents[];
  secrets: (KnownSecret | null)[];
  looks: readonly Look[];
  /** The seats that have dropped out. */
  out: Audience;
  round: number;
  /** The flow's present instruction, the one that follows if not the next, and its loops' counts. */
  step: number;
  jump: number;
  loops: number[];
  /** The replies that are owed before the flow goes on. */
  asks: readonly { seat: Seat; actions: readonly number[] }[];
  /** The seats that were asked to choose at once. */
  choosing: Audience;
}

export interface SimpleOwn {
  /** This seat's hands, by pile. Other piles are empty here. */
  hands: number[][];
  secrets: (Secret | null)[];
  looks: readonly { pile: number; cards: readonly number[] }[];
  /** What it has chosen, while others still choose. */
  chosen: { action: number; picks: readonly Pick[] } | null;
}

export interface SimpleVault {
  /** The face-down piles' cards. One that nobody has looked at is `~pool`, and is drawn from that pool when somebody does. */
  faceDown: number[][];
  /** For each shuffle, its cards that are still to be drawn. */
  pools: number[][];
  secrets: (Secret | null)[];
  hasLooks: boolean;
}

export interface MoveEvent {
  type: 'move';
  seat: Seat;
  /** Empty for a secret action of another seat. */
  name: string;
  /** The first choice, or null if it is hidden or there is none. */
  choice: string | null;
  isCard: boolean;
  /** Of a declared action: every choice in words. */
  choices?: string[];
  /** Of a declared action: the cards that it names and that this audience sees. */
  cards?: string[];
}

export interface CardsEvent {
  type: 'cards';
  from: number;
  to: number;
  /** In the order that they moved. A hidden card's name is null. */
  names: (string | null)[];
  /** The place in a face-down pile that the card left, if not the top. */
  at?: number;
  under?: true;
  /** They were looked for in a face-down pile, which is shuffled. */
  searched?: true;
  /** They are among so many cards that the hand held first, and not those that came at the same moment. */
  held?: number;
  /** It needs no line in the log, as when the action's own line has said it. */
  quiet?: true;
}

/** Cards are named in events, so that a log or a report needs no deck. */
export type SimpleEvent = GameEvent &
  (
    | MoveEvent
    | CardsEvent
    | { type: 'decks'; copies: number[] }
    | { type: 'shuffle'; pile: number }
    | { type: 'pass'; from: number[]; to: number[] }
    /** The top cards of a pile, from the lowest. */
    | { type: 'look'; pile: number; by: Seat[] | null; names: (string | null)[] }
    | { type: 'holds'; pile: number; names: string[]; holds: boolean }
    | {
        type: 'secret';
        name: string;
        seat: Seat | null;
        how: 'set' | 'roll' | 'show';
        value: Secret | null;
        quiet?: true;
      }
    | { type: 'reveal'; what: string; value: Scalar | null | Scalar[] }
    /** Cells go by their numbers. Null is off the board. */
    | { type: 'piece'; piece: Piece; from: number | null; to: number | null }
    /** Null is the supply. */
    | { type: 'tokens'; name: string; count: number; from: Seat | null; to: Seat | null }
    | { type: 'roll'; seat: Seat; sides: number; value: number }
    | { type: 'say'; seat: Seat; text: string }
    | { type: 'chose'; seat: Seat }
    | { type: 'phase'; name: string }
    | { type: 'round'; round: number }
    | { type: 'out'; seat: Seat }
  );

export interface Simple {
  open: SimpleOpen;
  own: SimpleOwn;
  vault: SimpleVault;
  event: SimpleEvent;
  /** Without one, `imagine` goes by the view alone. `history` is a hash of the events seen, by which a solved game is looked up. */
  memory: (Knowledge & { history?: number }) | null;
}
