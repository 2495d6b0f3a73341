import type { Move, Open } from '../../../engine/contract/index.ts';
import type { Seat } from '../../../engine/seats.ts';
import { type Card, isJoker } from '../../../kit/cards/cards.ts';
import type { ConsequenceEvent, MoveCount, ThresholdOptions } from '../../../kit/scenes/consequences.ts';
import { SPOTS, type Spot } from './spots.ts';

export const MOVE_LIMIT = 200;
export const PAIRS = SPOTS / 2;
export const NO_CARD = -1;

// The moves below `SPOTS` turn the card at that spot.
export const GIVE_UP: Move = SPOTS;
export const AGREE: Move = SPOTS + 1;
export const PLAY_ON: Move = SPOTS + 2;

export type SearchResult = 'cleared' | 'gave up' | 'out of moves';

export interface SearchOpen extends Open<ThresholdOptions>, MoveCount {
  readonly options: ThresholdOptions;
  turn: Seat;
  /** By spot: the card that was matched there and put aside, or `NO_CARD` while one lies there. */
  found: Card[];
  /** By seat. */
  pairs: number[];
  pairsLeft: number;
  /** The first card of this move, while it lies face up, or else `NO_CARD`. */
  upCard: Card;
  upSpot: Spot;
  /** Giving up needs everybody's word, and may be asked once a turn. */
  givingUp: 'unasked' | 'asking' | 'refused';
  result: SearchResult | null;
}

export type SearchEvent =
  /** The one or two cards that are now face up, the newest last. */
  | { type: 'turn'; seat: Seat; spots: Spot[]; cards: Card[]; fleeting: true }
  | { type: 'match'; seat: Seat; spots: Spot[]; cards: Card[]; pairsLeft: number }
  | { type: 'miss'; seat: Seat; move: number }
  | { type: 'ask' | 'agree' | 'play on'; seat: Seat }
  | { type: 'end'; result: SearchResult }
  | ConsequenceEvent;

export interface SearchMemory {
  /** By spot: the card seen there or `NO_CARD`, when it was last seen, and how often. */
  cards: Card[];
  seenAt: number[];
  sightings: number[];
  /** The number of cards turned so far. */
  now: number;
}

export interface Search {
  open: SearchOpen;
  own: null;
  /** A spot's card is drawn from the bag when it is first turned. */
  vault: { cards: Card[]; bag: Card[] };
  event: SearchEvent;
  memory: SearchMemory;
}

/** The card of the same value and colour, or the other joker. */
export const partnerOf = (card: Card): Card => card ^ (isJoker(card) ? 1 : 3);

const EMPTY_TABLE: readonly Card[] = Array.from({ length: SPOTS }, () => NO_CARD);
export const noCards = (): Card[] => EMPTY_TABLE.slice();
