import { expect, test } from 'vitest';
import { SeededChance } from '../../../engine/chance.ts';
import { endsOf } from './find-cells.ts';
import { parseOffered } from './parse-offered.ts';
import { pathsOf } from './paths.ts';
import { walk } from './steps.ts';

const pile = (id, seat, visibility, names) => ({
  id,
  name: 'pile',
  seat,
  visibility,
  cards: names.map((name) => ({ name })),
});
const PILES = [pile(0, null, 'all', ['Poet', 'Red Fox']), pile(1, 0, 'owner', ['Red', 'Red Fox', 'Sentry'])];

function pathsFor(moves, seats = 3) {
  const shown = moves.map((move) => (typeof move === 'string' ? { text: move, name: move, card: null } : move));
  const position = { piles: PILES, grids: [], scores: new Array(seats).fill(0) };
  return pathsOf(
    parseOffered(shown, position, 0, () => []),
    seats,
  );
}
const tapsFor = (moves, seats) => pathsFor(moves, seats).map(({ steps }) => steps.map(({ key }) => key).join(' > '));

test('a card, a target and a guess are three taps, wherever the text names the card', () => {
  const aims = ['{1} guess Poet', '{1} guess Red Fox', '{2} guess Poet', '{2} guess Red Fox'];
  const taps = ['seat 1 > word Poet', 'seat 1 > word Red Fox', 'seat 2 > word Poet', 'seat 2 > word Red Fox'].map(
    (rest) => `card 1 Sentry > ${rest}`,
  );
  expect(tapsFor(aims.map((aim) => `Sentry ${aim}`))).toEqual(taps);
  expect(tapsFor(aims.map((aim) => `play Sentry at ${aim}`))).toEqual(taps);
  expect(tapsFor(aims.map((aim) => ({ text: `aim ${aim} Sentry`, name: `aim ${aim}`, card: 'Sentry' })))).toEqual(taps);
});

test('the only rival is not asked for, and a card of two actions asks which', () => {
  expect(tapsFor(['Sentry {1}'], 2)).toEqual(['card 1 Sentry']);
  expect(tapsFor(['play Red Fox', 'discard Red Fox', 'discard Red', 'end turn'])).toEqual([
    'card 1 Red Fox > word play',
    'card 1 Red Fox > word discard',
    'card 1 Red',
    'word end turn',
  ]);
});

test('a guess is no card, though some of the guesses lie in sight', () => {
  expect(tapsFor(['guess Poet', 'guess Heir'])).toEqual(['word guess Poet', 'word guess Heir']);
});

test('many numbers follow their word', () => {
  const bids = Array.from({ length: 20 }, (_, bid) => `bid ${bid}`);
  expect(walk(pathsFor([...bids, 'pass']), [], []).options.map(({ label }) => label)).toEqual(['bid', 'pass']);
  expect(
    walk(pathsFor([...bids, 'pass']), ['word bid'], ['bid 7']).options.find(({ isHinted }) => isHinted),
  ).toMatchObject({ label: '7', move: 'bid 7' });
});

test('whatever the texts, tapping reaches every move, and each in one way', () => {
  const chance = new SeededChance(1);
  const words = ['play', 'take', 'Red', 'Fox', 'Poet', 'Sentry', '{1}', '{2}', "{1}'s", '1', '2', 'done', 'two coins'];
  const text = () => Array.from({ length: 1 + chance.below(4) }, () => words[chance.below(words.length)]).join(' ');
  for (let round = 0; round < 150; round++) {
    const texts = [...new Set(Array.from({ length: 1 + chance.below(30) }, text))];
    const paths = pathsFor(texts, 2 + (round % 2));
    const reached = (keys) => walk(paths, keys, []).options.flatMap(({ key, move }) => move ?? reached([...keys, key]));
    expect(reached([]).sort()).toEqual(texts.sort());
  }
});

test('a jump is tapped by its two ends, and a move that flips by the cell that it fills', () => {
  const change = (cell, was, is) => ({ cell, was, is });
  expect(endsOf([change(0, 'X', ''), change(1, 'O', ''), change(2, '', 'X')])).toEqual([0, 2]);
  expect(endsOf([change(0, 'O', 'X'), change(1, 'X', '')])).toEqual([1, 0]);
  expect(endsOf([change(0, 'O', 'X'), change(1, '', 'X')])).toEqual([1]);
  expect(endsOf([change(0, '', 'X'), change(1, '', 'X')])).toEqual([]);
});
