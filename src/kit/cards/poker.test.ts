import { expect, test } from 'vitest';
import { SeededChance } from '../../engine/chance.ts';
import { newDeck, readCards } from './cards.ts';
import { HAND_NAMES, handKind } from './poker.ts';

test('all 2,598,960 hands fall into the well-known counts', () => {
  const counts = new Array(HAND_NAMES.length).fill(0);
  const hand = [0, 0, 0, 0, 0];
  const fill = (size, from) => {
    if (size === 5) counts[handKind(hand)]++;
    else for (hand[size] = from; hand[size] < 52; hand[size]++) fill(size + 1, hand[size] + 1);
  };
  fill(0, 0);
  expect(counts).toEqual([1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40, 0]);
});

test.each([
  ['AS 2D 3C 4H 5S', 'straight'],
  ['TS JD QC KH AS', 'straight'],
  ['QS KD AC 2H 3S', 'high card'],
  ['KS AD 2C X1 X2', 'three of a kind'],
  ['AS X1 3C X2 5S', 'straight'],
  ['9S 9D 4C 4H X1', 'full house'],
  ['9S 9D 4C X2 X1', 'four of a kind'],
  ['9S 9D 9C 9H X1', 'five of a kind'],
  ['2H 7H 9H KH X1', 'flush'],
  ['5H 7H 9H X2 X1', 'straight flush'],
])('%s is %s', (cards, name) => {
  expect(HAND_NAMES[handKind(readCards(cards))]).toBe(name);
});

test('a joker is worth the best card that it could stand for', () => {
  const chance = new SeededChance(1);
  for (let trial = 0; trial < 2000; trial++) {
    const deck = newDeck(false);
    const four = [0, 1, 2, 3].map(() => chance.draw(deck));
    if (new Set(four.map((card) => card >> 2)).size === 1) continue;
    expect(handKind([...four, 52])).toBe(Math.max(...deck.map((card) => handKind([...four, card]))));
  }
});
