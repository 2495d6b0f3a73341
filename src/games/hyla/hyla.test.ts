import { describe, expect, test } from 'vitest';
import { conforms } from '../../../test/support/conforms.ts';
import { SeededChance } from '../../engine/chance.ts';
import { Match } from '../../engine/match.ts';
import { readOptions } from '../../engine/options.ts';
import { ScriptedChance } from '../../engine/recorded-chance.ts';
import { summarise } from '../../lab/run/simulate.ts';
import { tallyGames } from '../../lab/run/tally.ts';
import hyla from './index.ts';
import { boxOf } from './options/index.ts';

conforms(hyla);

const FRIENDS = 'name,points\nA,1\nB,2\nC,3\nD,1\nE,2\nF,3';

/**
 * Seat 0 plays a story such as "3, draw A, done", where a number is a roll. Seat 1 rolls 4s in between, and so
 * stays at the start.
 */
function played(board, story, options = {}) {
  const match = Match.start(hyla, 2, { board, friends: FRIENDS, ...options }, new ScriptedChance([]));
  for (const step of story.split(', ').filter(Boolean)) {
    if (match.state.open.turn === 1) match.move(1, 'roll', new ScriptedChance([3]));
    if (/^\d$/.test(step)) match.move(0, 'roll', new ScriptedChance([Number(step) - 1]));
    else if (step.startsWith('draw ')) match.move(0, 'draw', new ScriptedChance(['ABCDEF'.indexOf(step[5])]));
    else match.move(0, step);
  }
  return match;
}

const walker = (...story) => played(...story).state.open.walkers[0];
const circle = (...story) =>
  walker(...story).friends.map(({ card, added }) => 'ABCDEF'[card] + (added ? `+${added}` : ''));

