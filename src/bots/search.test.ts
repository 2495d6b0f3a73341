import { expect, test } from 'vitest';
import { SeededChance } from '../engine/chance.ts';
import { viewOf } from '../engine/state.ts';
import { searchBot } from './search.ts';
import { endless, matrixGame, nim } from './toys.fixture.ts';

function choices(game, { options = {}, seat = 0, iterations = 2000, tries = 1, settings = {} }) {
  const bot = searchBot(game, iterations, settings);
  const view = viewOf(game.start(2, options), seat);
  return Array.from({ length: tries }, (_, seed) => bot.choose(view, null, new SeededChance(seed)));
}

const shareOf = (moves, move) => moves.filter((made) => made === move).length / moves.length;

test.each([5, 6, 7, 9, 10, 11])('finds the winning move of Nim from %i sticks', (sticks) => {
  expect(choices(nim, { options: { sticks } })).toEqual([(sticks % 4) - 1]);
});

test('the same chance gives the same move, whatever the bot thought about before', () => {
  const options = { sticks: 28 };
  const fresh = Array.from({ length: 30 }, (_, seed) =>
    searchBot(nim, 20).choose(viewOf(nim.start(2, options), 0), null, new SeededChance(seed)),
  );
  expect(new Set(fresh).size).toBe(3);
  expect(choices(nim, { options, iterations: 20, tries: 30 })).toEqual(fresh);
});

test('leaves the view as it was', () => {
  const state = nim.start(2, { sticks: 10 });
  searchBot(nim, 100).choose(viewOf(state, 0), null, new SeededChance(1));
  expect(state).toEqual(nim.start(2, { sticks: 10 }));
});

test('does not suppose that a rival sees its secret choice', () => {
  // A guess wins 3 times in 4 against a blind rival, and never against one who sees it. Move 4 is a safe 0.4.
  const guesses = [0, 1, 2, 3].map((row) => [0, 1, 2, 3].map((column) => (row === column ? 0 : 1)));
  const moves = choices(matrixGame([...guesses, [0.4, 0.4, 0.4, 0.4]]), { tries: 40 });
  expect(shareOf(moves, 4)).toBe(0);
});

test('does not suppose that it sees the secret choice of a rival', () => {
  // For seat 1 a guess wins 1 time in 4, but always if it could peek. Move 4 is a safe 0.6.
  const table = [0, 1, 2, 3].map((row) => [...[0, 1, 2, 3].map((column) => (row === column ? 0 : 1)), 0.4]);
  expect(shareOf(choices(matrixGame(table), { seat: 1, tries: 40 }), 4)).toBe(1);
});

test('mixes rock, paper and scissors', () => {
  const table = [0, 1, 2].map((row) => [0, 1, 2].map((column) => [0.5, 1, 0][(row - column + 3) % 3]));
  const moves = choices(matrixGame(table), { iterations: 300, tries: 300 });
  for (const move of [0, 1, 2]) expect(shareOf(moves, move)).toBeGreaterThan(0.25);
});

test('judges by the score where a playout does not end', () => {
  expect(shareOf(choices(endless, { iterations: 300, tries: 20, settings: { playoutMoves: 6 } }), 1)).toBe(1);
});
