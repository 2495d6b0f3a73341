import { describe, expect, test } from 'vitest';
import { summaryOf } from '../../../test/support/bots.ts';
import { conforms } from '../../../test/support/conforms.ts';
import { giving } from '../../../test/support/scripted.ts';
import { SeededChance } from '../../engine/chance.ts';
import { Match } from '../../engine/match.ts';
import { cardsIn, setOf } from '../../kit/cards/card-set.ts';
import { cardText, readCards } from '../../kit/cards/cards.ts';
import chase from './index.ts';
import { write } from './notation.ts';
import { afterTap, moveOf } from './ui/choices.ts';

conforms(chase);

/** Seat 0 starts, and has drawn the last of its six cards. */
function dealt(mine, theirs = '2D 3D 4D 5D 6D', options = {}) {
  const [hand, drawn] = [mine.slice(0, -3), mine.slice(-2)];
  return Match.start(chase, 2, options, giving(0, hand, theirs, drawn));
}

const handOf = (match, seat) => cardsIn(match.state.own[seat].hand).map(cardText).join(' ');
const setsOf = (match, seat) => match.legal(seat).filter((move) => move.startsWith('lay'));

/** Seat 0 is to move, the CPU has laid every value but those in `open`, and so many cards are left in the halves. */
function late({ hands, open: values, laid = [0, 0], halves = [0, 0], options = {} }) {
  const match = Match.start(chase, 2, options, giving(0, '2C 3C 4C 5C 6C 2D 3D 4D 5D 6D 9S'));
  const { open, own } = match.state;
  const cards = hands.map((hand) => readCards(hand));
  for (const seat of [0, 1]) own[seat].hand = setOf(cards[seat]);
  const owners = [...'23456789TJQKA'].map((value) => (values.includes(value) ? -1 : 1));
  const handSizes = cards.map((hand) => hand.length);
  Object.assign(open, { owners, valuesLeft: values.length, laidCards: laid, halves, handSizes });
  return match;
}

/** The player lays the last set, and the counts end as given. */
function ended([player, cpu], last = 'K', options = {}) {
  const set = `${last}C ${last}D ${last}H`;
  const match = late({ hands: [set, `${last}S`], open: last, laid: [player - 3, cpu], options });
  match.move(0, `lay ${set}`);
  return match;
}