describe('the rules', () => {
  test('everybody starts with no effort and no friends', () => {
    expect(walker('S...EF', '')).toMatchObject({ square: 0, effort: 0, friends: [] });
  });

  test.each([1, 2, 3])('1: a roll of %i moves that far', (roll) => {
    expect(walker('S....EF', `${roll}`)).toMatchObject({ square: roll, effort: 0 });
  });

  test('1: a 4 gives 1 effort, and the square does not act again', () => {
    expect(walker('SH...EF', '1, 4')).toMatchObject({ square: 1, effort: 3 });
    expect(played('SHE.....F', '1, 1, done, 4').state.open).toMatchObject({ phase: 'roll', turn: 1 });
  });

  test('1: under fourMoves a 4 moves as well', () => {
    expect(walker('S...H.EF', '4', { fourMoves: true })).toMatchObject({ square: 4, effort: 3 });
  });

  test('2: a Hyla square gives 2, and 2 for each friend; passing one gives nothing', () => {
    expect(walker('SH.EF', '1').effort).toBe(2);
    expect(walker('SH.EF', '2').effort).toBe(0);
    expect(walker('SHEH.F', '1, 1, draw A, draw C, 1').effort).toBe(6);
  });

  test.each([1, 2, 3])('3: landing on square %i of an event moves to its last', (roll) => {
    expect(walker('SEEE.F', `${roll}`).square).toBe(3);
  });

  test('3.1: an event costs the points on all friends, added points included', () => {
    // 2 - 2 + 6 = 6, less 3 for A and B, less 2 put on A; then 6 more, less 5.
    expect(walker('SHEHEHEF', '1, 1, draw A, draw B, 1, 1').effort).toBe(3);
    expect(walker('SHEHEHEF', '1, 1, draw A, draw B, 1, 1, close 1 2, done, 1, 1').effort).toBe(2);
  });

  test('3.1: exactly enough is enough', () => {
    expect(walker('SHE.EF', '1, 1, draw A, done, 2')).toMatchObject({ effort: 0, points: 1, timesShort: 0 });
  });

  const short = ['SHHE.E.F', '1, 1, 1, draw C, draw B, done, 2'];

  test('3.2: one who cannot pay discards a friend of their choice, loses their effort, and the event ends', () => {
    expect(played(...short).legal(0)).toEqual(['drop 1', 'drop 2']);
    const match = played(short[0], `${short[1]}, drop 1`);
    expect(match.state.open).toMatchObject({ turn: 1, discards: [2] });
    expect(match.state.open.walkers[0]).toMatchObject({ effort: 0, points: 2, friends: [{ card: 1 }] });
  });

  test('3.2: under keepEffortWhenShort the effort stays, and the event still ends', () => {
    const { open } = played(short[0], `${short[1]}, drop 1`, { keepEffortWhenShort: true }).state;
    expect([open.walkers[0].effort, open.turn]).toEqual([2, 1]);
  });

  test('3.2: a close friend cannot be discarded', () => {
    const match = played('SHEHE.EF', '1, 1, draw A, draw B, 1, 1, close 1 3, 2');
    expect(match.legal(0)).toEqual(['drop 2']);
    expect(() => match.move(0, 'drop 1')).toThrow('close friend');
  });

  test('3.2: with only close friends a point comes off, and with none added the friend is ordinary again', () => {
    const [board, story] = ['SHEHE.E.EF', '1, 1, draw F, done, 1, 1, close 1 1, done, 2'];
    expect(played(board, story).legal(0)).toEqual(['ease 1']);
    expect(circle(board, `${story}, ease 1`)).toEqual(['F']);
    expect(played(board, `${story}, ease 1, 2`).legal(0)).toEqual(['drop 1']);
  });

  test('3.3: friends cost 1 each, three at most in an event', () => {
    const story = '1, 1, 1, 1, draw A, draw B, draw C';
    expect(walker('SHHHEHEF', story)).toMatchObject({ effort: 3, points: 6 });
    const second = played('SHHHEHHEF', `${story}, 1, 1, 1, draw D, draw E, draw F`);
    expect(() => second.move(0, 'draw')).toThrow('3 friends at most');
  });

  test('3.4: effort goes on three friends at most, and on none drawn in this event', () => {
    const [board, story] = ['SHHEHEHHEF', '1, 1, 1, draw A, draw B, draw D, 1, 1, draw E'];
    expect(() => played(board, story).move(0, 'close 4 1')).toThrow('only just met');
    const third = `${story}, done, 1, 1, 1, close 1 4, close 2 1, close 4 2`;
    expect(circle(board, third)).toEqual(['A+4', 'B+1', 'D', 'E+2']);
    expect(() => played(board, third).move(0, 'close 3 1')).toThrow('3 friends at most');
    expect(circle(board, `${third}, close 1 1`)[0]).toBe('A+5');
    expect(() => played(board, third).move(0, 'close 1 99')).toThrow('only 11 effort');
  });

  test('3.5: effort not spent is kept', () => {
    expect(walker('SHHE..F', '1, 1, 1, draw A, done, 1').effort).toBe(3);
  });

  test('4 and 5: no exact roll is needed, the others play on, and only points on friends score', () => {
    const match = played('SHEF', '1, 1, draw A, done, 3');
    expect(match.state.open).toMatchObject({ mode: 'turn', turn: 1 });
    match.move(1, 'roll', new ScriptedChance([3]));
    expect(match.state.open.turn).toBe(1);
    match.move(1, 'roll', new ScriptedChance([2]));
    expect(match.state.open.walkers).toMatchObject([
      { square: 3, effort: 1 },
      { square: 3, effort: 3 },
    ]);
    expect(match.payoffs()).toEqual([1, 0]);
    expect(match.outcome(['Ada', 'Bo'])).toEqual({ headline: 'Ada wins', detail: '1 point on 1 friend, against 0.' });
  });

  test('5: equal scores share the win', () => {
    const match = played('SEF', '2');
    match.move(1, 'roll', new ScriptedChance([1]));
    expect(match.payoffs()).toEqual([0.5, 0.5]);
  });

  test('discards are shuffled back when the deck runs out; with none, nobody may draw', () => {
    const options = { friends: 'name,points\nA,3' };
    expect(played('SHHEHEF', '1, 1, 1, draw A, 1, 1', options).legal(0)).not.toContain('draw');
    expect(circle('SHE.EHEF', '1, 1, draw A, 2, drop 1, 1, 1, draw A', options)).toEqual(['A']);
  });

  test('the usual board, and 72 friends with names of their own: 29 worth 1, 24 worth 2 and 19 worth 3', () => {
    const { path, cards } = boxOf(readOptions(hyla.options));
    expect(path.squares).toBe('S.H.H.H.EEE.H.HH..EEEH..H.H.EE.H.H.H.EEE.HH..H.EE.H.H.H.EEEF');
    expect([1, 2, 3].map((worth) => cards.filter((card) => card.points === worth).length)).toEqual([29, 24, 19]);
    expect(new Set(cards.map((card) => card.name)).size).toBe(72);
  });

  test('the richest board that is allowed still fits the list of moves', () => {
    const friends = `name,points,copies\nA,1,1000`;
    const match = Match.start(hyla, 2, { board: `S${'HHHHHHEEE'.repeat(40)}F`, friends }, new SeededChance(1));
    const { open } = match.state;
    Object.assign(open, { phase: 'spend' });
    Object.assign(open.walkers[0], {
      effort: 50_000,
      friends: open.deck.splice(0, 120).map((card) => ({ card, added: 0 })),
    });
    expect(match.legal(0).at(-1)).toBe('close 120 250');
  });
});

test.each([
  ['easy', 'random', 200],
  ['medium', 'easy', 200],
  ['hard', 'easy', 20],
])('%s beats %s', (better, worse, games) => {
  const setup = {
    game: { id: 'hyla' },
    bots: [better, worse],
    options: readOptions(hyla.options),
    seed: 1,
    rotate: true,
  };
  expect(summarise(hyla, setup, tallyGames(hyla, setup, 0, games)).seats[0].low).toBeGreaterThan(0.5);
});
