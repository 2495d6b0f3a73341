import { describe, expect, test } from 'vitest';
import { summaryOf } from '../../../test/support/bots.ts';
import { conforms } from '../../../test/support/conforms.ts';
import { giving } from '../../../test/support/scripted.ts';
import { SeededChance } from '../../engine/chance.ts';
import { playAnyStep } from '../../engine/conformance/playout.ts';
import { Match } from '../../engine/match.ts';
import { cardText, readCards } from '../../kit/cards/cards.ts';
import { HIDDEN } from '../../kit/zones/piles.ts';
import mango from './index.ts';
import { beats, HANDS, MANGO, SIDES, STOCKS, ties, worth } from './state.ts';
import { pictureBefore } from './ui/picture.ts';

conforms(mango);

const DEAL = ['2C 3C 5C 8C TC KC AC', '2D 4D 6D 8D TD QD AD', '2H 3H 4H 8H 9H JH KH'];

/** The hands above, and the eight of spades on the Mango. */
const dealt = (seats = 2, options = {}) => Match.start(mango, seats, options, giving(...DEAL.slice(0, seats), '8S'));
const pileOf = (match, pile) => match.state.open.piles[pile.id].map(cardText).join(' ');
const sidesOf = (match) => SIDES.map((pile) => match.state.open.piles[pile.id].length);
const race = (match, times, ...chance) => match.input({ type: 'race', times }, giving(...chance));

function withSides(match, sizes) {
  for (const [side, { id }] of SIDES.entries()) {
    match.state.open.piles[id] = Array(sizes[side]).fill(HIDDEN);
    match.state.vault.faceDown[id] = Array(sizes[side]).fill(HIDDEN);
  }
  return match;
}

function withHand(match, seat, text) {
  match.state.own[seat].hands[HANDS[seat].id] = readCards(text);
  match.state.open.piles[HANDS[seat].id] = readCards(text).fill(HIDDEN);
  return match;
}

/** Seat 0 has played an equal card, and these seats have slapped. */
function slapped(slaps, match = dealt(slaps.length)) {
  match.move(0, 'play 8C');
  for (const [seat, side] of slaps.entries()) if (side) match.move(seat, `slap ${side}`);
  return match;
}

