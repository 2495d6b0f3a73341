import { describe, expect, test } from 'vitest';
import { expectEachLevelLower, summaryOf } from '../../../test/support/bots.ts';
import { conforms } from '../../../test/support/conforms.ts';
import { SeededChance } from '../../engine/chance.ts';
import { Match } from '../../engine/match.ts';
import { ScriptedChance } from '../../engine/recorded-chance.ts';
import { cardText, readCards } from '../../kit/cards/cards.ts';
import cases from './hack.cases.json';
import hack from './index.ts';
import { cardsIn } from './state/tableau.ts';

conforms(hack);

/** Four flushes, each with a nine to spare, and a joker. */
const NINES = '2C 4C 6C 8C 9C KC 2D 4D 6D 8D 9D KD 2H 4H 6H 8H 9H KH 2S 4S 6S 8S 9S KS X1';
const SHORT_OF_CLUBS = NINES.replace('2C 4C', 'QS QH');
const HOPELESS = cases.find(({ par }) => par === null).cards;
const WIN = ['put 9C 5', 'put 9D 5', 'put 9H 5', 'put 9S 5'];
const idle = (moves) => Array(moves).fill('swap 2C 2D');

function played(cards, moves = [], options = {}) {
  const match = Match.start(hack, 1, options, new ScriptedChance(readCards(cards)));
  for (const move of moves) {
    match.move(0, move);
    if (move === 'glitch') match.input({ type: 'verdict', value: hack.judge(match.state) });
  }
  return match;
}

const stacksOf = ({ state: { open } }) => open.stacks.map((set) => cardsIn(open.cards, set).map(cardText).join(' '));
const endingOf = (match) => hack.ending(match.state.open);

describe('the rules', () => {
  test('1: 25 cards lie by suit, with jokers on the fifth stack, in sight of all', () => {
    expect(stacksOf(played(NINES))).toEqual([...NINES.match(/(\S+ ){6}/g).map((suit) => suit.trim()), 'X1']);
    expect(played(NINES).view(-1).open.cards).toHaveLength(25);
  });

  test('2: five hands win, five of a kind among them, and four do not', () => {
    expect(played(NINES, WIN).payoffs()).toEqual([1]);
    expect(played(NINES, ['put 9C 5', 'put 9D 5', 'put KH 5', 'put 2S 5']).over).toBe(false);
  });

  test('3: a card goes on any stack that holds fewer than five, and on no other', () => {
    expect(stacksOf(played(SHORT_OF_CLUBS, ['put QS 1']))[0]).toBe('6C 8C 9C QS KC');
    expect(() => played(SHORT_OF_CLUBS, ['put QS 1', 'put QH 1'])).toThrow('That stack is full');
    expect(() => played(NINES, ['put X1 5'])).toThrow('on that stack already');
  });

  test('3: a swap is between two stacks', () => {
    expect(stacksOf(played(NINES, ['swap 2C X1']))).toMatchObject({ 0: '4C 6C 8C 9C KC X1', 4: '2C' });
    expect(() => played(NINES, ['swap 2C 4C'])).toThrow('two different stacks');
  });

  test('3: strict moves place on the fifth stack only, so a short suit is a glitch', () => {
    expect(() => played(SHORT_OF_CLUBS, ['put QS 1'], { strictMoves: true })).toThrow('fifth stack only');
    expect(endingOf(played(SHORT_OF_CLUBS, ['glitch'], { strictMoves: true }))).toBe('glitch');
    expect(played(SHORT_OF_CLUBS, ['glitch']).over).toBe(false);
  });

  test.each([
    [{}, [0, 1, 2, 3, 4, 4]],
    [{ help: true }, [0, 0, 1, 2, 3, 4]],
    [{ thresholds: '2,4,6,20' }, [2, 2, 3, 3, 3, 3]],
    [{ thresholds: '6,7,9,20', helpThresholds: '1,2,3,4', help: true }, [0, 0, 1, 2, 2, 3]],
  ])('4: with %j, moves 4 to 9 have taken %j consequences', (options, taken) => {
    expect([4, 5, 6, 7, 8, 9].map((moves) => played(NINES, idle(moves), options).state.open.taken)).toEqual(taken);
  });

  test('4: the winning move can take a consequence', () => {
    expect(endingOf(played(NINES, WIN))).toBe('success with no consequences');
    expect(endingOf(played(NINES, ['glitch', ...WIN]))).toBe('success with 1 consequence');
  });

  test('4: help in mid-game comes once, pushes back what is to come, and undoes nothing', () => {
    const match = played(NINES, idle(5));
    match.input({ type: 'ruling', ruling: 'help' });
    match.move(0, idle(1));
    expect(hack.scene.reached(match.state.open)).toEqual(['first']);
    match.move(0, idle(1));
    expect(hack.scene.reached(match.state.open)).toEqual(['first', 'second']);
    expect(() => match.input({ type: 'ruling', ruling: 'help' })).toThrow();
  });

  test('5: a true call ends the game with the reward, and a false one costs a move', () => {
    const glitch = played(HOPELESS, ['glitch']);
    expect([glitch.payoffs(), hack.scene.reached(glitch.state.open)]).toEqual([[1], ['glitch']]);
    expect(played(NINES, ['glitch']).state.open).toMatchObject({ mode: 'turn', moves: 1 });
  });

  test('5: spoiling a good deal makes no glitch, and the hard bot knows it', () => {
    const match = played(NINES, ['put 9C 5', 'put KC 5', 'glitch'], { strictMoves: true });
    expect(match.over).toBe(false);
    const view = match.view(0);
    expect(hack.write(hack.bot('hard').choose(view, null, new SeededChance(1)), view)).toBe('give up');
  });

  test('5: the game master may grant a glitch', () => {
    const match = played(NINES);
    match.input({ type: 'ruling', ruling: 'glitch' });
    expect(endingOf(match)).toBe('glitch');
  });

  test('6: giving up fails, and so does a thirtieth move that does not win', () => {
    expect(played(NINES, ['give up']).payoffs()).toEqual([0]);
    expect(played(NINES, idle(29)).over).toBe(false);
    expect(endingOf(played(NINES, idle(30)))).toBe('failure');
    expect(played(NINES, [...idle(26), ...WIN]).payoffs()).toEqual([1]);
  });
});

test('moves are read as people type them', () => {
  const match = played(NINES, ['Put 9♣ on stack 5', 'put 9d fifth', 'swap joker with 9h']);
  expect(stacksOf(match)[4]).toBe('9C 9D 9H');
  expect(() => match.move(0, 'put AS 5')).toThrow('The ace of spades is not in this deal.');
  expect(() => match.move(0, 'put 2S 6')).toThrow('The stacks are 1 to 5');
});

test('moves and par leave out deals that cannot be won, and a failure counts as 30', () => {
  const measured = (match) => hack.measures.slice(0, 2).map((measure) => measure.of(match.state));
  expect(measured(played(HOPELESS, ['give up']))).toEqual([Number.NaN, Number.NaN]);
  expect(measured(played(NINES, ['give up']))).toEqual([30, 4]);
});

describe('the bots', () => {
  test.each([false, true])('hard makes par on every deal and calls every glitch (strictMoves %s)', (strictMoves) => {
    const { seats, measures } = summaryOf(hack, ['hard'], 150, { strictMoves });
    expect(seats[0].wins).toBe(1);
    expect(measures.moves).toEqual(measures.par);
  });

  test('each level takes fewer moves than the one below', () => expectEachLevelLower(hack, 'moves', 200));
});
