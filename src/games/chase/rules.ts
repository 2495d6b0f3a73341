import type { Chance } from '../../engine/chance.ts';
import type { HostInput, Move, State, Tell, View } from '../../engine/contract/index.ts';
import { allBut, EVERYONE, only, type Seat } from '../../engine/seats.ts';
import { SmallSet } from '../../engine/small-set.ts';
import { endGame, newOpen, passTurn } from '../../engine/turns.ts';
import {
  addAll,
  addCard,
  addSuits,
  type CardSet,
  cardsIn,
  cardsOutside,
  emptySet,
  holds,
  JOKER_VALUE,
  removeCard,
  removeSuits,
  suitCount,
  VALUES,
  valuesName,
  writeCards,
} from '../../kit/cards/card-set.ts';
import { type Card, cardName, newDeck } from '../../kit/cards/cards.ts';
import {
  type Chase,
  type ChaseOpen,
  type ChaseOptions,
  cardsLaid,
  closeMargin,
  HAND_SIZE,
  halvesAreEmpty,
  isDead,
  jokersLaid,
  LAY,
  layMove,
  STILL_OPEN,
  sizeLaid,
  suitsLaid,
  valueLaid,
  WHAT_A_SET_IS,
} from './state.ts';

type ChaseState = State<Chase>;

const ALL_OPEN = Array.from({ length: VALUES }, () => STILL_OPEN);
const NO_SETS = ALL_OPEN.map(() => 0);

export const deckSize = (options: ChaseOptions): number => (options.jokers === 'wild' ? 54 : 52);

function takeFromHalf({ open, own, vault }: ChaseState, seat: Seat, chance: Chance): Card {
  const card = chance.draw(vault.unseen, only(seat));
  addCard(own[seat].hand, card);
  open.halves[seat]--;
  open.handSizes[seat]++;
  return card;
}

/** Cards leave a hand for good. */
function give({ open, own }: ChaseState, seat: Seat, value: number, suits: number): void {
  removeSuits(own[seat].hand, value, suits);
  removeSuits(open.known[seat], value, suits);
  addSuits(open.gone, value, suits);
  open.handSizes[seat] -= suitCount(suits);
}

function clearDeadCards(state: ChaseState, tell?: Tell<Chase>): void {
  const { open, own } = state;
  for (let seat = 0; seat < 2; seat++) {
    const { hand } = own[seat];
    if (tell) {
      const cards = cardsIn(hand.map((suits, value) => (isDead(open, value) ? suits : 0)));
      if (cards.length > 0) tell(EVERYONE, { type: 'dead', seat, cards, reveals: true });
    }
    for (let value = 0; value < VALUES; value++) {
      if (hand[value] !== 0 && isDead(open, value)) give(state, seat, value, hand[value]);
    }
  }
}

function draw(state: ChaseState, seat: Seat, extra: boolean, chance: Chance, tell?: Tell<Chase>): void {
  if (state.open.halves[seat] === 0) return;
  const card = takeFromHalf(state, seat, chance);
  tell?.(only(seat), { type: 'draw', seat, card, extra });
  tell?.(allBut(seat), { type: 'draw', seat, card: null, extra });
  if (halvesAreEmpty(state.open)) {
    tell?.(EVERYONE, { type: 'halves-empty' });
    clearDeadCards(state, tell);
  }
}

function beginTurn(state: ChaseState, seat: Seat, chance: Chance, tell?: Tell<Chase>): void {
  const { open } = state;
  open.turn = seat;
  passTurn(open, seat);
  open.turns++;
  draw(state, seat, false, chance, tell);
  skipEmptyHand(state, seat, chance, tell);
}

function skipEmptyHand(state: ChaseState, seat: Seat, chance: Chance, tell?: Tell<Chase>): void {
  if (state.open.handSizes[seat] > 0) return;
  tell?.(EVERYONE, { type: 'empty-hand', seat });
  beginTurn(state, 1 - seat, chance, tell);
}

export function start(seats: number, options: ChaseOptions, chance: Chance, tell?: Tell<Chase>): ChaseState {
  const half = deckSize(options) / 2;
  const starter = chance.below(2);
  const open = newOpen<ChaseOpen>(seats, options, {
    turn: starter,
    starter,
    helped: options.help,
    halves: [half, half],
    handSizes: [0, 0],
    known: [emptySet(), emptySet()],
    laidCards: [0, 0],
    owners: ALL_OPEN.slice(),
    sets: NO_SETS.slice(),
    valuesLeft: VALUES,
    gone: emptySet(),
    turns: 0,
  });
  const own = [{ hand: emptySet() }, { hand: emptySet() }];
  const state = { open, own, vault: { unseen: newDeck(options.jokers === 'wild') } };
  for (let seat = 0; seat < 2; seat++) {
    for (let dealt = 0; dealt < HAND_SIZE; dealt++) takeFromHalf(state, seat, chance);
    tell?.(only(seat), { type: 'hand', seat, cards: cardsIn(own[seat].hand) });
  }
  tell?.(EVERYONE, { type: 'start', seat: starter });
  beginTurn(state, starter, chance, tell);
  return state;
}