describe('the rules', () => {
  test.each([
    ['wild', 0, [21, 22]],
    ['out', 1, [21, 20]],
  ])(
    '1, 2: with jokers %s each draws five from a half, and the starter (%i, by lot) one more',
    (jokers, lot, halves) => {
      const { open } = Match.start(chase, 2, { jokers }, giving(lot, '2C 3C 4C 5C 6C 2D 3D 4D 5D 6D 9S')).state;
      expect(open).toMatchObject({ turn: lot, halves, handSizes: lot === 0 ? [6, 5] : [5, 6] });
    },
  );

  test('2: a passed card goes to the other side, which then draws in secret', () => {
    const match = dealt('2C 7C 9C JC KC AC');
    match.move(0, 'pass 7C', giving('QS'));
    expect(handOf(match, 1)).toBe('2D 3D 4D 5D 6D 7C QS');
    expect(match.log(0).at(-1)).toEqual({ type: 'draw', seat: 1, card: null, extra: false });
  });

  test('2: an empty half gives no card', () => {
    const match = late({ hands: ['7C 8C', '9C'], open: '789', halves: [2, 0] });
    match.move(0, 'pass 7C', giving());
    expect(handOf(match, 1)).toBe('7C 9C');
  });

  test('3: each set earns a draw, several may be laid, and none has to be', () => {
    const match = dealt('7C 7D 7H 9C 9D 9H');
    expect(match.legal(0)).toContain('pass 7C');
    match.move(0, 'lay 7C 7D 7H', giving('9S'));
    match.move(0, 'lay 9C 9D 9H 9S', giving('AS'));
    expect([handOf(match, 0), match.state.open.laidCards, match.state.open.turn]).toEqual(['AS', [7, 0], 0]);
  });

  test('3: a value is laid once, and its leftovers can only be passed', () => {
    const match = dealt('7C 7D X1 7H 7S X2');
    match.move(0, 'lay 7C 7D X1', giving('AS'));
    expect(() => match.move(0, 'lay 7H 7S X2')).toThrow('The sevens have been laid already.');
    expect(match.legal(0)).toEqual(['pass 7H', 'pass 7S', 'pass AS', 'pass X2']);
  });

  test('3: a set with jokers needs two natural cards, and has four at most', () => {
    expect(setsOf(dealt('7C 7D 9H KS X1 X2'), 0)).toEqual(['lay 7C 7D X1', 'lay 7C 7D X2', 'lay 7C 7D X1 X2']);
    const match = dealt('7C 7D 7H 7S 9H X1');
    for (const cards of ['7C 7D 7H 7S X1', '7C 7D', '7C 7D 9H', 'X1']) {
      expect(() => match.move(0, `lay ${cards}`)).toThrow('A set is three or four cards');
    }
    match.move(0, 'LAY joker, 7♦ 7c', giving('AS'));
    expect(match.steps[0].move).toBe('lay 7C 7D X1');
  });

  test('3: an empty hand passes nothing', () => {
    const match = late({ hands: ['7C 7D 7H', '9C 9D 9H 9S'], open: '79' });
    match.move(0, 'lay 7C 7D 7H');
    expect([match.state.open.turn, handOf(match, 1)]).toEqual([1, '9C 9D 9H 9S']);
  });

  test('4: once both halves are empty dead cards leave, and sets must be laid', () => {
    const match = late({ hands: ['2C 7C 7D 9C 9D', '3C 7H 9H 9S'], open: '79', halves: [0, 1] });
    match.move(0, 'pass 7C', giving('7S'));
    expect([handOf(match, 0), handOf(match, 1)]).toEqual(['7D 9C 9D', '7C 7H 7S 9H 9S']);
    expect(() => match.move(1, 'pass 9H')).toThrow('you must lay every set');
    match.move(1, 'lay 7C 7H 7S');
    expect([handOf(match, 0), match.legal(1)]).toEqual(['9C 9D', ['pass 9H', 'pass 9S']]);
  });

  test('5: more cards win, and a tie goes to the aces', () => {
    expect(ended([21, 20]).payoffs()).toEqual([1, 0]);
    expect(ended([21, 21], 'A').payoffs()).toEqual([1, 0]);
    expect(ended([21, 21], 'K').payoffs()).toEqual([0, 1]);
  });

  test.each([
    [[22, 18], {}, 'close win'],
    [[23, 18], {}, 'blowout win'],
    [[18, 22], {}, 'close loss'],
    [[18, 24], {}, 'blowout loss'],
    [[18, 24], { help: true }, 'close loss'],
    [[18, 25], { help: true }, 'blowout loss'],
    [[20, 18], { close: 1 }, 'blowout win'],
  ])('6: %j with %j is a %s', (counts, options, result) => {
    const { open } = ended(counts, 'K', options).state;
    expect(chase.ending(open)).toBe(result);
    expect(chase.scene.beats(open.options).map(({ id }) => id)).toContain(chase.scene.reached(open)[0]);
  });

  test('help is granted once in mid-game, and shows in the outcome', () => {
    const match = late({ hands: ['KC KD KH', 'KS'], open: 'K', laid: [15, 24] });
    expect(chase.scene.reached(match.state.open)).toEqual([]);
    match.input({ type: 'ruling', ruling: 'help' });
    expect(() => match.input({ type: 'ruling', ruling: 'help' })).toThrow();
    match.move(0, 'lay KC KD KH');
    expect(match.outcome(['Ada', 'Bo'])).toEqual({
      headline: 'Bo wins a close race',
      detail: 'Failure for Ada. It ended 24 cards to 18, a margin of 6. With help, up to 6 is close.',
    });
    expect(chase.scene.rulings(Match.start(chase, 2, { help: true }, new SeededChance(1)).state)).toEqual([]);
  });
});

test.each([
  ['7C', 'pass 7C'],
  ['7C 9D', 'pass 9D'],
  ['7C X1 7D', 'lay 7C 7D X1'],
  ['7C 7D 7C', 'pass 7D'],
])('tapping %s means %s', (taps, move) => {
  const cards = taps.split(' ').flatMap((card) => readCards(card));
  expect(write(moveOf(cards.reduce(afterTap, [])))).toBe(move);
});

test('easy beats random, and medium beats easy', () => {
  expect(summaryOf(chase, ['easy', 'random'], 1000).seats[0].low).toBeGreaterThan(0.5);
  expect(summaryOf(chase, ['medium', 'easy'], 1000).seats[0].low).toBeGreaterThan(0.5);
});
