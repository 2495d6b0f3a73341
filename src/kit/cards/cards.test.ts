import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isInputError } from '../../engine/errors.ts';
import { cardText, newDeck, readCards } from './cards.ts';

const read = (text) => readCards(text).map(cardText).join(' ');

test('every card reads back from its text', () => {
  expect(readCards(newDeck(true).map(cardText).join(' '))).toEqual(newDeck(true));
});

test.each([
  ['as, 10d;2c', 'AS TD 2C'],
  ['\uFEFFA♠ K♥️\r\nq♦\t10♣', 'AS KH QD TC'],
  ['A♠️K❤️', 'AS KH'],
  ['A ♠ 2 ♡', 'AS 2H'],
  ['Joker x1', 'X2 X1'],
  ['joker JOKER', 'X1 X2'],
])('%j is %s', (typed, cards) => {
  expect(read(typed)).toBe(cards);
});

test.each([
  ['AS 1H', '"1H" is not a card'],
  ['AS as', 'AS (the ace of spades) is there twice'],
  ['joker joker joker', 'only two jokers'],
])('%j is refused', (typed, message) => {
  expect(() => readCards(typed)).toThrow(message);
});

test('any text gives distinct cards or a clear refusal', () => {
  const pieces = fc.array(
    fc.oneof(fc.constantFrom('A', '10', 's', '♥', ' ', ',', 'joker'), fc.string({ unit: 'binary' })),
  );
  fc.assert(
    fc.property(pieces, (parts) => {
      try {
        const cards = readCards(parts.join(''));
        return new Set(cards).size === cards.length && cards.every((card) => card >= 0 && card < 54);
      } catch (error) {
        return isInputError(error);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});
