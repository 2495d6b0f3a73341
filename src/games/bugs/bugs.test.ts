import { describe, expect, test } from 'vitest';
import { conforms } from '../../../test/support/conforms.ts';
import { Match } from '../../engine/match.ts';
import { readOptions } from '../../engine/options.ts';
import { ScriptedChance } from '../../engine/recorded-chance.ts';
import { shouldDraw } from './bots/index.ts';
import bugs from './index.ts';

conforms(bugs);

/** Plays a story such as "bug bug stop ant", each word by the seat whose turn it is. */
function played(story, options = {}, seats = 2) {
  const match = Match.start(bugs, seats, options, new ScriptedChance([]));
  for (const word of story.split(' ').filter(Boolean)) {
    const { turn, bugsLeft, antsLeft } = match.state.open;
    const place = { bug: 0, ant: bugsLeft, stinkbug: bugsLeft + antsLeft }[word];
    match.move(turn, word === 'stop' ? 'stop' : 'draw', new ScriptedChance([place]));
  }
  return match;
}

describe('the rules', () => {
  test('1: the pile holds 36 bugs of 9 kinds, 12 ants and 3 stinkbugs', () => {
    const drawn = Array.from(
      { length: 51 },
      (_, place) => played('').move(0, 'draw', new ScriptedChance([place]))[0].event,
    );
    const count = (what) => drawn.filter((event) => (event.kind ?? event.type) === what).length;
    expect([0, 1, 2, 3, 4, 5, 6, 7, 8, 'ant', 'stinkbug'].map(count)).toEqual([...Array(9).fill(4), 12, 3]);
  });

  test('2: a turn starts with a draw', () => {
    expect(played('').legal(0)).toEqual(['draw']);
    expect(() => played('stop')).toThrow('A turn starts with a draw.');
  });

  test('3: after a bug you draw again or stop', () => {
    expect(played('bug').legal(0)).toEqual(['draw', 'stop']);
    expect(played('bug bug stop').state.open).toMatchObject({ caught: [2, 0], turn: 1 });
  });

  test("4: an ant ends the turn, and takes this turn's bugs only under antsSteal", () => {
    const story = 'bug stop bug stop bug bug ant';
    expect(played(story).state.open).toMatchObject({ caught: [3, 1], turn: 1 });
    expect(played(story, { antsSteal: true }).state.open).toMatchObject({ caught: [1, 1], turn: 1 });
  });

  test('5: a stinkbug changes hands, and the turn goes on', () => {
    const match = played('stinkbug stop stinkbug');
    expect(match.state.open.holder).toBe(1);
    expect(match.legal(1)).toEqual(['draw', 'stop']);
  });

  test('6: the holder cannot win, and equal jars share', () => {
    const small = { bugs: 6, ants: 0, stinkbugs: 1 };
    expect(played('bug bug bug bug bug stinkbug stop bug', small).payoffs()).toEqual([0, 1]);
    expect(played('bug bug bug bug stinkbug stop bug stop bug', small, 3).payoffs()).toEqual([0, 0.5, 0.5]);
  });

  test('6: under gentle the holder loses three bugs and may still win', () => {
    const small = { bugs: 6, ants: 0, stinkbugs: 1, gentle: true };
    expect(played('bug bug bug bug bug stinkbug stop bug', small).payoffs()).toEqual([1, 0]);
    expect(played('bug bug bug bug stinkbug stop bug bug', small).payoffs()).toEqual([0, 1]);
  });
});

describe('known values', () => {
  const options = readOptions(bugs.options);

  /** Seat 0's exact chance of winning. Each player is the chance of drawing when it may stop, or `perfect`. */
  function exactWin(players) {
    const known = new Map();
    function drawing(b, a, s, turn) {
      const key = [b, a, s, turn].join();
      if (!known.has(key)) {
        const afterBug = b && b * choosing(b - 1, a, s, turn);
        const afterAnt = a && a * drawing(b, a - 1, s, 1 - turn);
        known.set(key, (afterBug + afterAnt + s * (s === 1 ? turn : choosing(b, a, s - 1, turn))) / (b + a + s));
      }
      return known.get(key);
    }
    function choosing(b, a, s, turn) {
      const [ifDraw, ifStop] = [drawing(b, a, s, turn), drawing(b, a, s, 1 - turn)];
      if (players[turn] === 'perfect') return (turn === 0 ? Math.max : Math.min)(ifDraw, ifStop);
      const draws = players[turn]({ options, seats: 2, bugsLeft: b, antsLeft: a, stinkbugsLeft: s });
      return draws * ifDraw + (1 - draws) * ifStop;
    }
    return drawing(36, 12, 3, 0);
  }
  const hard = (open) => Number(shouldDraw(open));
  const random = () => 0.5;

  // The lab's simulate.test.ts checks that played games agree with this.
  test('random play gives seat 0 half the wins', () => {
    expect(exactWin([random, random])).toBeCloseTo(0.5, 4);
  });

  test('the hard bot is within a tenth of a point of perfect play, which gives seat 0 50.02%', () => {
    expect(exactWin(['perfect', 'perfect'])).toBeCloseTo(0.5002, 4);
    expect(exactWin([hard, 'perfect'])).toBeGreaterThan(0.4992);
  });

  test('the hard bot beats random play 62.43% of the time, from either seat', () => {
    expect(exactWin([hard, random])).toBeCloseTo(0.6243, 4);
    expect(1 - exactWin([random, hard])).toBeCloseTo(0.62425, 4);
  });
});
