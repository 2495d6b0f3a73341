import { expect, test } from 'vitest';
import deckBuilder from '../../../examples/games/deck-builder/game.ts';
import hearts from '../../../examples/games/hearts/game.ts';
import liarsDice from '../../../examples/games/liars-dice/game.ts';
import { SeededChance } from '../../engine/chance.ts';
import { Match } from '../../engine/match.ts';
import { readLegalMove } from '../../engine/moves.ts';
import { GAMES } from '../../games/list.ts';
import { loadBuiltInGame } from '../../games/load.ts';
import { featuresOf } from './index.ts';

function opening(game, seats) {
  const match = Match.start(game, seats, {}, new SeededChance(1));
  const features = featuresOf(game, seats, match.state.open.options);
  const numbers = (seat) =>
    Object.fromEntries([...features.readView(match.view(seat))].map((value, at) => [features.numbers[at], value]));
  const move = (seat, text) => {
    const { ids, values } = features.readMove(readLegalMove(game, match.view(seat), text), match.view(seat));
    return Object.fromEntries(ids.map((id, at) => [features.moveFeatures[id].name, values[at]]));
  };
  return { match, numbers, move };
}

test('names the numbers and the moves of a deck builder, and leaves out a score that nobody sees', () => {
  const { match, numbers, move } = opening(deckBuilder, 2);
  match.move(0, 'shop');
  expect(numbers(0)).toMatchObject({ 'Manor in the market': 8, 'my deck size': 5, buys: 1, 'turns taken': 0 });
  expect(numbers(0).coins).toBe(numbers(0)['Penny in my played']);
  expect(numbers(0)).not.toHaveProperty('my score');
  expect(move(0, 'buy Cottage')).toMatchObject({ buy: 1, 'buy Cottage': 1, 'buy [cost]': 2, 'buy [type land]': 1 });
});

test('numbers are relative to the seat', () => {
  const { match, numbers } = opening(hearts, 4);
  match.state.open.counters.splice(2, 4, -5, -1, -9, -3);
  expect(numbers(0)).toMatchObject({ 'my score': -5, "the best rival's score": -1, 'my lead': -4 });
  expect(numbers(1)).toMatchObject({ 'my score': -1, "the best rival's score": -3, 'my lead': 2 });
});

test('a seat counts its own dice', () => {
  const { match, numbers } = opening(liarsDice, 2);
  for (const seat of [0, 1]) {
    const dice = match.view(seat).own.secrets[seat];
    expect(numbers(seat)[`${dice[0]}s in my cup`]).toBe(dice.filter((face) => face === dice[0]).length);
  }
});

test.each(GAMES.map(({ info }) => info).filter(({ id }) => id !== 'pixtag'))('$id has finite numbers', async (info) => {
  const values = Object.values(opening(await loadBuiltInGame(info.id), info.seats[0]).numbers(0));
  expect(values.length).toBeGreaterThan(2);
  expect(values.every(Number.isFinite)).toBe(true);
});
