import { ACE, type Card, isJoker, rankOf, suitOf } from './cards.ts';

/** The kinds of poker hand, weakest first, so that they compare as numbers. */
export const HIGH_CARD = 0;
export const PAIR = 1;
export const TWO_PAIR = 2;
export const THREE_OF_A_KIND = 3;
export const STRAIGHT = 4;
export const FLUSH = 5;
export const FULL_HOUSE = 6;
export const FOUR_OF_A_KIND = 7;
export const STRAIGHT_FLUSH = 8;
export const FIVE_OF_A_KIND = 9;
export type HandKind = number;

export const HAND_NAMES: readonly string[] = [
  'high card',
  'one pair',
  'two pair',
  'three of a kind',
  'straight',
  'flush',
  'full house',
  'four of a kind',
  'straight flush',
  'five of a kind',
];

/** "a flush", "two pair": the name as it stands in a sentence. */
export function handPhrase(kind: HandKind): string {
  const takesArticle = [HIGH_CARD, STRAIGHT, FLUSH, FULL_HOUSE, STRAIGHT_FLUSH].includes(kind);
  return takesArticle ? `a ${HAND_NAMES[kind]}` : HAND_NAMES[kind];
}

const spansFive = (ranks: number): boolean => ranks < (ranks & -ranks) << 5;

/** Whether ranks, one bit each, fit in one straight. The ace is high or low, and does not turn the corner. */
function fitStraight(ranks: number): boolean {
  const ace = 1 << ACE;
  return spansFive(ranks) || ((ranks & ace) !== 0 && spansFive((ranks ^ ace) | 2));
}

/** The best that five cards make. Jokers are wild. */
export function handKind(hand: ArrayLike<Card>): HandKind {
  let jokers = 0;
  let suits = 0;
  // The ranks that are held at least once, twice, three times and four times.
  let once = 0;
  let twice = 0;
  let thrice = 0;
  let fourTimes = 0;
  for (let index = 0; index < 5; index++) {
    const card = hand[index];
    if (isJoker(card)) {
      jokers++;
      continue;
    }
    const rank = 1 << rankOf(card);
    fourTimes |= thrice & rank;
    thrice |= twice & rank;
    twice |= once & rank;
    once |= rank;
    suits |= 1 << suitOf(card);
  }

  if (twice === 0) {
    const flush = (suits & (suits - 1)) === 0;
    if (fitStraight(once)) return flush ? STRAIGHT_FLUSH : STRAIGHT;
    if (flush) return FLUSH;
  }
  const alike = jokers + (fourTimes ? 4 : thrice ? 3 : twice ? 2 : 1);
  const twoSets = (twice & (twice - 1)) !== 0;
  if (alike >= 4) return alike === 5 ? FIVE_OF_A_KIND : FOUR_OF_A_KIND;
  if (alike === 3) return twoSets ? FULL_HOUSE : THREE_OF_A_KIND;
  if (alike === 2) return twoSets ? TWO_PAIR : PAIR;
  return HIGH_CARD;
}