export function imagine({ open, own, seat }: View<Chase>, _memory: null, chance: Chance): ChaseState {
  const other = 1 - seat;
  const theirs = open.known[other].slice();
  const seen = theirs.slice();
  addAll(seen, own.hand);
  addAll(seen, open.gone);
  const unseen = cardsOutside(seen, deckSize(open.options));
  while (unseen.length > open.halves[0] + open.halves[1]) addCard(theirs, chance.draw(unseen, only(other)));
  const hands = [{ hand: own.hand.slice() }, { hand: theirs }];
  return {
    open: {
      ...open,
      halves: open.halves.slice(),
      handSizes: open.handSizes.slice(),
      known: [open.known[0].slice(), open.known[1].slice()],
      laidCards: open.laidCards.slice(),
      owners: open.owners.slice(),
      sets: open.sets.slice(),
      gone: open.gone.slice(),
    },
    own: seat === 0 ? hands : hands.reverse(),
    vault: { unseen },
  };
}

/** Three or four cards, of which at least two are natural. */
export function isSet(naturals: number, jokers: number): boolean {
  return naturals >= 2 && naturals + jokers >= 3 && naturals + jokers <= 4;
}

function listSets(open: ChaseOpen, hand: CardSet, out: Int32Array): number {
  const wild = hand[JOKER_VALUE];
  const leastNaturals = wild === 0 ? 3 : 2;
  let count = 0;
  for (let value = 0; value < VALUES; value++) {
    const held = hand[value];
    if (suitCount(held) < leastNaturals || isDead(open, value)) continue;
    for (let suits = held; suits !== 0; suits = SmallSet.nextSubset(suits, held)) {
      for (let jokers = 0; jokers <= wild; jokers++) {
        if (SmallSet.intersection(jokers, wild) === jokers && isSet(suitCount(suits), suitCount(jokers))) {
          out[count++] = layMove(value, suits, jokers);
        }
      }
    }
  }
  return count;
}

export function moves(open: ChaseOpen, { hand }: Chase['own'], _seat: Seat, out: Int32Array): number {
  const sets = listSets(open, hand, out);
  return sets > 0 && halvesAreEmpty(open) ? sets : writeCards(hand, out, sets);
}

function lay(state: ChaseState, seat: Seat, move: Move, chance: Chance, tell?: Tell<Chase>): void {
  const { open } = state;
  const value = valueLaid(move);
  tell?.(EVERYONE, { type: 'lay', seat, value, cards: cardsLaid(move) });
  give(state, seat, value, suitsLaid(move));
  give(state, seat, JOKER_VALUE, jokersLaid(move));
  open.owners[value] = seat;
  open.sets[value] = move;
  open.laidCards[seat] += sizeLaid(move);
  if (--open.valuesLeft === 0) {
    endGame(open);
    return;
  }
  if (halvesAreEmpty(open)) clearDeadCards(state, tell);
  else draw(state, seat, true, chance, tell);
  skipEmptyHand(state, seat, chance, tell);
}

function pass(state: ChaseState, seat: Seat, card: Card, chance: Chance, tell?: Tell<Chase>): void {
  const { open, own } = state;
  const other = 1 - seat;
  tell?.(EVERYONE, { type: 'pass', seat, card });
  removeCard(own[seat].hand, card);
  removeCard(open.known[seat], card);
  open.handSizes[seat]--;
  addCard(own[other].hand, card);
  addCard(open.known[other], card);
  open.handSizes[other]++;
  beginTurn(state, other, chance, tell);
}

export function play(state: ChaseState, seat: Seat, move: Move, chance: Chance, tell?: Tell<Chase>): void {
  if (move >= LAY) lay(state, seat, move, chance, tell);
  else pass(state, seat, move, chance, tell);
}

export function input({ open }: ChaseState, given: HostInput, _chance: Chance, tell?: Tell<Chase>): void {
  if (given.type !== 'ruling') return;
  open.helped = true;
  tell?.(EVERYONE, { type: 'help', close: closeMargin(open) });
}

const listed = new Int32Array(256);

export function refusal({ open, own, seat }: View<Chase>, move: Move): string | undefined {
  const missing = (move < LAY ? [move] : cardsLaid(move)).find((card) => !holds(own.hand, card));
  if (missing !== undefined) return `The ${cardName(missing)} is not in your hand.`;
  if (move < LAY) {
    const mustLay = halvesAreEmpty(open) && moves(open, own, seat, listed) > 0 && listed[0] >= LAY;
    return mustLay ? 'Both halves are empty, so you must lay every set that you can before you pass.' : undefined;
  }
  if (isDead(open, valueLaid(move))) return `The ${valuesName(valueLaid(move))} have been laid already.`;
  return isSet(suitCount(suitsLaid(move)), suitCount(jokersLaid(move))) ? undefined : WHAT_A_SET_IS;
}
