import { describe, expect, test } from 'vitest';
import { conforms } from '../../../test/support/conforms.ts';
import { Match } from '../../engine/match.ts';
import { readOptions } from '../../engine/options.ts';
import { SPECTATOR } from '../../engine/seats.ts';
import game from './index.ts';
import { livesOf, thornsIn } from './rules/index.ts';
import { squareCalled, squareName } from './state/arena.ts';
import { RIVALS } from './state/rivals.ts';
import { priceOf } from './state/upgrades.ts';

conforms(game, { games: 6 });

const NAMES = ['Ada', 'Bo'];
const firstArena = { below: () => 0 };
const begin = (options = {}) => Match.start(game, 2, options, firstArena);

/** Ends a battle for each letter: seat 0 wins (W), loses (L) or draws (D). Nobody buys anything in between. */
function afterBattles(results, options = {}) {
  const match = begin(options);
  for (const result of results) {
    for (const seat of [0, 1])
      if (match.state.open.phase === 'shop' && match.legal(seat).length > 0) match.move(seat, 'lock');
    const [west, east] = match.state.open.bugs;
    Object.assign(west, { square: squareCalled('c4'), health: result === 'W' ? 99 : 1 });
    Object.assign(east, { square: squareCalled('d4'), health: result === 'L' ? 99 : 1 });
    match.move(0, ['go east', 'lock']);
    match.move(1, ['go west', 'lock']);
  }
  return match;
}

describe('the rules', () => {
  test('4: bugs start mid-edge, facing in, with speed 4, ram 2, shell 0 and health 12', () => {
    const stats = { ram: 2, shell: 0, health: 12 };
    expect(begin().state.open.bugs).toEqual([
      { side: 0, square: squareCalled('a4'), facing: 1, ...stats },
      { side: 1, square: squareCalled('g4'), facing: 3, ...stats },
    ]);
    const squares = (bugs) => begin({ bugs }).state.open.bugs.map((bug) => squareName(bug.square));
    expect(squares(2)).toEqual(['a3', 'a5', 'g3', 'g5']);
    expect(squares(3)).toEqual(['a3', 'a4', 'a5', 'g3', 'g4', 'g5']);
  });

  test('5: a plan has up to `speed` steps for each bug', () => {
    expect(begin().legal(0)).toEqual(['lock', 'go north', 'go east', 'go south', 'go west', 'wait']);
    expect(() => begin().move(0, Array(5).fill('wait'))).toThrow('only 4 steps');
    const match = begin({ bugs: 2, speed: 1 });
    match.move(0, 'Go Up 2');
    expect(match.legal(0)).toEqual(['lock', 'go north 1', 'go east 1', 'go south 1', 'go west 1', 'wait 1']);
    expect(() => match.move(0, 'go north 3')).toThrow('only 2 bugs');
  });

  test('1 and 5: the other side learns only that a plan is locked', () => {
    const seenAfter = (plan) => {
      const match = begin();
      match.move(0, [...plan, 'lock']);
      return [1, SPECTATOR].map((seat) => [match.view(seat), match.log(seat)]);
    };
    expect(seenAfter(['go north', 'go east'])).toEqual(seenAfter([]));
  });

  test('2: the plans play out when both are locked, and the log explains the damage', () => {
    const match = begin();
    match.move(1, ['go west', 'go west', 'lock']);
    expect(squareName(match.state.open.bugs[1].square)).toBe('g4');
    match.move(0, ['go east', 'go east', 'go east', 'lock']);
    expect(game.describe(match.log(0).at(-1), NAMES)).toBe(
      'Round 1: Ada goes east and Bo goes west. Ada goes east and Bo goes west. Ada goes east. ' +
        'Ada rams Bo for 4 (ram 2 + run 2), and shoves it to f4. ' +
        'Ada is on d4, facing east, with 12 health. Bo is on f4, facing west, with 8 health.',
    );
  });

  test('9: thorns come in round 6, and a further ring every third round', () => {
    const rings = [5, 6, 8, 9, 11, 12, 14, 15, 30].map((round) => thornsIn(round, readOptions(game.options)));
    expect(rings).toEqual([0, 1, 1, 2, 2, 3, 3, 4, 4]);
  });

  test('9: two bugs that never move fall to the thorns together in round 11, which is a draw', () => {
    const match = begin();
    while (match.state.open.phase === 'plan') for (const seat of [0, 1]) match.move(seat, 'lock');
    expect(match.state.open).toMatchObject({ round: 11, results: [-1] });
  });

  test.each([
    ['W', [3, 1]],
    ['L', [1, 3]],
    ['D', [2, 2]],
    ['WD', [5, 3]],
  ])('3 and 10: %s earns %j points', (results, points) => {
    expect(afterBattles(results).state.open.sides.map((side) => side.points)).toEqual(points);
  });

  test('10: the nth upgrade costs n and adds 1, or 2 health; it is secret until both lock; health is restored', () => {
    const match = afterBattles('WW');
    match.move(0, ['buy ram', 'buy ram', 'buy health', 'buy shell']);
    expect(() => match.move(0, 'buy ram')).toThrow('costs 3 points, and you have 1');
    match.move(0, 'lock');
    expect(match.view(1).open.sides[0]).toMatchObject({ build: [0, 0, 0, 0], points: 6 });
    match.move(1, ['buy speed', 'lock']);
    const { bugs, sides } = match.state.open;
    expect(bugs).toMatchObject([
      { ram: 4, shell: 1, health: 14 },
      { ram: 2, shell: 0, health: 12 },
    ]);
    expect(sides.map((side) => side.points)).toEqual([1, 1]);
    match.move(1, Array(5).fill('wait'));
    expect(match.legal(1)).toEqual(['lock']);
  });

  test.each([
    ['WLWLW', [1, 0]],
    ['DLLL', [0, 1]],
    ['DDDDDDDDW', [1, 0]],
    ['WLDDDDDDD', [0.5, 0.5]],
  ])('11: the duel %s ends %j', (results, payoffs) => {
    expect(afterBattles(results.slice(0, -1)).over).toBe(false);
    const match = afterBattles(results);
    expect([match.over, match.payoffs()]).toEqual([true, payoffs]);
  });
});

describe('11: the campaign', () => {
  const campaign = (results) => afterBattles(results, { mode: 'campaign' });

  test('a bot holds seat 1, and its ten rivals are ever stronger', () => {
    expect(game.botSeats(begin({ mode: 'campaign' }).options)).toEqual([1]);
    expect(RIVALS).toHaveLength(10);
    for (const [below, rival] of RIVALS.slice(1).entries()) {
      expect(priceOf(rival.build)).toBeGreaterThan(priceOf(RIVALS[below].build));
      expect(rival.ideas).toBeGreaterThan(RIVALS[below].ideas);
    }
  });

  test('a win brings the next rival; a loss or a draw costs a life', () => {
    const { open } = campaign('WWLD').state;
    expect([open.rival, livesOf(open), open.sides[1].build]).toEqual([2, 1, RIVALS[2].build]);
  });

  test('it is lost with the third life, and won with the tenth rival', () => {
    expect(campaign('WLDL').outcome(NAMES).headline).toBe('Dash wins');
    expect(campaign('WLDL').payoffs()).toEqual([0, 1]);
    expect(campaign('LDWWWWWWWWW').over).toBe(false);
    expect(campaign('LDWWWWWWWWWW').payoffs()).toEqual([1, 0]);
  });
});
