import { describe, expect, test } from 'vitest';
import { expectEachLevelLower, summaryOf } from '../../../test/support/bots.ts';
import { conforms } from '../../../test/support/conforms.ts';
import { Match } from '../../engine/match.ts';
import { ScriptedChance } from '../../engine/recorded-chance.ts';
import { readCards } from '../../kit/cards/cards.ts';
import search from './index.ts';
import { spotName } from './state/spots.ts';

conforms(search);

/** `cards` are what new spots turn out to hold, and each move is by whoever must act. */
function played(cards, moves = [], options = {}, seats = 1) {
  const match = Match.start(search, seats, options, new ScriptedChance(readCards(cards)));
  for (const move of moves) match.move(Math.log2(match.state.open.acting), move);
  return match;
}

const TWO = ['turn A1', 'turn B1'];
const misses = (count) => Array(count).fill(TWO).flat();

describe('the rules', () => {
  test('1: any of 54 cards may be turned, and then any other', () => {
    expect(played('').legal(0)).toHaveLength(54 + 1);
    expect(played('AS', ['turn A1']).legal(0)).toHaveLength(53);
    expect(() => played('AS', ['turn A1', 'turn A1'])).toThrow('face up already');
    expect(played('AS KS', TWO).state.open.moves).toBe(1);
  });

  test.each([
    ['3S 3C', 26],
    ['AH AD', 26],
    ['X1 X2', 26],
    ['3S 3H', 27],
    ['3S 4S', 27],
    ['X1 AS', 27],
  ])('2: %s leaves %i pairs', (cards, left) => expect(played(cards, TWO).state.open.pairsLeft).toBe(left));

  test('2: a match is put aside, and a miss stays where it was', () => {
    expect(() => played('3S 3C', [...TWO, 'turn B1'])).toThrow('put aside');
    expect(played('3S 4S 3C', [...TWO, 'turn G7', 'turn A1']).state.open.pairsLeft).toBe(26);
  });

  test.each(['3S 3C', '3S 4S'])('3: the turn passes after %s', (cards) => {
    expect(played(cards, TWO, {}, 3).state.open.turn).toBe(1);
  });

  test.each([
    [false, [45, 65, 75, 85]],
    [true, [50, 70, 80, 90]],
  ])('4: with help %s, consequences come at %j', (help, thresholds) => {
    const log = played('3S 4S', misses(100), { help }).log(0);
    expect(log.filter(({ type }) => type === 'consequence').map(({ moves }) => moves)).toEqual(thresholds);
  });

  test('4: help may come in mid-game, once', () => {
    const match = played('3S 4S', misses(44));
    match.input({ type: 'ruling', ruling: 'help' });
    for (const move of TWO) match.move(0, move);
    expect([match.state.open.taken, search.scene.rulings(match.state)]).toEqual([0, []]);
  });

  test('5: a clear table is a success for all, and move 200 a failure', () => {
    const pairs = [...'23456789TJQKA'].map((rank) => `${rank}C ${rank}S ${rank}D ${rank}H`).join(' ');
    const everySpot = Array.from({ length: 54 }, (_, spot) => `turn ${spotName(spot)}`);
    expect(played(`${pairs} X1 X2`, everySpot, {}, 3).payoffs()).toEqual([1, 1, 1]);
    expect(played('3S 4S', misses(199)).over).toBe(false);
    expect(played('3S 4S', misses(200), {}, 2).payoffs()).toEqual([0, 0]);
  });

  test('5: giving up takes the whole group, and is asked once a turn', () => {
    expect(played('', ['give up']).over).toBe(true);
    expect(played('', ['give up', 'agree'], {}, 3).over).toBe(false);
    expect(played('', ['give up', 'agree', 'agree'], {}, 3).payoffs()).toEqual([0, 0, 0]);
    expect(() => played('', ['give up', 'agree', 'play on', 'give up'], {}, 3)).toThrow('wants to play on');
  });

  test('5: neither the view nor the log keeps a card that was turned back', () => {
    const [a, b] = ['3S 4S', 'KD X1'].map((cards) => played(cards, TWO));
    expect([a.view(0), a.log(0)]).toEqual([b.view(0), b.log(0)]);
    expect(a.canTakeBack).toBe(false);
  });
});

test('a spot is read as people type it', () => {
  for (const move of ['turn c4', 'C4', 'turn 4 c']) expect(played('AS', [move]).state.open.upSpot).toBe(26);
  expect(() => played('', ['turn A7'])).toThrow('A1 to H6 and B7 to G7');
});

describe('the bots', () => {
  test('hard takes 43.057 moves on average, and stays under 45 in 91.35% of games', () => {
    const { moves, consequence } = summaryOf(search, ['hard', 'hard'], 5000).measures;
    expect(Math.abs(moves.mean - 43.057)).toBeLessThan(0.05);
    expect(Math.abs(1 - consequence.mean - 0.9135)).toBeLessThan(0.012);
  });

  test('each level takes fewer moves than the one below', () => expectEachLevelLower(search, 'moves', 100));
});
