// What a hand is worth: the mean level that good play reaches from it, by value iteration over a deck that never thins.
//
// A player can chase only one flush at a time, so a card is reduced to its rank and whether it is of the chased suit.
// That leaves 24 symbols and under 100,000 hands, few enough to work out when a bot first needs them.
import { ACE, type Card, cardOf, rankOf, suitOf } from '../../../kit/cards/cards.ts';
import { handKind } from '../../../kit/cards/poker.ts';
import { aceCounts, levelOf } from '../rules.ts';
import { HAND, WORST } from '../state.ts';

export const SYMBOLS = 24;
const FOURS = 17550;
const FIVES = 98280;
const SWEEPS = 4;
/** The deck thins as play goes on, so alarms come more often than their six in 49. */
const ALARM_WEIGHT = 1.05;

export const symbolOf = (card: Card, chased: number): number =>
  2 * (rankOf(card) - 2) + Number(suitOf(card) === chased);

/** `PLACES[SYMBOLS * i + symbol]`, summed over sorted symbols, numbers all hands of one size from 0. */
const PLACES = Int32Array.from({ length: HAND * SYMBOLS }, (_, entry) => {
  const index = Math.floor(entry / SYMBOLS);
  let ways = 1;
  for (let step = 0; step <= index; step++) ways = (ways * ((entry % SYMBOLS) + step)) / (step + 1);
  return ways;
});

/** The number of the hand that five sorted symbols make without the one at `skipped`. */
export function numberOf(sorted: ArrayLike<number>, skipped = HAND): number {
  let number = 0;
  for (let index = 0, place = 0; index < HAND; index++) {
    if (index !== skipped) number += PLACES[SYMBOLS * place++ + sorted[index]];
  }
  return number;
}

/** Calls `visit` with each hand that a deck can hold. A rank has one chased card and three others. */
function eachHand(visit: (sorted: number[]) => void, sorted = [0, 0, 0, 0, 0], size = 0): void {
  for (let symbol = size === 0 ? 0 : sorted[size - 1]; symbol < SYMBOLS; symbol++) {
    const copies = symbol & 1 ? 1 : 3;
    if (size >= copies && sorted[size - copies] === symbol) continue;
    sorted[size] = symbol;
    if (size === HAND - 1) visit(sorted);
    else eachHand(visit, sorted, size + 1);
  }
}

/** The level that a hand ends on when this ace turns up. */
export function levelAfterAce(hand: Card[], ace: Card, aceKicker: boolean): number {
  let best = WORST;
  for (let place = 0; place < HAND; place++) {
    const gave = hand[place];
    hand[place] = ace;
    const kind = handKind(hand);
    if (aceCounts(kind, aceKicker)) best = Math.min(best, levelOf(kind));
    hand[place] = gave;
  }
  return best;
}

const rows = new Int32Array(HAND);

export class HandValues {
  /** At `SYMBOLS * four + symbol`: the worth of the hand that this symbol makes with those four. */
  readonly completed = new Float32Array(FOURS * SYMBOLS).fill(WORST);
  /** By the hand's number. */
  readonly worth = new Float32Array(FIVES);

  /** `unshielded` gives the values after help has met its ace, where that is still to come. */
  constructor(aceKicker: boolean, unshielded?: HandValues) {
    const alarms = new Float32Array(FIVES);
    const cards = [0, 0, 0, 0, 0];
    eachHand((sorted) => {
      // Spreading the other cards over three suits keeps them from making a flush.
      for (let at = 0; at < HAND; at++) cards[at] = cardOf(2 + (sorted[at] >> 1), sorted[at] & 1 ? 0 : 1 + (at % 3));
      const hand = numberOf(sorted);
      const aces = unshielded
        ? 4 * unshielded.worth[hand]
        : levelAfterAce(cards, cardOf(ACE, 0), aceKicker) + 3 * levelAfterAce(cards, cardOf(ACE, 1), aceKicker);
      alarms[hand] = ALARM_WEIGHT * (aces + 2 * WORST);
      this.set(sorted, hand, levelOf(handKind(cards)));
    });
    for (let sweep = 0; sweep < SWEEPS; sweep++) eachHand((sorted) => this.improve(sorted, alarms));
  }

  private set(sorted: number[], hand: number, worth: number): void {
    this.worth[hand] = worth;
    for (let at = 0; at < HAND; at++) this.completed[SYMBOLS * numberOf(sorted, at) + sorted[at]] = worth;
  }

  /** Prices waiting for a card that betters the hand, or for an alarm. Other cards change nothing, so they drop out. */
  private improve(sorted: number[], alarms: Float32Array): void {
    const { completed } = this;
    const hand = numberOf(sorted);
    const now = this.worth[hand];
    if (now === 0) return;
    for (let at = 0; at < HAND; at++) rows[at] = SYMBOLS * numberOf(sorted, at);
    let total = alarms[hand];
    let ways = ALARM_WEIGHT * 6;
    for (let symbol = 0; symbol < SYMBOLS; symbol++) {
      let best = now;
      let left = symbol & 1 ? 1 : 3;
      for (let at = 0; at < HAND; at++) {
        if (completed[rows[at] + symbol] < best) best = completed[rows[at] + symbol];
        if (sorted[at] === symbol) left--;
      }
      if (best === now) continue;
      total += left * best;
      ways += left;
    }
    if (total / ways < now) this.set(sorted, hand, total / ways);
  }
}

const known = new Map<number, HandValues>();

export function handValues(aceKicker: boolean, shielded: boolean): HandValues {
  const key = Number(aceKicker) + 2 * Number(shielded);
  const values = known.get(key) ?? new HandValues(aceKicker, shielded ? handValues(aceKicker, false) : undefined);
  known.set(key, values);
  return values;
}
