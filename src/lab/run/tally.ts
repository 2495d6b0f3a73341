import type { Game, State } from '../../engine/contract/index.ts';
import { addSums, addValue, noSums, type Sums } from '../statistics/sums.ts';
import { Deadline } from './deadline.ts';
import type { Setup } from './setup.ts';
import { Simulator } from './simulator.ts';

/** How often something happened, and the number of the first game in which it did. */
export interface Sightings {
  count: number;
  first: number;
}

/** What is kept of any number of games. Its size does not depend on how many. */
export interface Tally {
  games: number;
  moves: number;
  /** Payoffs, in the order of `Setup.bots`. */
  wins: Sums[];
  /** Final scores, in the same order. Empty in a game with no scores. */
  scores: Sums[];
  /** The first game that each bot won outright, or Infinity. */
  firstWins: number[];
  /** Moves a game. */
  length: Sums;
  /** In the order of `Game.measures`. */
  measures: Sums[];
  endings: Map<string, Sightings>;
}

export const emptyTally = (game: Game, setup: Setup): Tally => ({
  games: 0,
  moves: 0,
  wins: setup.bots.map(noSums),
  scores: game.score ? setup.bots.map(noSums) : [],
  firstWins: setup.bots.map(() => Number.POSITIVE_INFINITY),
  length: noSums(),
  measures: game.measures.map(noSums),
  endings: new Map(),
});

export function addSighting<Key>(seen: Map<Key, Sightings>, key: Key, first: number, count = 1): void {
  const known = seen.get(key);
  if (!known) seen.set(key, { count, first });
  else {
    known.count += count;
    if (first < known.first) known.first = first;
  }
}

export function addSightings<Key>(into: Map<Key, Sightings>, more: Map<Key, Sightings>): void {
  for (const [key, { first, count }] of more) addSighting(into, key, first, count);
}

/** Counts the game that a simulator has just played. */
export function countGame(tally: Tally, simulator: Simulator, state: State, number: number): void {
  const { game, seats, moves } = simulator;
  tally.games++;
  tally.moves += moves;
  addValue(tally.length, moves);
  for (let seat = 0; seat < seats; seat++) {
    const bot = simulator.botIn(seat);
    const payoff = game.payoff(state.open, seat);
    addValue(tally.wins[bot], payoff);
    if (game.score) addValue(tally.scores[bot], game.score(state, seat));
    if (number < tally.firstWins[bot] && payoff === 1) tally.firstWins[bot] = number;
  }
  for (let index = 0; index < game.measures.length; index++) {
    addValue(tally.measures[index], game.measures[index].of(state));
  }
  addSighting(tally.endings, game.ending(state.open), number);
}

/** Plays the games numbered from `from` up to `to`. */
export function tallyGames(game: Game, setup: Setup, from: number, to: number, deadline = new Deadline()): Tally {
  const simulator = new Simulator(game, setup, deadline);
  const tally = emptyTally(game, setup);
  deadline.each(from, to, (number) => countGame(tally, simulator, simulator.play(number), number));
  return tally;
}

export function addTally(into: Tally, more: Tally): void {
  into.games += more.games;
  into.moves += more.moves;
  into.firstWins = into.firstWins.map((first, bot) => Math.min(first, more.firstWins[bot]));
  addSums(into.length, more.length);
  for (const [index, sums] of more.wins.entries()) addSums(into.wins[index], sums);
  for (const [index, sums] of more.scores.entries()) addSums(into.scores[index], sums);
  for (const [index, sums] of more.measures.entries()) addSums(into.measures[index], sums);
  addSightings(into.endings, more.endings);
}
