import type { Chance } from '../../../engine/chance.ts';
import type { Move, Tell, View } from '../../../engine/contract/index.ts';
import { allBut, EVERYONE, nextSeat, only, type Seat } from '../../../engine/seats.ts';
import { endGame, newOpen, passTurn } from '../../../engine/turns.ts';
import { counted } from '../../../engine/words.ts';
import {
  addAll,
  addCard,
  cardsIn,
  emptySet,
  holds,
  removeCard,
  setOf,
  writeCards,
} from '../../../kit/cards/card-set.ts';
import { type Card, cardName, newDeck } from '../../../kit/cards/cards.ts';
import {
  BLACK,
  colourOf,
  DRAW,
  END,
  KEPT,
  OUT,
  RED,
  type RedBlack,
  type RedBlackOpen,
  type RedBlackOptions,
  type RedBlackState,
  type Stop,
  TAKE,
} from '../state.ts';
import { bestScore } from './grouping.ts';

const BY_COLOUR = [BLACK, RED].map((colour) => newDeck(false).filter((card) => colourOf(card) === colour));

export const handSize = (open: RedBlackOpen, seat: Seat): number => open.colours[seat][BLACK] + open.colours[seat][RED];
export const pileSize = (open: RedBlackOpen): number => open.pile[BLACK] + open.pile[RED];
export const roundsDone = (open: RedBlackOpen): number => Math.floor(open.turnsDone / open.seats);
export const mayGoOut = (open: RedBlackOpen): boolean => roundsDone(open) >= open.options.minRounds;

export function start(seats: number, options: RedBlackOptions, chance: Chance, tell?: Tell<RedBlack>): RedBlackState {
  const turn = options.minRounds > 0 ? chance.below(seats) : 0;
  const open = newOpen<RedBlackOpen>(seats, options, {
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
  });
  passTurn(open, turn);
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
  for (const { hand } of hands) addAll(seen, hand);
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
  endGame(open);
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
  passTurn(open, open.turn);
}

export function play(state: RedBlackState, seat: Seat, move: Move, chance: Chance, tell?: Tell<RedBlack>): void {
  if (move === DRAW) draw(state, seat, chance, tell);
  else if (move === TAKE) take(state, seat, tell);
  else if (move === END) endTurn(state, seat, tell);
  else if (move === OUT) showHands(state, seat, 'out', tell);
  else discard(state, seat, move, tell);
}

export function refusal({ open, own, seat }: View<RedBlack>, move: Move): string | undefined {
  const { step } = open;
  if (step === 'choosing' && roundsDone(open) === 0)
    return move === DRAW ? undefined : 'On your first turn you must draw.';
  if (move === END || move === OUT) {
    if (step === 'choosing') return 'First draw, discard or take the top discard.';
    if (move === END || mayGoOut(open)) return undefined;
    return `Nobody goes out before the end of ${counted(open.options.minRounds, 'round')}.`;
  }
  if (step === 'done' || (step === 'discarding' && move >= DRAW)) {
    return 'A turn is one draw, one take, or discards. End your turn now.';
  }
  if (move === TAKE) return open.discards.length > 0 ? undefined : 'There is no discard to take.';
  if (move === DRAW) return undefined;
  if (!holds(own.hand, move)) return `The ${cardName(move)} is not in your hand.`;
  return step === 'discarding' && handSize(open, seat) <= KEPT
    ? `To discard more than one card, you must keep at least ${KEPT}.`
    : undefined;
}
