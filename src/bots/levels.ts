import type { Chance } from '../engine/chance.ts';
import type { Bot, Game, Level, Shape } from '../engine/contract/index.ts';
import { randomBot } from './random.ts';
import { searchBot } from './search.ts';

const ITERATIONS = { easy: 12, medium: 100, hard: 1000 };

/** A game's own bot for the level, or else tree search. */
export function makeBot<T extends Shape>(game: Game<T>, level: Level): Bot<T> {
  if (level === 'random') return randomBot(game);
  return game.bot?.(level) ?? searchBot(game, game.iterations?.[level] ?? ITERATIONS[level]);
}

/** The least and the most milliseconds that a bot takes to react: a person's, who must first see why. */
const REACTIONS: Record<Level, readonly [number, number]> = {
  random: [900, 2400],
  easy: [900, 1900],
  medium: [650, 1300],
  hard: [450, 900],
};

export function reactionTime(level: Level, chance: Chance): number {
  const [least, most] = REACTIONS[level];
  return least + chance.below(most - least + 1);
}
