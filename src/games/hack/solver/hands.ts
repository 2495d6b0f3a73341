import { SmallSet } from '../../../engine/small-set.ts';
import { ACE, type Card, isJoker, rankOf, suitOf } from '../../../kit/cards/cards.ts';
import { CARDS, HAND } from '../state/tableau.ts';

/** Every set of five of these cards that is a straight or better, each once. */
export function listHands(cards: readonly Card[]): number[] {
  const hands: number[] = [];
  const ofSuit = [0, 0, 0, 0];
  const ofRank = new Array<number>(ACE + 1).fill(0);
  let jokers = 0;
  for (let slot = 0; slot < CARDS; slot++) {
    if (isJoker(cards[slot])) {
      jokers = SmallSet.with(jokers, slot);
    } else {
      ofSuit[suitOf(cards[slot])] |= 1 << slot;
      ofRank[rankOf(cards[slot])] |= 1 << slot;
    }
  }
  ofRank[1] = ofRank[ACE];
  const jokerCount = SmallSet.size(jokers);

  /** Fills a hand from a pool in every way that takes a card from each of `a` and `b`. */
  function fill(hand: number, wanted: number, pool: number, a: number, b: number): void {
    if (wanted === 0) {
      if (hand & a && hand & b) hands.push(hand);
      return;
    }
    for (let rest = pool, spare = SmallSet.size(pool) - wanted; spare >= 0; spare--) {
      const card = rest & -rest;
      rest ^= card;
      fill(hand | card, wanted - 1, rest, a, b);
    }
  }

  /** Climbs through the ranks up to `top`, leaving gaps for jokers. */
  function climb(hand: number, wanted: number, rank: number, top: number): void {
    if (wanted > jokerCount + top - rank + 1) return;
    if (rank <= top) {
      for (let rest = ofRank[rank]; rest; rest = SmallSet.rest(rest))
        climb(hand | (rest & -rest), wanted - 1, rank + 1, top);
      climb(hand, wanted, rank + 1, top);
    } else if (hand & ~ofSuit[0] && hand & ~ofSuit[1] && hand & ~ofSuit[2] && hand & ~ofSuit[3]) {
      // A straight flush is already listed as a flush.
      fill(hand, wanted, jokers, hand, hand);
    }
  }

  for (const suit of ofSuit) fill(0, HAND, suit | jokers, suit, suit);
  for (let low = 1; low <= ACE; low++) {
    for (let rest = ofRank[low]; rest; rest = SmallSet.rest(rest))
      climb(rest & -rest, HAND - 1, low + 1, Math.min(low + 4, ACE));
  }
  // Five cards of at most two ranks are a full house, or four or five of a kind, whatever the jokers among them.
  for (let low = 2; low <= ACE; low++) {
    for (let high = low; high <= ACE; high++) {
      fill(0, HAND, ofRank[low] | ofRank[high] | jokers, ofRank[low], ofRank[high]);
    }
  }
  return hands;
}
