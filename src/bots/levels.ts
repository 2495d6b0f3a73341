import { isLevel, readBotSpec } from '../engine/bot-spec.ts';
import type { Chance } from '../engine/chance.ts';
import type { Bot, BotSpec, Game, Level, Shape } from '../engine/contract/index.ts';
import { isStrategy, strategyIn } from '../engine/strategy.ts';
import { generalBot } from './general.ts';
import { randomBot } from './random.ts';
import { strategyBot } from './strategy/bot.ts';

/**
 * Makes a bot of a level, or finds one that the game brings by its name. Before its first move the general bot
 * solves or learns the game. `patience` limits that to so many milliseconds a move, and moves then no longer repeat.
 *
 * @example
 * const bugs = await loadGame('bugs');
 * const chance = new SeededChance(1);
 * const match = Match.start(bugs, 2, {}, chance);
 * // The second argument is the bot's memory, which Bugs does not use.
 * const move = makeBot(bugs, 'hard').choose(match.view(0), null, chance);
 */
export function makeBot<T extends Shape>(
  game: Game<T>,
  spec: BotSpec,
  { patience }: { patience?: number } = {},
): Bot<T> {
  const level = readBotSpec(game as Game, spec);
  if (isStrategy(level)) return strategyBot(game as Game, strategyIn(level).rules);
  if (!isLevel(level)) return game.bots?.[level] as Bot<T>;
  if (level === 'random') return randomBot(game);
  return game.bot?.(level) ?? generalBot(game as Game, level, patience);
}

/** The least and the most milliseconds that a bot takes to react: a person's, who must first see why. */
const REACTIONS: Record<Level, readonly [number, number]> = {
  random: [900, 2400],
  easy: [900, 1900],
  medium: [650, 1300],
  hard: [450, 900],
};

export function reactionTime(spec: BotSpec, chance: Chance): number {
  const [least, most] = REACTIONS[isLevel(spec) ? spec : 'medium'];
  return least + chance.below(most - least + 1);
}
