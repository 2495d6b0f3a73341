import { describe, expect, test } from 'vitest';
import { SeededChance } from '../../../engine/chance.ts';
import { Match } from '../../../engine/match.ts';
import { ScriptedChance } from '../../../engine/recorded-chance.ts';
import { SmallSet } from '../../../engine/small-set.ts';
import { cardText, newDeck, readCards, suitOf } from '../../../kit/cards/cards.ts';
import cases from '../hack.cases.json';
import hack from '../index.ts';
import { put, shift, swap } from '../notation.ts';
import { cardsIn, dealtTableau, stackOf } from '../state/tableau.ts';
import { distance } from './distance.ts';
import { listHands } from './hands.ts';
import { plainHands, plainPar } from './plain-search.fixture.ts';
import { GoalSearch } from './search.ts';
import { canBeWon, parOf } from './solve.ts';

function deal(chance, jokers) {
  const deck = newDeck(jokers);
  return dealtTableau(Array.from({ length: 25 }, () => chance.draw(deck)));
}

function legalShifts(stacks) {
  const slots = Array.from({ length: 25 }, (_, slot) => slot);
  return slots.flatMap((a) => [
    ...slots.filter((b) => a < b && stackOf(stacks, a) !== stackOf(stacks, b)).map((b) => swap(a, b)),
    ...[0, 1, 2, 3, 4]
      .filter((to) => to !== stackOf(stacks, a) && SmallSet.size(stacks[to]) < 5)
      .map((to) => put(a, to)),
  ]);
}

function after(stacks, move) {
  const next = [...stacks];
  shift(next, move);
  return next;
}

function scrambled(stacks, moves, chance) {
  if (moves === 0) return stacks;
  return scrambled(after(stacks, chance.draw(legalShifts(stacks))), moves - 1, chance);
}

const startWith = (cards, options = {}) => Match.start(hack, 1, options, new ScriptedChance(readCards(cards)));

describe.each([false, true])('the known deals, with strictMoves %s', (strictMoves) => {
  test.each(cases)('$cards', ({ cards, par }) => {
    const naturals = readCards(cards).filter((card) => card < 52);
    const short = [0, 1, 2, 3].some((suit) => naturals.filter((card) => suitOf(card) === suit).length < 5);
    const { json } = hack.solver.solve(cards, { strictMoves });
    expect(json.par).toBe(strictMoves && short ? null : par);
    expect(json.moves).toHaveLength(json.par ?? 0);
    const match = startWith(cards, { strictMoves });
    for (const move of json.moves) match.move(0, move);
    expect(match.state.open.result).toBe(json.par === null ? null : 'solved');
  });
});

test('it lists exactly the hands that the kit calls a straight or better', () => {
  const chance = new SeededChance(1);
  const dense = dealtTableau([...newDeck(false).slice(0, 19), 48, 49, 50, 51, 52, 53]);
  for (const { cards } of [dense, ...Array.from({ length: 25 }, () => deal(chance, true))]) {
    expect(Int32Array.from(listHands(cards)).sort()).toEqual(Int32Array.from(plainHands(cards)).sort());
  }
});

test('a goal is always one move further than it is after the best move', () => {
  const chance = new SeededChance(2);
  const goal = [0, 1, 2, 3, 4].map((stack) => 31 << (5 * stack));
  expect(distance(goal, goal)).toBe(0);
  for (let trial = 0; trial < 200; trial++) {
    const stacks = scrambled(deal(chance, true).stacks, trial % 12, chance);
    const best = Math.min(...legalShifts(stacks).map((move) => distance(after(stacks, move), goal)));
    expect(distance(stacks, goal)).toBe(best + 1);
  }
});

test('it agrees with plain search on fresh deals and on positions part played', () => {
  const chance = new SeededChance(3);
  for (let trial = 0; trial < 24; trial++) {
    const { cards, stacks } = deal(chance, false);
    const layout = { cards, stacks: scrambled(stacks, trial % 12, chance) };
    expect(parOf(layout, false)).toBe(plainPar(layout));
  }
});

test('the two searches agree on deals with jokers, and stop short only when told to', () => {
  const chance = new SeededChance(6);
  for (let trial = 0; trial < 30; trial++) {
    const { cards, stacks } = deal(chance, true);
    const layout = { cards, stacks: scrambled(stacks, 8, chance) };
    const search = new GoalSearch(layout);
    search.bySplits(-1, 3);
    expect(search.wasCutShort).toBe(true);
    const gaps = layout.stacks.reduce((sum, set) => sum + Math.max(0, 5 - SmallSet.size(set)), 0);
    const slack = parOf(layout, false) - gaps;
    expect(search.byStacks(slack - 1)).toBeUndefined();
    expect(distance(layout.stacks, search.byStacks(slack))).toBe(gaps + slack);
  }
});

test('about 98% of deals from 52 cards can be won, and strict moves doom 58% of those from 54', () => {
  const chance = new SeededChance(4);
  const share = (jokers, strict) =>
    Array.from({ length: 3000 }, () => canBeWon(deal(chance, jokers), strict)).filter(Boolean).length / 3000;
  expect(Math.abs(share(false, false) - 0.981)).toBeLessThan(0.008);
  expect(Math.abs(1 - share(true, true) - 0.58)).toBeLessThan(0.03);
});

describe('typed cards', () => {
  const [{ cards, par }] = cases;
  const parFor = (text) => hack.solver.solve(text, {}).json.par;

  test.each([
    cards.toLowerCase().replaceAll('t', '10').replaceAll(' ', ','),
    cards.replace(/X\d/g, 'Joker').replaceAll('S', '♠️').replaceAll('H', '♥️').replaceAll(' ', '\r\n'),
    `\uFEFF  ${cards} `,
  ])('%j reads as the clean deal', (text) => expect(parFor(text)).toBe(par));

  test('a position part played has slashes between its stacks', () => {
    const match = startWith(cards);
    match.move(0, hack.solver.solve(cards, {}).json.moves[0]);
    const { open } = match.state;
    expect(parFor(open.stacks.map((set) => cardsIn(open.cards, set).map(cardText).join(' ')).join('/'))).toBe(par - 1);
  });

  test.each([
    [cards.replace('AS', 'ZS'), '"ZS" is not a card'],
    [cards.replace('AH', 'AS'), 'AS (the ace of spades) is there twice'],
    [cards.replace('AS ', ''), '24 (6 clubs, 5 diamonds, 5 hearts, 6 spades, 2 jokers): 1 is missing'],
    [`${cards} 8C`, '1 too many'],
    [cards.replace(' ', '/'), 'that makes 2'],
  ])('%s is refused', (text, reason) => expect(() => parFor(text)).toThrow(reason));

  test('mangled text is solved or refused, and never crashes', () => {
    const chance = new SeededChance(5);
    for (let trial = 0; trial < 150; trial++) {
      const characters = [...cards];
      for (let edit = 0; edit < 4; edit++) {
        const at = trial % 2 ? 2 + 3 * chance.below(24) : chance.below(characters.length);
        characters[at] = trial % 8 === 1 ? '/' : [...'/, 1X♠\0é🃏'][chance.below(9)];
      }
      try {
        expect(parFor(characters.join(''))).toBeGreaterThanOrEqual(0);
      } catch (error) {
        expect(error.name).toBe('InputError');
      }
    }
  });
});
