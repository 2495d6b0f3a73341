import { describe, expect, test } from 'vitest';
import { expectEachLevelLower, summaryOf } from '../../../test/support/bots.ts';
import { conforms } from '../../../test/support/conforms.ts';
import { SeededChance } from '../../engine/chance.ts';
import { Match } from '../../engine/match.ts';
import { ScriptedChance } from '../../engine/recorded-chance.ts';
import { cardText, readCards } from '../../kit/cards/cards.ts';
import sneak from './index.ts';
import { risk } from './rules.ts';

conforms(sneak);

/** `cards` are the hand and then the deck from the top. */
function played(cards, moves = [], options = {}) {
  const match = Match.start(sneak, 1, options, new ScriptedChance(readCards(cards)));
  for (const move of moves) match.move(0, move);
  return match;
}

const levelAfter = (...game) => played(...game).state.open.level;
const topOf = (match) => cardText(match.state.open.top);
const discards = (count) => Array(count).fill('discard');

describe('the rules', () => {
  test('1: the first six cards are never aces or jokers, which are all in the deck', () => {
    for (const alarm of ['AS', 'X1']) expect(() => played(`2C 3C 4C 5C 7D ${alarm}`)).toThrow('not there to be drawn');
    const { deck } = played('2C 3C 4C 5C 7D 8D').state.open;
    expect(deck).toHaveLength(48);
    expect(deck).toEqual(expect.arrayContaining(readCards('AC AD AH AS X1 X2')));
  });

  test('2: a discard turns the next card, and after a swap you may stop first', () => {
    expect(topOf(played('2C 3C 4C 5C 7D 8D 9D', ['discard']))).toBe('9D');
    const match = played('2C 3C 4C 5C 7D 8D 9D', ['swap 7D']);
    expect(match.legal(0)).toEqual(['next', 'stop']);
    match.move(0, 'next');
    expect([match.state.open.hand, topOf(match)]).toEqual([readCards('2C 3C 4C 5C 8D'), '9D']);
  });

  test('3: a joker ends it at once, and an ace leaves only a swap or a stop', () => {
    expect(levelAfter('2C 3C 4C 5C 6C 8D X2', ['discard'])).toBe(4);
    const ace = '2C 3C 4C 5C 6C 8D AD';
    expect(played(ace, ['discard']).legal(0).join()).toBe('swap 2C,swap 3C,swap 4C,swap 5C,swap 6C,stop');
    expect(levelAfter(ace, ['discard', 'stop'])).toBe(4);
  });

  test.each([
    ['2C 3D 4C 5C 6C', 0, 'success with benefits', ['benefit']],
    ['2C 2D 2H 5C 5D', 0, 'success with benefits', ['benefit']],
    ['2C 2D 2H 5C 6C', 1, 'success with 1 consequence', ['first']],
    ['2C 2D 5H 5C 6C', 2, 'success with 2 consequences', ['first', 'second']],
    ['2C 2D 4H 5C 6C', 3, 'success with 3 consequences', ['first', 'second', 'third']],
    ['2C 9D 4H 5C 6C', 4, 'caught', ['first', 'second', 'third', 'fourth']],
  ])('4: stopping on %s is level %i', (hand, level, ending, beats) => {
    const match = played(`${hand} KS`, ['stop']);
    const { open } = match.state;
    expect([open.level, sneak.ending(open), sneak.scene.reached(open)]).toEqual([level, ending, beats]);
    expect(match.payoffs()).toEqual([level < 4 ? 1 : 0]);
  });

  test.each([
    ['a low straight', '2C 3D 4C 5C', 0, 0],
    ['a high straight', 'TC JD QC KC', 0, 0],
    ['a flush', '2S 6S 8S QS', 0, 0],
    ['a run round the corner', 'QC KD 2C 3C', 4, 4],
    ['three of a kind', '2C 2D 2H 5C', 4, 1],
    ['four of a kind', '2C 2D 2H 2S', 4, 0],
  ])('5: an ace swapped into %s', (_, four, level, withKicker) => {
    const game = [`${four} 9H 7D AS`, ['discard', 'swap 9H']];
    expect([levelAfter(...game), levelAfter(...game, { aceKicker: true })]).toEqual([level, withKicker]);
  });

  test('6: with help the first ace comes back after two cards', () => {
    const tops = [1, 2, 3].map((count) => topOf(played('2C 3C 4C 5C 7D 8D AS 9D TD', discards(count), { help: true })));
    expect(tops).toEqual(['9D', 'TD', 'AS']);
  });

  test('6: help stops neither a second ace nor a joker', () => {
    expect(topOf(played('2C 3C 4C 5C 7D 8D AS AH', ['discard'], { help: true }))).toBe('AH');
    expect(levelAfter('2C 3C 4C 5C 7D 8D X1', ['discard'], { help: true })).toBe(4);
  });

  test('6: help granted while an ace shows puts that ace back, once', () => {
    const match = played('2C 3C 4C 5C 7D 8D AS 9D', ['discard']);
    match.input({ type: 'ruling', ruling: 'help' });
    expect(topOf(match)).toBe('9D');
    expect(sneak.scene.rulings(match.state)).toEqual([]);
  });
});

test('the chance that the next card ends it', () => {
  const riskAfter = (count, help) =>
    risk(played('2C 3C 4C 5C 7D 8D 9D AS TD JD', discards(count), { help }).state.open);
  expect([riskAfter(0, false), riskAfter(1, false)]).toEqual([6 / 48, 6 / 47]);
  expect(riskAfter(0, true)).toBeCloseTo(2 / 48 + (4 / 48) * (5 / 47), 12);
  expect([riskAfter(2, true), riskAfter(3, true)]).toEqual([5 / 45, 1]);
});

describe('the bots', () => {
  const hardMove = (match) =>
    sneak.write(sneak.bot('hard').choose(match.view(0), null, new SeededChance(1)), match.view(0));

  test('hard reaches a mean level of 1.78 or less', () => {
    expect(summaryOf(sneak, ['hard'], 10000).measures.level.mean).toBeLessThanOrEqual(1.78);
  });

  test('hard turns a buried ace only when it completes the hand', () => {
    expect(hardMove(played('2C 3D 4C 5H 5D QD AS KD JS', discards(2), { help: true }))).toBe('discard');
    expect(hardMove(played('2C 3D 8C 5H 5D QD AS KD JS', discards(2), { help: true }))).toBe('stop');
  });

  test('each level does better than the one below', () => expectEachLevelLower(sneak, 'level', 4000));
});
