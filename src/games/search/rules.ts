import type { Chance } from '../../engine/chance.ts';
import type { HostInput, Move, Open, State, Tell, View } from '../../engine/contract/index.ts';
import { EVERYONE, NOBODY, nextSeat, only, type Seat } from '../../engine/seats.ts';
import { type Card, isJoker, newDeck } from '../../kit/cards/cards.ts';
import {
  type ConsequenceEvent,
  countMove,
  type MoveCount,
  type ThresholdOptions,
} from '../../kit/scenes/consequences.ts';
import { SPOTS, type Spot, spotName } from './spots.ts';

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

export function start(seats: number, options: ThresholdOptions): State<Search> {
  const open: SearchOpen = {
    options,
    seats,
    mode: 'turn',
    acting: only(0),
    timer: 0,
    turn: 0,
    found: noCards(),
    pairs: new Array(seats).fill(0),
    pairsLeft: PAIRS,
    upCard: NO_CARD,
    upSpot: -1,
    givingUp: 'unasked',
    moves: 0,
    helped: options.help,
    taken: 0,
    result: null,
  };
  return { open, own: new Array(seats).fill(null), vault: { cards: noCards(), bag: newDeck(true) } };
}

export const isFaceDown = (open: SearchOpen, spot: Spot): boolean =>
  open.found[spot] === NO_CARD && spot !== open.upSpot;

export function moves(open: SearchOpen, _own: null, _seat: Seat, out: Int32Array): number {
  let count = 0;
  if (open.givingUp === 'asking') {
    out[count++] = AGREE;
    out[count++] = PLAY_ON;
    return count;
  }
  for (let spot = 0; spot < SPOTS; spot++) if (isFaceDown(open, spot)) out[count++] = spot;
  if (open.upCard === NO_CARD && open.givingUp === 'unasked') out[count++] = GIVE_UP;
  return count;
}

export function refusal({ open }: View<Search>, move: Move): string | undefined {
  if (open.givingUp === 'asking') return move > GIVE_UP ? undefined : 'First agree to give up, or play on.';
  if (move > GIVE_UP) return 'Nobody has asked to give up.';
  if (move === GIVE_UP) {
    if (open.upCard !== NO_CARD) return 'Turn your second card first.';
    return open.givingUp === 'refused' ? 'The group wants to play on.' : undefined;
  }
  if (move === open.upSpot) return `${spotName(move)} is face up already.`;
  return isFaceDown(open, move) ? undefined : `The card at ${spotName(move)} has been put aside.`;
}

function finish(open: SearchOpen, result: SearchResult, tell?: Tell<Search>): void {
  open.result = result;
  open.mode = 'over';
  open.acting = NOBODY;
  tell?.(EVERYONE, { type: 'end', result });
}

function turnSecond(open: SearchOpen, seat: Seat, spot: Spot, card: Card, tell?: Tell<Search>): void {
  const { upCard, upSpot } = open;
  tell?.(EVERYONE, { type: 'turn', seat, spots: [upSpot, spot], cards: [upCard, card], fleeting: true });
  if (card === partnerOf(upCard)) {
    open.found[upSpot] = upCard;
    open.found[spot] = card;
    open.pairs[seat]++;
    const pairsLeft = --open.pairsLeft;
    tell?.(EVERYONE, { type: 'match', seat, spots: [upSpot, spot], cards: [upCard, card], pairsLeft });
  } else {
    tell?.(EVERYONE, { type: 'miss', seat, move: open.moves + 1 });
  }
  open.upCard = NO_CARD;
  open.upSpot = -1;
  open.givingUp = 'unasked';
  open.turn = nextSeat(seat, open.seats);
  open.acting = only(open.turn);
  countMove(open, tell);
  if (open.pairsLeft === 0) finish(open, 'cleared', tell);
  else if (open.moves === MOVE_LIMIT) finish(open, 'out of moves', tell);
}

/** The question goes round the table, and one voice is enough to play on. */
function vote(open: SearchOpen, seat: Seat, move: Move, tell?: Tell<Search>): void {
  if (open.seats > 1) tell?.(EVERYONE, { type: move === GIVE_UP ? 'ask' : move === AGREE ? 'agree' : 'play on', seat });
  const next = nextSeat(seat, open.seats);
  open.givingUp = move === PLAY_ON ? 'refused' : 'asking';
  open.acting = only(move === PLAY_ON ? open.turn : next);
  if (move !== PLAY_ON && next === open.turn) finish(open, 'gave up', tell);
}

export function play(
  { open, vault }: State<Search>,
  seat: Seat,
  move: Move,
  chance: Chance,
  tell?: Tell<Search>,
): void {
  if (move >= SPOTS) {
    vote(open, seat, move, tell);
    return;
  }
  if (vault.cards[move] === NO_CARD) vault.cards[move] = chance.draw(vault.bag, EVERYONE);
  const card = vault.cards[move];
  if (open.upCard !== NO_CARD) {
    turnSecond(open, seat, move, card, tell);
  } else {
    open.upCard = card;
    open.upSpot = move;
    tell?.(EVERYONE, { type: 'turn', seat, spots: [move], cards: [card], fleeting: true });
  }
}

/** The one ruling is help. */
export function input({ open }: State<Search>, _given: HostInput, _chance: Chance, tell?: Tell<Search>): void {
  open.helped = true;
  tell?.(EVERYONE, { type: 'help' });
}
