import type { Move, Open } from '../../engine/contract/index.ts';
import type { Seat } from '../../engine/seats.ts';
import { type CardSet, cardsIn, emptySet, JOKER_VALUE, suitCount } from '../../kit/cards/card-set.ts';
import type { Card } from '../../kit/cards/cards.ts';

export const PLAYER = 0;
export const CPU = 1;
export const HAND_SIZE = 5;
export const STILL_OPEN = -1;

export interface ChaseOptions {
  jokers: 'wild' | 'out';
  help: boolean;
  close: number;
  closeWithHelp: number;
}

export interface ChaseOpen extends Open<ChaseOptions> {
  turn: Seat;
  starter: Seat;
  helped: boolean;
  // These four are by seat.
  halves: number[];
  handSizes: number[];
  /** The cards in a hand that were passed to it, and so are no secret. */
  known: CardSet[];
  laidCards: number[];
  // These two are by value.
  owners: Seat[];
  /** The move that laid it, or 0. */
  sets: Move[];
  valuesLeft: number;
  /** The cards that have been laid or have left the game. */
  gone: CardSet;
  turns: number;
}

export type ChaseEvent =
  | { type: 'start'; seat: Seat }
  | { type: 'hand'; seat: Seat; cards: Card[] }
  /** The other seat is told null for the card. */
  | { type: 'draw'; seat: Seat; card: Card | null; extra: boolean }
  | { type: 'lay'; seat: Seat; value: number; cards: Card[] }
  | { type: 'pass'; seat: Seat; card: Card }
  | { type: 'empty-hand'; seat: Seat }
  | { type: 'halves-empty' }
  | { type: 'dead'; seat: Seat; cards: Card[]; reveals: true }
  | { type: 'help'; close: number };

export interface Chase {
  open: ChaseOpen;
  own: { hand: CardSet };
  /** Both halves: which card is in which is settled when it is drawn. */
  vault: { unseen: Card[] };
  event: ChaseEvent;
  memory: null;
}

// A move below LAY passes that card. One that lays a set holds its value, its suits and its jokers as bits.
export const LAY = 1 << 10;
export const layMove = (value: number, suits: number, jokers: number): Move =>
  LAY | (value << 6) | (jokers << 4) | suits;
export const valueLaid = (move: Move): number => (move >> 6) & 15;
export const suitsLaid = (move: Move): number => move & 15;
export const jokersLaid = (move: Move): number => (move >> 4) & 3;
export const sizeLaid = (move: Move): number => suitCount(suitsLaid(move)) + suitCount(jokersLaid(move));

export function cardsLaid(move: Move): Card[] {
  return cardsIn(emptySet().with(valueLaid(move), suitsLaid(move)).with(JOKER_VALUE, jokersLaid(move)));
}

export const halvesAreEmpty = (open: ChaseOpen): boolean => open.halves[PLAYER] + open.halves[CPU] === 0;
export const isDead = (open: ChaseOpen, value: number): boolean =>
  value !== JOKER_VALUE && open.owners[value] !== STILL_OPEN;
export const margin = ({ laidCards }: ChaseOpen): number => Math.abs(laidCards[PLAYER] - laidCards[CPU]);
/** Help never narrows it. */
export const closeMargin = ({ helped, options }: ChaseOpen): number =>
  Math.max(options.close, helped ? options.closeWithHelp : 0);

/** Of a finished game. One side alone lays the aces, so they settle every tie. */
export function winner({ laidCards, owners }: ChaseOpen): Seat {
  if (laidCards[PLAYER] === laidCards[CPU]) return owners[owners.length - 1];
  return laidCards[PLAYER] > laidCards[CPU] ? PLAYER : CPU;
}

export const WHAT_A_SET_IS = 'A set is three or four cards of one value, and at least two of them are not jokers.';
