import type { Chance } from '../../engine/chance.ts';
import type { HostInput, Move, State, Tell, View } from '../../engine/contract/index.ts';
import { EVERYONE, includes, nextSeat, only, type Seat, seatList } from '../../engine/seats.ts';
import { endGame, markDone, newOpen, passTurn, startRace } from '../../engine/turns.ts';
import { cardName } from '../../kit/cards/cards.ts';
import { moveAt, moveCard, moveMany, moveTop, sizeOf, stack, type WithPiles } from '../../kit/zones/piles.ts';
import {
  beats,
  decksOf,
  FROM_SIDE,
  FROM_STOCK,
  HAND_SIZE,
  HANDS,
  layoutFor,
  MANGO,
  type Mango,
  type MangoOpen,
  type MangoOptions,
  type MangoOwn,
  NO_SEAT,
  NO_SLAP,
  OUT_BONUS,
  RACE_MS,
  SIDE_NAMES,
  SIDES,
  SLAP,
  type Slap,
  type Source,
  STOCKS,
  TURNED,
  ties,
  worth,
  worthOfAll,
} from './state.ts';

type MangoState = State<Mango>;

const ownParts = (laid: WithPiles): MangoOwn[] => laid.own.map(({ hands }) => ({ hands, slap: NO_SLAP }));

export function start(seats: number, options: MangoOptions, chance: Chance, tell?: Tell<Mango>): MangoState {
  const decks = decksOf(options);
  const laid = layoutFor(seats).start(seats, decks);
  const open = newOpen<MangoOpen>(seats, options, {
    piles: laid.open.piles,
    turn: 0,
    out: NO_SEAT,
    points: laid.own.map(() => 0),
    turns: 0,
    ties: 0,
    biggest: 0,
  });
  const state = { open, own: ownParts(laid), vault: laid.vault };
  const half = Math.floor((decks[0].length - seats * HAND_SIZE) / 2);
  stack(state, SIDES[0], decks[0].length - half);
  stack(state, SIDES[1], half);
  for (let seat = 0; seat < seats; seat++) {
    moveMany(state, SIDES[0], HAND_SIZE, HANDS[seat], chance);
    tell?.(only(seat), { type: 'hand', seat, cards: [...state.own[seat].hands[HANDS[seat].id]] });
  }
  const card = moveTop(state, SIDES[0], MANGO, chance);
  tell?.(EVERYONE, { type: 'deal', card });
  return state;
}

export function imagine(view: View<Mango>, _memory: null, chance: Chance): MangoState {
  const { open } = view;
  const laid = layoutFor(open.seats).imagine(view, decksOf(open.options), chance);
  const own = ownParts(laid);
  for (let seat = 0; open.mode === 'race' && seat < open.seats; seat++) {
    if (!includes(open.acting, seat)) own[seat].slap = seat === view.seat ? view.own.slap : chance.below(2);
  }
  return { open: { ...open, piles: laid.open.piles, points: open.points.slice() }, own, vault: laid.vault };
}

export const sideCards = (open: MangoOpen): number => sizeOf(open, SIDES[0]) + sizeOf(open, SIDES[1]);
/** The Mango has just been taken, and its taker must start another. */
export const isStarting = (open: MangoOpen): boolean => sizeOf(open, MANGO) === 0;

export function moves(open: MangoOpen, own: MangoOwn, seat: Seat, out: Int32Array): number {
  let count = 0;
  if (open.mode === 'race') {
    out[count++] = SLAP;
    out[count++] = SLAP + 1;
    return count;
  }
  const hand = own.hands[HANDS[seat].id];
  for (; count < hand.length; count++) out[count] = hand[count];
  for (let side = 0; side < 2; side++) if (sizeOf(open, SIDES[side]) > 0) out[count++] = FROM_SIDE + side;
  if (!isStarting(open) && sizeOf(open, STOCKS[seat]) > 0) out[count++] = FROM_STOCK;
  return count;
}