describe('a turn', () => {
  test.each([
    [2, false, [18, 19]],
    [3, false, [15, 15]],
    [6, false, [4, 5]],
    [2, true, [19, 20]],
  ])('1: %i seats (jokers: %s) get 7 cards each, and one side card starts the Mango', (seats, jokers, sides) => {
    const match = Match.start(mango, seats, { jokers }, new SeededChance(1));
    expect(match.state.own.map((own, seat) => own.hands[HANDS[seat].id].length)).toEqual(Array(seats).fill(7));
    expect(sidesOf(match)).toEqual(sides);
    expect(match.state.open.piles[MANGO.id]).toHaveLength(1);
  });

  test('2, 4: a lower card from the hand or a side pile stays', () => {
    const match = dealt();
    expect(match.legal(0).slice(7)).toEqual(['side left', 'side right']);
    match.move(0, 'play 5C');
    match.move(1, 'side right', giving('3S'));
    expect(pileOf(match, MANGO)).toBe('8S 5C 3S');
    expect(match.state.open).toMatchObject({ acting: 0b01, points: [0, 0] });
  });

  test('2, 3, 7: a higher card takes all, and its first card can be played again from the stockpile', () => {
    const match = dealt();
    match.move(0, 'play 5C');
    match.move(1, 'play 6D');
    expect(pileOf(match, STOCKS[1])).toBe('6D 5C 8S');
    expect(match.state.open).toMatchObject({ acting: 0b10, points: [0, 19] });
    expect(() => match.move(1, 'stock')).toThrow('never from your stockpile');
    match.move(1, 'play QD');
    match.move(0, 'play TC');
    match.move(1, 'stock');
    expect(pileOf(match, MANGO)).toBe('QD TC 8S');
    expect(match.state.open.points).toEqual([0, 11]);
  });

  test.each([
    ['3C', '2D', true],
    ['AC', 'KD', true],
    ['KC', 'AD', false],
    ['2C', 'AD', true],
    ['AC', '2D', false],
    ['2C', '3D', false],
    ['X1', 'KD', true],
    ['X1', '2D', true],
    ['2D', 'X1', false],
    ['X1', 'AD', false],
    ['AD', 'X1', true],
    ['X1', 'X2', false],
    ['AC', 'AD', false],
  ])('5: %s on %s takes it: %s', (card, beneath, expected) => {
    expect(beats(...readCards(`${card} ${beneath}`))).toBe(expected);
  });

  test('5, 10: jokers are equal, and cards are worth their rank', () => {
    expect(ties(...readCards('X1 X2'))).toBe(true);
    expect(readCards('AS KS QS JS TS 2S X1').map(worth)).toEqual([14, 13, 12, 11, 10, 2, 0]);
  });

  test('8: an empty side pile gets half of the other, unless that has one card', () => {
    for (const [before, after] of [
      [
        [1, 7],
        [3, 4],
      ],
      [
        [1, 2],
        [1, 1],
      ],
      [
        [1, 1],
        [0, 1],
      ],
    ]) {
      const match = withSides(dealt(), before);
      match.move(0, 'side left', giving('3S'));
      expect(sidesOf(match)).toEqual(after);
    }
  });

  test('moves are read as people type them, and refused with a reason', () => {
    const match = dealt();
    expect(() => match.move(0, 'play 8D')).toThrow('The eight of diamonds is not in your hand.');
    expect(() => match.move(0, 'slap left')).toThrow('only when two cards are equal');
    expect(() => match.move(0, 'stock')).toThrow('Your stockpile is empty.');
    expect(() => match.move(0, 'play 1C')).toThrow('"1C" is not a card');
    match.move(0, ' Play  10♣ ');
    expect(match.steps).toEqual([{ seat: 0, move: 'play TC' }]);
  });
});

describe('equal cards', () => {
  test('6: all may slap for 3 seconds, and nobody sees where another has', () => {
    const [left, right] = ['left', 'right'].map((side) => slapped([null, side, null]));
    expect(left.state.open).toMatchObject({ mode: 'race', timer: 3000, acting: 0b101 });
    expect(left.view(0)).toEqual(right.view(0));
  });

  test('6, 7: the two quickest battle, a taken pile counts for the free one, and the turn passes on from the card', () => {
    const match = slapped(['left', 'right', 'right']);
    race(match, [900, 400, 300], '5S 9S');
    expect(pileOf(match, STOCKS[2])).toBe('9S 5S 8C 8S');
    expect(match.state.open).toMatchObject({ mode: 'turn', timer: 0, acting: 0b100, points: [0, 0, 30] });
    match.move(2, 'play KH');
    expect(match.state.open.acting).toBe(0b010);
  });

  test('6: a tied battle turns again, and a two beats an ace there too', () => {
    const match = slapped(['left', 'right']);
    race(match, [500, 400], '5S 5H 2S AS');
    expect(match.state.open.points).toEqual([8 + 8 + 5 + 5 + 2 + 14, 0]);
  });

  test('6: a lone slapper takes it, and with none the card stays', () => {
    const lone = slapped([null, 'left']);
    race(lone, [null, 2900]);
    expect(lone.state.open.points).toEqual([0, 16]);
    const none = slapped([null, null]);
    race(none, [null, null]);
    expect([pileOf(none, MANGO), none.state.open.acting]).toEqual(['8S 8C', 0b10]);
  });

  test('6: equal reactions are ranked by lot', () => {
    const winners = [0, 1].map((lot) => {
      const match = slapped(['left', 'left']);
      race(match, [400, 400], lot, 'KS 3S');
      return match.state.open.acting;
    });
    expect(winners).toEqual([0b10, 0b01]);
  });

  test('6: lots pick each pair of battlers once', () => {
    const pairs = [0, 1, 2].flatMap((first) =>
      [0, 1].map((second) => {
        const told = dealt(3, { slaps: 'lots' }).move(0, 'play 8C', giving(first, second, 'KS 3S'));
        return told.find(({ event }) => event.type === 'battle').event.seats.join('');
      }),
    );
    expect(pairs.sort()).toEqual(['01', '02', '10', '12', '20', '21']);
  });

  test('8: with one side card there is no race', () => {
    const match = slapped([], withSides(dealt(), [0, 1]));
    expect(match.state.open).toMatchObject({ mode: 'turn', acting: 0b10 });
  });

  test('8: piles are halved in a battle, and if they run out the turned cards go under the Mango', () => {
    const match = slapped(['left', 'right'], withSides(dealt(), [1, 4]));
    race(match, [300, 400], '5S 5H 7S 7H');
    expect(pileOf(match, MANGO)).toBe('5S 5H 7S 7H 8S 8C');
    expect(match.state.open).toMatchObject({ acting: 0b10, points: [0, 0] });
  });
});

