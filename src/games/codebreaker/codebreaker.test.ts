import { createHash } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { summaryOf } from '../../../test/support/bots.ts';
import { conforms } from '../../../test/support/conforms.ts';
import { SeededChance } from '../../engine/chance.ts';
import { Match } from '../../engine/match.ts';
import { listMoves } from '../../engine/moves.ts';
import { ScriptedChance } from '../../engine/recorded-chance.ts';
import { cardText, readCards } from '../../kit/cards/cards.ts';
import codebreaker from './index.ts';
import { cardsOf, LETTER_CARDS, lettersOf } from './state/letters.ts';
import list from './word-list/words-1.data.json';

conforms(codebreaker);
beforeAll(() => codebreaker.load());

const RIVALS = 'PLANETS CHORDIM';

/** `letters` are the cards as they come off the deck, and each move is `[seat, text]`. */
function played(letters, moves = [], options = {}, seats = letters.split(' ').length) {
  const cards = cardsOf(letters.replaceAll(' ', ''));
  const match = Match.start(codebreaker, seats, options, new ScriptedChance(cards));
  for (const [seat, move] of moves) match.move(seat, move);
  return match;
}

const inTurn = (...moves) => moves.map((move, seat) => [seat, move]);
const tries = (words) => words.split(' ').map((word) => [0, `word ${word}`]);
const solved = (text) => codebreaker.solver.solve(text, {}).json;

describe('the rules', () => {
  test('1: hearts are A to M, and spades N to Z', () => {
    const cards = [...'HS'].flatMap((suit) => [...'A23456789TJQK'].map((rank) => rank + suit)).join(' ');
    expect(lettersOf(readCards(cards))).toBe('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
    expect(LETTER_CARDS).toEqual(readCards(cards));
  });

  test.each([
    ['word plants', 'word chord', [1, 0]],
    ['word PLANT', 'word CHORD', [0.5, 0.5]],
    ['pass', 'word hi', [0, 1]],
    ['pass', 'pass', [0, 0]],
  ])('2: %s against %s pays %j', (first, second, payoffs) => {
    expect(played(RIVALS, inTurn(first, second)).payoffs()).toEqual(payoffs);
  });

  test.each([
    ['SEES', 'only one E'],
    ['PLAY', 'no "Y" among your letters'],
    ['A', 'two letters or more'],
  ])('3: %s cannot be played, and costs no try', (word, reason) => {
    const match = played('PLANETS');
    expect(() => match.move(0, `word ${word}`)).toThrow(reason);
    expect(match.view(0).own.refused).toEqual([]);
  });

  test('3: a rival learns nothing of a word, a refusal or a pass until all are shown', () => {
    const [a, b] = [tries('PLN PLANETS'), [[0, 'pass']]].map((moves) => played(RIVALS, moves));
    for (const seat of [1, -1]) expect([a.view(seat), a.log(seat)]).toEqual([b.view(seat), b.log(seat)]);
    a.move(1, 'pass');
    expect(a.view(1).open.answers[0].word).toBe('PLANETS');
  });

  test('3: a fifth refusal is a pass, and the same wrong word is not charged twice', () => {
    expect(played('PLANETS', tries('PL LN NT TS PLANETS')).payoffs()).toEqual([1]);
    expect(played('PLANETS', tries('PL LN NT TS SP')).state.open.answers[0].word).toBe('');
    expect(() => played('PLANETS', tries('PL PL'))).toThrow('tried PL already');
  });

  test('3: time running out is a pass', () => {
    const match = played(RIVALS, [[1, 'word hi']]);
    expect(match.state.open.timer).toBe(90_000);
    match.input({ type: 'timeout' });
    expect(match.payoffs()).toEqual([0, 1]);
    expect(played(RIVALS, [], { seconds: 0 }).state.open.timer).toBe(0);
  });

  test('3: a rack with no word is dealt again', () => {
    expect(lettersOf(played('BCDFGJK PLANETS', [], {}, 1).view(0).own.rack)).toBe('PLANETS');
  });

  test('3: where the cards left for a third rack hold no word, all are dealt again', () => {
    const match = played('AEIOUYH MSTNRLW BCDFGJK PLANETS CHORDIM BUGFWYK', [], {}, 3);
    expect(lettersOf(match.view(0).own.rack)).toBe('PLANETS');
  });

  test('3: a lone player must match the longest word, and everybody watches the rack', () => {
    expect(played('PLANETS', tries('PLATENS')).payoffs()).toEqual([1]);
    expect(played('PLANETS', tries('PLANET')).payoffs()).toEqual([0]);
    expect(lettersOf(played('PLANETS').view(-1).open.watched)).toBe('PLANETS');
  });

  test('3: an offensive word counts, but is neither needed, suggested nor played by a bot', () => {
    expect(played('SCHIZYQ', tries('SCHIZY')).payoffs()).toEqual([1]);
    const { words } = solved('SCHIZYQ');
    expect(words[0].length).toBeLessThan(6);
    expect(played('SCHIZYQ', tries(words[0])).payoffs()).toEqual([1]);
    const view = played('SCHIZYQ').view(0);
    expect(listMoves(codebreaker, view).map((move) => codebreaker.write(move, view))).not.toContain('word SCHIZY');
  });

  test('the game master may accept a refused word, even after its player has settled for less', () => {
    const match = played(RIVALS, tries('SNEPLAT PLAN'));
    const [ruling] = codebreaker.scene.rulings(match.state);
    expect(ruling.label).toBe('Accept SNEPLAT');
    match.input({ type: 'ruling', ruling: ruling.ruling, seat: ruling.seat });
    match.move(1, 'word chord');
    expect(match.payoffs()).toEqual([1, 0]);
  });
});

test("version 1's word list never changes", () => {
  expect(createHash('sha256').update(JSON.stringify(list)).digest('hex').slice(0, 16)).toBe('45b7b23042a9e67d');
});

describe('the solver', () => {
  test('agrees with a scan of the whole list', () => {
    const clean = [list.common, list.familiar, list.rare].join(' ').toLowerCase().split(' ');
    const chance = new SeededChance(1);
    for (let trial = 0; trial < 100; trial++) {
      const deck = [...LETTER_CARDS];
      const { letters, words } = solved(Array.from({ length: 7 }, () => cardText(chance.draw(deck))).join(' '));
      const pattern = new RegExp(`^[${letters.toLowerCase()}]+$`);
      const spelt = clean.filter((word) => pattern.test(word));
      const longest = Math.max(...spelt.map((word) => word.length));
      expect(words.toSorted()).toEqual(spelt.filter((word) => word.length === longest).sort());
    }
  });

  test.each([
    ['AH 2H 3H 4H 5H 6H 7C', '7C (the seven of clubs) has no letter'],
    ['AH 2H 3H 4H 5H 6H joker', 'has no letter'],
    ['AH 2H 3H 4H 5H 6H', '1 is missing'],
    ['AH 2H 3H 4H 5H 6H 6H', 'twice'],
  ])('refuses %s', (text, reason) => expect(() => solved(text)).toThrow(reason));
});

describe('the bots', () => {
  test('hard always finds a longest word', () => {
    expect(summaryOf(codebreaker, ['hard'], 1000).seats[0].wins).toBe(1);
  });

  test.each([
    ['easy', 'random', 0.5],
    ['medium', 'easy', 0.5],
    ['hard', 'medium', 0.5],
    ['hard', 'easy', 0.6],
  ])('%s beats %s', (upper, lower, share) => {
    expect(summaryOf(codebreaker, [upper, lower], 1500).seats[0].low).toBeGreaterThan(share);
  });
});