function nextTurn(open: MangoOpen): void {
  open.turn = nextSeat(open.turn, open.seats);
  if (open.turn === open.out) open.turn = nextSeat(open.turn, open.seats);
  passTurn(open, open.turn);
}

function leaveMango(open: MangoOpen): void {
  if (open.out === NO_SEAT) nextTurn(open);
  else endGame(open);
}

function takeMango(state: MangoState, seat: Seat, chance: Chance, tell?: Tell<Mango>): void {
  const { open } = state;
  const turned = sizeOf(open, TURNED);
  for (let left = turned; left > 0; left--) moveAt(state, TURNED, 0, MANGO, chance);
  const cards = open.piles[MANGO.id];
  tell?.(EVERYONE, { type: 'take', seat, cards: [...cards], turned });
  open.points[seat] += worthOfAll(cards);
  open.biggest = Math.max(open.biggest, cards.length);
  moveMany(state, MANGO, cards.length, STOCKS[seat], chance);
  if (open.out === NO_SEAT) passTurn(open, seat);
  else endGame(open);
}

function halveSides(state: MangoState, chance: Chance, tell?: Tell<Mango>): void {
  const to = sizeOf(state.open, SIDES[0]) === 0 ? 0 : 1;
  const count = Math.floor(sideCards(state.open) / 2);
  if (sizeOf(state.open, SIDES[to]) > 0 || count === 0) return;
  moveMany(state, SIDES[1 - to], count, SIDES[to], chance);
  tell?.(EVERYONE, { type: 'halve', to, count });
}

function battle(state: MangoState, left: Seat, right: Seat, chance: Chance, tell?: Tell<Mango>): void {
  const { open } = state;
  while (sideCards(open) >= 2) {
    const leftCard = moveTop(state, SIDES[0], TURNED, chance);
    const rightCard = moveTop(state, SIDES[1], TURNED, chance);
    tell?.(EVERYONE, { type: 'battle', seats: [left, right], cards: [leftCard, rightCard] });
    halveSides(state, chance, tell);
    if (!ties(leftCard, rightCard)) {
      takeMango(state, beats(leftCard, rightCard) ? left : right, chance, tell);
      return;
    }
  }
  tell?.(EVERYONE, { type: 'stalemate', cards: [...open.piles[TURNED.id]] });
  // The Mango is laid on the turned cards, and the whole becomes the Mango.
  while (sizeOf(open, MANGO) > 0) moveAt(state, MANGO, 0, TURNED, chance);
  while (sizeOf(open, TURNED) > 0) moveAt(state, TURNED, 0, MANGO, chance);
  leaveMango(open);
}

function drawLots(state: MangoState, chance: Chance, tell?: Tell<Mango>): void {
  const { seats } = state.open;
  const left = chance.below(seats);
  const right = (left + 1 + chance.below(seats - 1)) % seats;
  tell?.(EVERYONE, {
    type: 'slaps',
    slaps: [left, right].map((seat) => ({ seat, ms: null })),
    holders: [left, right],
    reveals: true,
  });
  battle(state, left, right, chance, tell);
}

function settleTie(state: MangoState, chance: Chance, tell?: Tell<Mango>): void {
  const { open } = state;
  open.ties++;
  if (sideCards(open) < 2) {
    tell?.(EVERYONE, { type: 'no-race' });
    leaveMango(open);
  } else if (open.options.slaps === 'lots') {
    drawLots(state, chance, tell);
  } else {
    tell?.(EVERYONE, { type: 'race' });
    startRace(open, RACE_MS);
  }
}

function sourceOf(move: Move): Source {
  if (move < FROM_SIDE) return 'hand';
  return move === FROM_STOCK ? 'stock' : SIDE_NAMES[move - FROM_SIDE];
}

