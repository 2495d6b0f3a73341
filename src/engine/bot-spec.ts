// What can sit in a seat besides a person. `makeBot` in `src/bots/levels.ts` turns a spec into a bot.
import { type BotSpec, type Game, LEVELS, type Level } from './contract/index.ts';
import { matchName } from './errors.ts';

export const MOST_BOT_NAME_CHARACTERS = 40;

export const isLevel = (spec: BotSpec): spec is Level => (LEVELS as readonly BotSpec[]).includes(spec);

/** The levels, and then the bots that the game brings. */
export const botNames = (game: Pick<Game, 'bots'>): string[] => [...LEVELS, ...Object.keys(game.bots ?? {})];

/** A spec as a user gave it, checked against the game. */
export const readBotSpec = (game: Pick<Game, 'bots'>, given: string): BotSpec =>
  matchName('bot', given, botNames(game));

/** As `readBotSpec`, where a seat may also be a person's. */
export const readSeatKind = (game: Pick<Game, 'bots'>, given: string): 'human' | BotSpec =>
  matchName('kind of seat', given, ['human', ...botNames(game)]);