describe('the end', () => {
  test.each([
    ['5C', [10, 0]],
    ['KC', [31, 0]],
  ])('9: going out with %s gains 10, takes its effect and stops play', (card, points) => {
    const match = withHand(dealt(), 0, card);
    match.move(0, `play ${card}`);
    expect(match.state.open).toMatchObject({ mode: 'over', points });
  });

  test('9, 10: a last card that ties is battled for, and the highest total wins whoever went out', () => {
    const match = slapped(['left', 'right'], withHand(dealt(), 0, '8C'));
    race(match, [300, 400], '3S 4S');
    expect(match.state.open).toMatchObject({ mode: 'over', points: [10, 23] });
    expect(match.payoffs()).toEqual([0, 1]);
  });

  test('9: a last card that starts a Mango gives the next player one turn, with no bonus', () => {
    const match = withHand(withHand(dealt(), 0, 'TC 3C'), 1, 'AD');
    match.move(0, ['play TC', 'play 3C']);
    match.move(1, 'play AD');
    expect(match.state.open).toMatchObject({ mode: 'over', points: [28, 17] });
  });

  test('9: that turn skips a player who went out after winning a battle', () => {
    const match = slapped([null, 'left', null], withHand(dealt(3), 1, '4D'));
    race(match, [null, 300, null]);
    match.move(1, 'play 4D');
    expect(match.state.open.acting).toBe(0b100);
  });

  test('10: equal totals share the win', () => {
    const match = withHand(dealt(), 0, '5C');
    match.state.open.points[1] = 10;
    match.move(0, 'play 5C');
    expect(match.payoffs()).toEqual([0.5, 0.5]);
  });
});

test("undoing a step's events gives the board the picture before it", () => {
  const met = new Set();
  for (let seed = 0; seed < 300; seed++) {
    const chance = new SeededChance(seed);
    const match = Match.start(mango, 2 + (seed % 5), { slaps: seed % 2 ? 'race' : 'lots' }, chance);
    while (!match.over) {
      const [before, from] = [pictureBefore(match.state.open, []), match.told.length];
      playAnyStep(match, 'random', chance);
      const events = match.log(0, from);
      for (const { type } of events) met.add(type);
      expect(JSON.stringify(pictureBefore(match.state.open, events))).toBe(JSON.stringify(before));
    }
  }
  expect([...met]).toEqual(expect.arrayContaining(['play', 'halve', 'out', 'battle', 'stalemate', 'take']));
});

test('easy beats random, and medium beats easy', () => {
  expect(summaryOf(mango, ['easy', 'random'], 1000).seats[0].low).toBeGreaterThan(0.5);
  expect(summaryOf(mango, ['medium', 'easy'], 1000).seats[0].low).toBeGreaterThan(0.5);
});
