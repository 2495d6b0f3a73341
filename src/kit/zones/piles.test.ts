import { expect, test } from 'vitest';
import { SeededChance } from '../../engine/chance.ts';
import { cardsSeen, HIDDEN, Layout, moveCard, moveMany, shuffle, stack, trueCards } from './piles.ts';

const layout = new Layout();
const [deck, table, stock] = [layout.faceDown(), layout.faceUp(), layout.faceDown()];
const hands = [layout.hand(0), layout.hand(1)];
const decks = [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]];
const viewOf = (state, seat) => ({ seat, open: { ...state.open, seats: 2 }, own: state.own[seat] });

function dealt(chance = new SeededChance(1)) {
  const state = layout.start(2, decks);
  stack(state, deck, 10);
  for (const hand of hands) moveMany(state, deck, 2, hand, chance);
  moveMany(state, deck, 3, table, chance);
  return state;
}

test('a hand shows to its owner, and to others as a count', () => {
  const state = dealt();
  expect(cardsSeen(viewOf(state, 0), hands[0])).toEqual(trueCards(state, hands[0]));
  expect(cardsSeen(viewOf(state, 1), hands[0])).toEqual([HIDDEN, HIDDEN]);
});

test('cards turned face down stay known until they are shuffled', () => {
  const state = dealt();
  const shown = [...trueCards(state, table)];
  moveMany(state, table, 3, stock, new SeededChance(2));
  moveCard(state, hands[0], trueCards(state, hands[0])[0], stock, new SeededChance(2));
  expect(cardsSeen(viewOf(state, 1), stock)).toEqual([...shown.reverse(), HIDDEN]);
  shuffle(state, stock);
  expect(cardsSeen(viewOf(state, 1), stock)).toEqual(Array(4).fill(HIDDEN));
  expect(layout.audit(state, decks)).toBeUndefined();
});

test('an imagined hand may hold any unseen card, and no other', () => {
  const state = dealt();
  const seen = [...trueCards(state, hands[0]), ...trueCards(state, table)];
  const guessed = new Set();
  for (let seed = 0; seed < 100; seed++) {
    const imagined = layout.imagine(viewOf(state, 0), decks, new SeededChance(seed));
    expect(layout.audit(imagined, decks)).toBeUndefined();
    for (const card of trueCards(imagined, hands[1])) guessed.add(card);
  }
  expect([...guessed].sort()).toEqual(decks[0].filter((card) => !seen.includes(card)));
});

test('the audit finds a doubled card', () => {
  const state = dealt();
  trueCards(state, table)[0] = trueCards(state, table)[1];
  expect(layout.audit(state, decks)).toBeDefined();
});

test('a shuffled pile holds the same cards as before, however often it is shuffled and whatever else is', () => {
  const firsts = new Set();
  for (let seed = 0; seed < 50; seed++) {
    const chance = new SeededChance(seed);
    const state = dealt(chance);
    const shown = [...trueCards(state, table)];
    moveMany(state, table, 3, stock, chance);
    for (const pile of [stock, deck, stock]) shuffle(state, pile);
    expect(layout.audit(state, decks)).toBeUndefined();
    moveMany(state, stock, 3, table, chance);
    expect(trueCards(state, table).toSorted()).toEqual(shown.toSorted());
    firsts.add(shown.indexOf(trueCards(state, table)[0]));
    moveMany(state, deck, 3, table, chance);
    expect(layout.audit(state, decks)).toBeUndefined();
  }
  expect(firsts.size).toBe(3);
});
