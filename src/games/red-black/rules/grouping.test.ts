import { describe, expect, test } from 'vitest';
import { SeededChance } from '../../../engine/chance.ts';
import { setOf } from '../../../kit/cards/card-set.ts';
import { cardText, newDeck, rankOf, suitOf } from '../../../kit/cards/cards.ts';
import cases from '../red-black.cases.json';
import { solver } from '../solver/index.ts';
import { bestGrouping, bestScore } from './grouping.ts';

const RULES = [false, true].flatMap((sameSuit) => [false, true].map((wrap) => ({ sameSuit, wrap })));
const scoreOf = (cards, options = {}) => solver.solve(cards, options).json.score;

/** Rule 4 for cards in a given order, written apart from the search. Null where they are no group. */
function pointsOf(cards, { sameSuit, wrap }) {
  const ranks = cards.map(rankOf);
  if (ranks.length === 4 && ranks.every((rank) => rank === ranks[0])) return 10;
  if (sameSuit && cards.some((card) => suitOf(card) !== suitOf(cards[0]))) return null;
  const follows = (rank, before) => rank === (before === 14 ? 2 : before + 1);
  if (ranks.length < 4 || !ranks.slice(1).every((rank, index) => follows(rank, ranks[index]))) return null;
  if (!wrap && ranks.slice(1, -1).includes(14)) return null;
  return ranks.length < 14 || (ranks.length === 14 && ranks[0] === 14) ? 5 + 2 * (ranks.length - 4) : null;
}

/** Every group that these very cards can form, and every way to combine them. */
function bruteForce(hand, rules) {
  const groups = new Map();
  const grow = (chain, mask) => {
    const points = pointsOf(chain, rules);
    if (points !== null) groups.set(mask, points);
    const [first, last] = [rankOf(chain[0]), rankOf(chain.at(-1))];
    for (const [index, card] of hand.entries()) {
      const fits = rankOf(card) === (last === 14 ? 2 : last + 1) || (rankOf(card) === last && last === first);
      if (fits && !(mask & (1 << index))) grow([...chain, card], mask | (1 << index));
    }
  };
  for (const [index, card] of hand.entries()) grow([card], 1 << index);
  const known = new Map([[0, 0]]);
  const best = (left) => {
    if (!known.has(left)) {
      const first = left & -left;
      let score = best(left - first) - 1;
      for (const [mask, points] of groups) {
        if (mask & first && (mask & left) === mask) score = Math.max(score, points + best(left - mask));
      }
      known.set(left, score);
    }
    return known.get(left);
  };
  return best(2 ** hand.length - 1);
}

/** Of a few neighbouring values, so that groups compete for cards, or else of nearly every value. */
function crowdedHand(chance, round) {
  const first = chance.below(13);
  const deck = newDeck(false);
  if (round % 3 === 0) {
    const suits = round % 2 ? 4 : 1;
    const hand = Array.from({ length: 13 }, (_, value) => 4 * value + chance.below(suits));
    const rest = deck.filter((card) => !hand.includes(card));
    return [...hand, ...Array.from({ length: chance.below(5) }, () => chance.draw(rest))];
  }
  const near = deck.filter((card) => (rankOf(card) + first) % 13 < 4 + (round % 4));
  return Array.from({ length: 8 + chance.below(7) }, () => chance.draw(near));
}

describe('scoring', () => {
  test('all the known hands', () => {
    expect(cases).toHaveLength(60);
    expect(cases.map(({ cards }) => ({ cards, score: scoreOf(cards) }))).toEqual(cases);
  });

  test.each([
    ['', {}, 0],
    ['8C 8D 8H 8S', {}, 10],
    ['8C 8D 8H', {}, -3],
    ['AS 2D 3D 4C', {}, 5],
    ['TS JS QD KD AC 7H', {}, 7 - 1],
    ['QD KD AC 2C', {}, -4],
    ['QD KD AC 2C', { wrap: true }, 5],
    ['AS 2D 3D 4D', { sameSuit: true }, -4],
    ['AD 2D 3D 4D', { sameSuit: true }, 5],
    ['AS 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC', {}, 23],
    ['AS 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AH', {}, 25],
    ['2D 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AH', { wrap: true }, 22],
    ['8C 8D 8H 8S 9S TS JS', {}, 10 - 3],
    ['2C 3C 4C 5C 4D 5D 6C 7C', {}, 10],
  ])('4: "%s" with %j scores %i', (cards, options, score) => {
    expect(scoreOf(cards, options)).toBe(score);
  });

  test.each(RULES)('agrees with brute force under %j', (rules) => {
    const chance = new SeededChance(5);
    for (let round = 0; round < 150; round++) {
      const hand = crowdedHand(chance, round);
      expect(bestScore(setOf(hand), rules), hand.map(cardText).join(' ')).toBe(bruteForce(hand, rules));
    }
  });

  test.each(RULES)('shows real groups that use each card once, at every size, under %j', (rules) => {
    const chance = new SeededChance(6);
    for (let size = 0; size <= 52; size += 2) {
      const deck = newDeck(false);
      const hand = Array.from({ length: size }, () => chance.draw(deck));
      const { score, groups, loose } = bestGrouping(setOf(hand), rules);
      expect([...groups.flatMap(({ cards }) => cards), ...loose].sort()).toEqual(hand.sort());
      for (const { cards, points } of groups) expect(points).toBe(pointsOf(cards, rules));
      expect(score).toBe(bestScore(setOf(hand), rules));
    }
  });
});

test('the solver reads cards as people type them, and names a fault', () => {
  expect(solver.solve('a♠, 2d 3D;4c 10h', {})).toEqual({
    json: { score: 4, groups: [['AS', '2D', '3D', '4C']], loose: ['TH'] },
    text: 'Score 4: AS 2D 3D 4C (+5), loose TH (-1)',
  });
  expect(() => scoreOf('AS joker')).toThrow('without jokers');
  expect(() => scoreOf('AS as')).toThrow('is there twice');
});
