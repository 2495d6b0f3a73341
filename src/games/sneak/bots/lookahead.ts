import { type Card, JOKERS, suitOf } from '../../../kit/cards/cards.ts';
import { handKind } from '../../../kit/cards/poker.ts';
import { isAce, levelOf } from '../rules.ts';
import { FIRST_ALARM, HAND, type SneakOpen, WORST } from '../state.ts';
import { type HandValues, handValues, levelAfterAce, numberOf, SYMBOLS, symbolOf } from './values.ts';

const sorted = new Int32Array(HAND);

function sortSymbols(hand: readonly Card[], chased: number): void {
  for (let place = 0; place < HAND; place++) {
    const symbol = symbolOf(hand[place], chased);
    let at = place;
    for (; at > 0 && sorted[at - 1] > symbol; at--) {
      sorted[at] = sorted[at - 1];
    }
    sorted[at] = symbol;
  }
}

function isWorthChasing(hand: readonly Card[], suit: number): boolean {
  let count = 0;
  for (let place = 0; place < HAND; place++) if (suitOf(hand[place]) === suit) count++;
  return count >= 2;
}

/** A hand's worth to a player who does not count cards. */
export function worthOf(hand: readonly Card[], values: HandValues): number {
  let best = WORST;
  for (let suit = 0; suit < 4; suit++) {
    if (!isWorthChasing(hand, suit)) continue;
    sortSymbols(hand, suit);
    best = Math.min(best, values.worth[numberOf(sorted)]);
  }
  return best;
}

/** Prices hands against the cards that are really left. */
export class Lookahead {
  private readonly values: HandValues;
  private readonly aces: Card[];
  private readonly safe: Card[];
  /** The safe cards' symbols, by the suit that is chased. */
  private readonly symbols: number[][];

  constructor(private readonly open: SneakOpen) {
    this.values = handValues(open.options.aceKicker, open.shielded);
    this.aces = open.deck.filter(isAce);
    this.safe = open.deck.filter((card) => card < FIRST_ALARM);
    this.symbols = [0, 1, 2, 3].map((suit) => this.safe.map((card) => symbolOf(card, suit)));
  }

  /** The mean level of turning the next card while holding this hand. */
  goingOn(hand: Card[]): number {
    const { buried, aboveBuried, options } = this.open;
    if (buried === null) return this.waiting(hand);
    return aboveBuried === 0 ? levelAfterAce(hand, buried, options.aceKicker) : this.beforeAce(hand, buried);
  }

  /** The levels that the aces and jokers in the deck would bring, summed. */
  private alarms(hand: Card[]): number {
    const { shielded, options } = this.open;
    const putBack = shielded ? worthOf(hand, handValues(options.aceKicker, false)) : 0;
    let total = JOKERS.length * WORST;
    for (const ace of this.aces) total += shielded ? putBack : levelAfterAce(hand, ace, options.aceKicker);
    return total;
  }

  /** Holds out for a card that betters the hand. The others change nothing, so they drop out of the mean. */
  private waiting(hand: Card[]): number {
    const { safe, values } = this;
    const now = worthOf(hand, values);
    const afterSwap = safe.map(() => now);
    for (let suit = 0; suit < 4; suit++) {
      if (!isWorthChasing(hand, suit)) continue;
      sortSymbols(hand, suit);
      for (let at = 0; at < HAND; at++) {
        const row = SYMBOLS * numberOf(sorted, at);
        for (let index = 0; index < safe.length; index++) {
          afterSwap[index] = Math.min(afterSwap[index], values.completed[row + this.symbols[suit][index]]);
        }
      }
    }
    let total = this.alarms(hand);
    let ways = this.aces.length + JOKERS.length;
    for (const worth of afterSwap.filter((worth) => worth < now).sort((a, b) => a - b)) {
      if (worth >= total / ways) break;
      total += worth;
      ways++;
    }
    return total / ways;
  }

  /** With an ace known to lie under the next card. */
  private beforeAce(hand: Card[], ace: Card): number {
    const stopOrAce = (held: Card[]): number =>
      Math.min(levelOf(handKind(held)), levelAfterAce(held, ace, this.open.options.aceKicker));
    const kept = stopOrAce(hand);
    let total = this.alarms(hand);
    for (const card of this.safe) total += Math.min(kept, ...hand.map((_, place) => stopOrAce(hand.with(place, card))));
    return total / this.open.deck.length;
  }
}