export function play(state: MangoState, seat: Seat, move: Move, chance: Chance, tell?: Tell<Mango>): void {
  const { open } = state;
  if (move >= SLAP) {
    state.own[seat].slap = move - SLAP;
    markDone(open, seat);
    return;
  }
  const mango = open.piles[MANGO.id];
  const on = mango.length === 0 ? null : mango[mango.length - 1];
  if (move < FROM_SIDE) moveCard(state, HANDS[seat], move, MANGO, chance);
  else moveTop(state, move === FROM_STOCK ? STOCKS[seat] : SIDES[move - FROM_SIDE], MANGO, chance);
  const card = mango[mango.length - 1];
  if (move === FROM_STOCK) open.points[seat] -= worth(card);
  tell?.(EVERYONE, { type: 'play', seat, card, from: sourceOf(move), on });
  halveSides(state, chance, tell);
  if (open.out === NO_SEAT && sizeOf(open, HANDS[seat]) === 0) {
    open.out = seat;
    open.points[seat] += OUT_BONUS;
    tell?.(EVERYONE, { type: 'out', seat });
  }
  if (on === null) {
    nextTurn(open);
    if (open.out !== NO_SEAT) tell?.(EVERYONE, { type: 'last-turn', seat: open.turn });
    return;
  }
  open.turns++;
  if (ties(card, on)) settleTie(state, chance, tell);
  else if (beats(card, on)) takeMango(state, seat, chance, tell);
  else leaveMango(open);
}

/** Those who slapped, quickest first. Equal times are ranked by lot, so that no seat is favoured. */
function rankSlaps(state: MangoState, times: readonly (number | null)[], chance: Chance): Slap[] {
  const ranked: { seat: Seat; ms: number }[] = [];
  for (const seat of seatList(state.open.seats)) {
    const ms = times[seat];
    if (ms === null || state.own[seat].slap === NO_SLAP) continue;
    const quicker = ranked.filter((slap) => slap.ms < ms).length;
    const equal = ranked.filter((slap) => slap.ms === ms).length;
    ranked.splice(quicker + (equal > 0 ? chance.below(equal + 1) : 0), 0, { seat, ms });
  }
  return ranked;
}

export function input(state: MangoState, given: HostInput, chance: Chance, tell?: Tell<Mango>): void {
  if (given.type !== 'race') return;
  const slaps = rankSlaps(state, given.times, chance);
  const holders = [NO_SEAT, NO_SEAT];
  if (slaps.length > 0) {
    // Wherever the second slap fell, it counts for the pile that is free.
    const side = state.own[slaps[0].seat].slap;
    holders[side] = slaps[0].seat;
    if (slaps.length > 1) holders[1 - side] = slaps[1].seat;
  }
  for (const own of state.own) own.slap = NO_SLAP;
  tell?.(EVERYONE, { type: 'slaps', slaps, holders, reveals: true });
  if (slaps.length === 0) leaveMango(state.open);
  else if (slaps.length === 1) takeMango(state, slaps[0].seat, chance, tell);
  else battle(state, holders[0], holders[1], chance, tell);
}

export function refusal(view: View<Mango>, move: Move): string | undefined {
  const { open, own, seat } = view;
  if (open.mode === 'race') return move >= SLAP ? undefined : 'The cards are equal: slap a side pile.';
  if (move >= SLAP) return 'You slap only when two cards are equal.';
  if (move < FROM_SIDE) {
    return own.hands[HANDS[seat].id].includes(move) ? undefined : `The ${cardName(move)} is not in your hand.`;
  }
  if (move < FROM_STOCK) {
    const side = move - FROM_SIDE;
    return sizeOf(open, SIDES[side]) > 0 ? undefined : `The ${SIDE_NAMES[side]} side pile is empty.`;
  }
  if (isStarting(open)) return 'A new Mango starts from your hand or a side pile, never from your stockpile.';
  return sizeOf(open, STOCKS[seat]) > 0 ? undefined : 'Your stockpile is empty.';
}
