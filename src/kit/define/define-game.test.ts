import { expect, test } from 'vitest';
import { SeededChance } from '../../engine/chance.ts';
import { findFaults } from '../../engine/conformance/index.ts';
import { Match, seenBy } from '../../engine/match.ts';
import { SPECTATOR } from '../../engine/seats.ts';
import { defineGame } from './define-game.ts';
import { playingCards, sum } from './helpers.ts';

/** Uses every way in which a card can move. */
const magpies = defineGame({
  name: 'Magpies',
  seats: [2, 3],
  cards: playingCards().slice(0, 20),
  piles: { hand: 'hand', heap: 'face up', nest: 'face down each' },
  setup(table) {
    for (const seat of table.seats) table.deck.deal(table.of(seat).hand, 3);
    table.deck.deal(table.heap);
  },
  moves(table, offer) {
    for (const card of table.hand.cards) {
      offer('show', card, () => table.hand.move(card, table.heap));
      offer('hide', card, () => table.hand.move(card, table.nest));
      offer('give', card, () => table.hand.move(card, table.of(table.next).hand));
    }
    offer('steal', () => table.of(table.next).hand.dealAtRandom(table.hand));
    offer('dig', () => table.nest.deal(table.roll(2) === 1 ? table.heap : table.hand));
    offer('draw', () => {
      table.heap.deal(table.deck, 2);
      table.deck.shuffle();
      table.deck.deal(table.hand);
    });
  },
  over: (table) => table.turns >= 20,
  score: (table, seat) => sum(table.of(seat).hand.cards, 'rank'),
});

const started = (options = {}) => Match.start(magpies, 3, options, new SeededChance(1));
const heard = (told, seat) => seenBy(told, seat).map((event) => magpies.describe(event, ['Ada', 'Bo', 'Cy']));

test('a design keeps the whole contract', () => {
  expect(findFaults(magpies, { games: 10 })).toEqual([]);
});

test('a card is named only to those who see where it was or where it goes', () => {
  const card = started().legal(0)[0].split(' ')[1];
  expect(card).toBe('5D');
  expect(heard(started().move(0, `show ${card}`), SPECTATOR)[0]).toBe('Ada: show 5♦.');
  expect(heard(started().move(0, `hide ${card}`), 1)).toEqual([
    'Ada: hide a card.',
    "A card goes from Ada's hand to Ada's nest.",
  ]);
  const given = started().move(0, `give ${card}`);
  expect(heard(given, 1)[1]).toBe('Bo gets 5♦ from Ada.');
  expect(JSON.stringify(seenBy(given, 2))).not.toContain(card);
});

test('a score that depends on a hand shows only to its owner', () => {
  const { scores } = magpies.display(started().view(1));
  expect(scores.map((score) => score !== null)).toEqual([false, true, false]);
});

test('a cell is an option', () => {
  const match = started({ '2C.copies': 40, '2c.rank': 9 });
  const { piles } = magpies.display(match.view(0));
  expect(piles[0].cards).toHaveLength(59 - 10);
  expect(piles.flatMap(({ cards }) => cards).find((card) => card?.name === '2C').rank).toBe(9);
});

test('offering moves cannot change the game', () => {
  const eager = defineGame({ name: 'Eager', moves: (table) => void table.roll(), over: () => false, score: () => 0 });
  expect(findFaults(eager)[0].message).toContain("inside a move's effect");
});
