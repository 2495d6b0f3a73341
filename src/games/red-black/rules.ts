import type { Chance } from '../../engine/chance.ts';
import type { Move, Open, State, Tell, View } from '../../engine/contract/index.ts';
import { allBut, EVERYONE, NOBODY, nextSeat, only, type Seat } from '../../engine/seats.ts';
import {
  addCard,
  type CardSet,
  cardsIn,
  emptySet,
  holds,
  removeCard,
  setOf,
  writeCards,
} from '../../kit/cards/card-set.ts';
import { type Card, isRed, newDeck } from '../../kit/cards/cards.ts';
import { bestScore, type GroupingOptions } from './grouping.ts';

// A move below 52 discards that card.
export const DRAW = 52;
export const TAKE = 53;
export const END = 54;
export const OUT = 55;

/** A second discard may not leave fewer cards than this. */
export const KEPT = 7;
export const BLACK = 0;
export const RED = 1;
export const colourOf = (card: Card): number => (isRed(card) ? RED : BLACK);

export interface RedBlackOptions extends GroupingOptions {
  minRounds: number;
  maxRounds: number;
}

export type Stop = 'out' | 'pile' | 'rounds';

export interface RedBlackOpen extends Open<RedBlackOptions> {
  turn: Seat;
  /** What the turn has been used for so far. */
  step: 'choosing' | 'discarding' | 'done';
  turnsDone: number;
  /** The draw pile's cards, by colour. */
  pile: number[];
  discards: Card[];
  /** For each seat, how many cards it holds of each colour. */
  colours: number[][];
  /** For each seat, the cards that all know it holds: those taken from the discards and, at the end, the rest. */
  known: CardSet[];
  longestDraw: number;
  stop: Stop | null;
  /** Empty until the end. */
  scores: number[];
}

export type RedBlackEvent =
  | { type: 'start'; seat: Seat }
  /** Other seats are told the colours, and null for the cards. */
  | { type: 'draw'; seat: Seat; colours: number[]; cards: Card[] | null }
  | { type: 'discard'; seat: Seat; card: Card }
  | { type: 'take'; seat: Seat; card: Card }
  | { type: 'end'; seat: Seat }
  | { type: 'showdown'; seat: Seat; stop: Stop; hands: Card[][]; scores: number[]; reveals: true };

export interface RedBlack {
  open: RedBlackOpen;
  own: { hand: CardSet };
  /** The draw pile, by colour. */
  vault: { unseen: Card[][] };
  event: RedBlackEvent;
  memory: null;
}

type RedBlackState = State<RedBlack>;

const BY_COLOUR = [BLACK, RED].map((colour) => newDeck(false).filter((card) => colourOf(card) === colour));

export const handSize = (open: RedBlackOpen, seat: Seat): number => open.colours[seat][BLACK] + open.colours[seat][RED];
export const pileSize = (open: RedBlackOpen): number => open.pile[BLACK] + open.pile[RED];
export const roundsDone = (open: RedBlackOpen): number => Math.floor(open.turnsDone / open.seats);
export const mayGoOut = (open: RedBlackOpen): boolean => roundsDone(open) >= open.options.minRounds;

export function start(seats: number, options: RedBlackOptions, chance: Chance, tell?: Tell<RedBlack>): RedBlackState {
  const turn = options.minRounds > 0 ? chance.below(seats) : 0;
  const open: RedBlackOpen = {
    options,
    seats,
    mode: 'turn',
    acting: only(turn),
    timer: 0,
    turn,
    step: 'choosing',
    turnsDone: 0,
    pile: [26, 26],
    discards: [],
    colours: [],
    known: [],
    longestDraw: 0,
    stop: null,
    scores: [],
  };
  const own: RedBlack['own'][] = [];
  for (let seat = 0; seat < seats; seat++) {
    open.colours.push([0, 0]);
    open.known.push(emptySet());
    own.push({ hand: emptySet() });
  }
  tell?.(EVERYONE, { type: 'start', seat: turn });
  return { open, own, vault: { unseen: [BY_COLOUR[BLACK].slice(), BY_COLOUR[RED].slice()] } };
}

