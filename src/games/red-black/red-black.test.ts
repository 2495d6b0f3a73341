import { describe, expect, test } from 'vitest';
import { summaryOf } from '../../../test/support/bots.ts';
import { conforms } from '../../../test/support/conforms.ts';
import { giving } from '../../../test/support/scripted.ts';
import { takeAt } from '../../engine/chance.ts';
import { Match } from '../../engine/match.ts';
import { cardsIn } from '../../kit/cards/card-set.ts';
import { cardText, isRed, newDeck, readCards } from '../../kit/cards/cards.ts';
import redBlack from './index.ts';

conforms(redBlack);

/** A draw pile with these cards on top. Its red cards count as lying first. */
function pileOf(text) {
  const cards = readCards(text);
  return {
    below: (bound) => (isRed(cards[0]) ? 0 : bound - 1),
    draw: (bag) => takeAt(bag, bag.indexOf(cards.shift())),
  };
}

/** Two seats have made their first draws. */
function opened(first = '2H 3S', second = '9C 9D', options = {}) {
  const match = Match.start(redBlack, 2, options, giving(0));
  for (const [seat, cards] of [first, second].entries()) {
    match.move(seat, 'draw', pileOf(cards));
    match.move(seat, 'end');
  }
  return match;
}

const handOf = (match, seat) => cardsIn(match.state.own[seat].hand).map(cardText).join(' ');
const TEN_CARDS = '2H 3H 4H 5H 7H 9H JH KH KD QS';

describe('the rules', () => {
  test('1: a draw stops after the colour changes, and others learn only the colours', () => {
    const match = opened('4H KD 9H 6S 7S');
    expect(handOf(match, 0)).toBe('4H 6S 9H KD');
    expect(match.log(1)[1]).toEqual({ type: 'draw', seat: 0, colours: [1, 1, 1, 0], cards: null });
  });

  test('2: the first turn is a draw, and later ones may discard or take', () => {
    const fresh = Match.start(redBlack, 2, {}, giving());
    expect([handOf(fresh, 0), fresh.legal(0)]).toEqual(['', ['draw']]);
    expect(() => fresh.move(0, 'out')).toThrow('On your first turn you must draw.');
    const match = opened();
    expect(match.legal(0)).toEqual(['draw', 'discard 2H', 'discard 3S']);
    match.move(0, ['discard 2♥', 'end']);
    match.move(1, 'take');
    expect([handOf(match, 1), match.legal(1)]).toEqual(['2H 9C 9D', ['end', 'out']]);
  });

  test('2: several may be discarded only while seven are left', () => {
    const match = opened(TEN_CARDS);
    match.move(0, ['discard KH', 'discard KD', 'discard QS']);
    expect(() => match.move(0, 'discard JH')).toThrow('you must keep at least 7');
    expect(() => match.move(0, 'draw')).toThrow('End your turn now.');
    expect(() => opened().move(0, ['discard 2H', 'discard 3S'])).toThrow('you must keep at least 7');
  });

  test('3, 4: going out shows and scores all hands, and the best wins', () => {
    const match = opened(TEN_CARDS);
    match.move(0, ['discard KH', 'out']);
    expect([match.state.open.scores, match.payoffs()]).toEqual([
      [5 - 5, -2],
      [1, 0],
    ]);
    expect(match.log(0).at(-1).hands[1]).toEqual(readCards('9C 9D'));
  });

  test('3: one may go out on the first turn, against an empty hand', () => {
    const match = Match.start(redBlack, 2, {}, giving());
    match.move(0, 'draw', pileOf('2H 3S'));
    match.move(0, 'out');
    expect(match.payoffs()).toEqual([0, 1]);
  });

  test('3: minRounds draws the starter by lot, and holds going out back', () => {
    expect(Match.start(redBlack, 3, { minRounds: 4 }, giving(2)).state.open.turn).toBe(2);
    const match = opened('2H 3S', '9C 9D', { minRounds: 2 });
    match.move(0, ['discard 2H', 'end']);
    expect(() => match.move(1, ['take', 'out'])).toThrow('before the end of 2 rounds');
    match.move(1, ['take', 'end']);
    match.move(0, ['discard 3S', 'out']);
    expect(match.over).toBe(true);
  });

  test('5: the game ends with the draw that empties the pile', () => {
    const texts = (red) =>
      newDeck(false)
        .filter((card) => isRed(card) === red)
        .map(cardText);
    const match = Match.start(redBlack, 2, {}, giving());
    match.move(0, 'draw', pileOf([...texts(true), '2C'].join(' ')));
    match.move(0, 'end');
    match.move(1, 'draw', pileOf(texts(false).slice(1).join(' ')));
    expect(redBlack.ending(match.state.open)).toBe('the draw pile runs out');
    expect(match.over).toBe(true);
  });

  test('5: or after 40 rounds, and equal scores share the win', () => {
    const match = opened();
    let turns = 2;
    for (; !match.over; turns++) {
      const seat = turns % 2;
      const hand = handOf(match, seat).split(' ');
      match.move(seat, [hand.length === 1 ? 'take' : `discard ${hand[0]}`, 'end']);
    }
    expect([turns, match.payoffs()]).toEqual([80, [0.5, 0.5]]);
  });
});

test('easy beats random, and medium beats easy', () => {
  expect(summaryOf(redBlack, ['easy', 'random'], 1000).seats[0].low).toBeGreaterThan(0.5);
  expect(summaryOf(redBlack, ['medium', 'easy'], 1000).seats[0].low).toBeGreaterThan(0.5);
});
