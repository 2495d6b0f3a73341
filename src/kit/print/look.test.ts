import { expect, test } from 'vitest';
import { picturesOf } from '../define/design/look.ts';
import { lookWarnings } from './look-warnings.ts';
import { tintFor } from './tints.ts';
import { thumbnailParts, usualParts } from './usual-parts.ts';

const PLAIN = { look: {}, art: {} };
const textsOf = (parts) => parts.flatMap(({ text }) => text ?? []);

test('a colour is known however it is typed', () => {
  // Light blue is #add8e6, and a tint is 45% white.
  for (const typed of ['lightblue', 'Light blue', 'light-blue', '#ADD8E6', 'ADD8E6'])
    expect(tintFor(typed, 'Owl'), typed).toBe('#d2eaf1');
});

test('a card shows each column once, and its thumbnail keeps the numbers', () => {
  const card = { name: 'Farm', copies: 2, cost: 5, points: 1, coins: 2, effect: 'Gain 2 coins, then draw a card.' };
  expect(textsOf(usualParts(card, PLAIN))).toEqual(['Farm', 5, '1 point', card.effect]);
  expect(textsOf(thumbnailParts(card, PLAIN))).toEqual(['Farm', '1 point\n2 coins\n...', 5]);
});

test('a long text takes room from the picture', () => {
  const heightWith = (text) =>
    usualParts({ name: 'Owl', image: 'a', text }, { look: {}, art: { a: 'data:' } }).find(({ image }) => image).box[3];
  expect(heightWith('Hoot. '.repeat(80))).toBeLessThan(heightWith('Hoot.'));
});

test('a column headed Art names a picture, unless it names an artist', () => {
  const cards = ['owl.PNG', 'Unknown painter'].map((art) => ({ name: 'Owl', art }));
  expect(picturesOf({}, cards)).toEqual(['owl.PNG']);
});

test.each([
  [{ text: '{Coin} and {ACORN}', colour: 'Navy' }, { icons: { acorn: 'a.svg' } }, []],
  [{ text: 'Pay {fish}.' }, {}, [/no icon "\{fish\}"/]],
  [{ colour: 'zielony' }, {}, [/colour "zielony" is not known/]],
  [{ price: 1 }, { cost: 'Price' }, [/column "Price", which no card has/]],
  [{ text: 'Hoot. '.repeat(600) }, {}, [/"Owl" has so much text/]],
])('what will not look as meant is said: %#', (cells, look, said) => {
  const warnings = lookWarnings([{ name: 'Owl', ...cells }], { look, art: {} });
  expect(warnings).toEqual(said.map((pattern) => expect.stringMatching(pattern)));
});