export function imagine({ open, own, seat }: View<RedBlack>, _memory: null, chance: Chance): RedBlackState {
  const hands = open.known.map((known, holder) => ({ hand: (holder === seat ? own.hand : known).slice() }));
  const seen = setOf(open.discards);
  for (const { hand } of hands) for (let value = 0; value < hand.length; value++) seen[value] |= hand[value];
  const unseen = BY_COLOUR.map((cards) => cards.filter((card) => !holds(seen, card)));
  for (let holder = 0; holder < open.seats; holder++) {
    if (holder === seat) continue;
    const { hand } = hands[holder];
    const missing = open.colours[holder].slice();
    for (const card of cardsIn(hand)) missing[colourOf(card)]--;
    for (let colour = BLACK; colour <= RED; colour++) {
      for (; missing[colour] > 0; missing[colour]--) addCard(hand, chance.draw(unseen[colour], only(holder)));
    }
  }
  const copy = {
    ...open,
    pile: open.pile.slice(),
    discards: open.discards.slice(),
    colours: open.colours.map((counts) => counts.slice()),
    known: open.known.map((known) => known.slice()),
    scores: open.scores.slice(),
  };
  return { open: copy, own: hands, vault: { unseen } };
}

export function moves(open: RedBlackOpen, { hand }: RedBlack['own'], seat: Seat, out: Int32Array): number {
  let count = 0;
  if (open.step === 'choosing') {
    out[count++] = DRAW;
    if (roundsDone(open) === 0) return count;
    if (open.discards.length > 0) out[count++] = TAKE;
    return writeCards(hand, out, count);
  }
  out[count++] = END;
  if (mayGoOut(open)) out[count++] = OUT;
  return open.step === 'discarding' && handSize(open, seat) > KEPT ? writeCards(hand, out, count) : count;
}

function showHands({ open, own }: RedBlackState, seat: Seat, stop: Stop, tell?: Tell<RedBlack>): void {
  for (let holder = 0; holder < open.seats; holder++) {
    open.known[holder] = own[holder].hand.slice();
    open.scores.push(bestScore(own[holder].hand, open.options));
  }
  open.stop = stop;
  open.mode = 'over';
  open.acting = NOBODY;
  tell?.(EVERYONE, {
    type: 'showdown',
    seat,
    stop,
    hands: open.known.map(cardsIn),
    scores: [...open.scores],
    reveals: true,
  });
}

function draw(state: RedBlackState, seat: Seat, chance: Chance, tell?: Tell<RedBlack>): void {
  const { open, own, vault } = state;
  const cards: Card[] | undefined = tell && [];
  let drawn = 0;
  let colour = BLACK;
  let changed = false;
  while (!changed && pileSize(open) > 0) {
    // The colour is everybody's to know, and so is settled apart from the card.
    const next = chance.below(pileSize(open)) < open.pile[RED] ? RED : BLACK;
    const card = chance.draw(vault.unseen[next], only(seat));
    changed = drawn > 0 && next !== colour;
    colour = next;
    drawn++;
    open.pile[colour]--;
    open.colours[seat][colour]++;
    addCard(own[seat].hand, card);
    cards?.push(card);
  }
  open.longestDraw = Math.max(open.longestDraw, drawn);
  if (cards) {
    tell?.(only(seat), { type: 'draw', seat, colours: cards.map(colourOf), cards });
    tell?.(allBut(seat), { type: 'draw', seat, colours: cards.map(colourOf), cards: null });
  }
  open.step = 'done';
  if (pileSize(open) === 0) showHands(state, seat, 'pile', tell);
}

function take({ open, own }: RedBlackState, seat: Seat, tell?: Tell<RedBlack>): void {
  const card = open.discards.pop() as Card;
  addCard(own[seat].hand, card);
  addCard(open.known[seat], card);
  open.colours[seat][colourOf(card)]++;
  open.step = 'done';
  tell?.(EVERYONE, { type: 'take', seat, card });
}

function discard({ open, own }: RedBlackState, seat: Seat, card: Card, tell?: Tell<RedBlack>): void {
  removeCard(own[seat].hand, card);
  removeCard(open.known[seat], card);
  open.colours[seat][colourOf(card)]--;
  open.discards.push(card);
  open.step = 'discarding';
  tell?.(EVERYONE, { type: 'discard', seat, card });
}

function endTurn(state: RedBlackState, seat: Seat, tell?: Tell<RedBlack>): void {
  const { open } = state;
  tell?.(EVERYONE, { type: 'end', seat });
  if (open.turnsDone + 1 === open.options.maxRounds * open.seats) {
    showHands(state, seat, 'rounds', tell);
    return;
  }
  open.turnsDone++;
  open.step = 'choosing';
  open.turn = nextSeat(seat, open.seats);
  open.acting = only(open.turn);
}

export function play(state: RedBlackState, seat: Seat, move: Move, chance: Chance, tell?: Tell<RedBlack>): void {
  if (move === DRAW) draw(state, seat, chance, tell);
  else if (move === TAKE) take(state, seat, tell);
  else if (move === END) endTurn(state, seat, tell);
  else if (move === OUT) showHands(state, seat, 'out', tell);
  else discard(state, seat, move, tell);
}
