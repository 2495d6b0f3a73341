// What can sit in a seat besides a person. `makeBot` in `src/bots/levels.ts` turns a spec into a bot.
import { type BotSpec, type Game, LEVELS, type Level } from './contract/index.ts';
import { InputError, matchName, quote } from './errors.ts';
import { isStrategy, strategyIn } from './strategy.ts';

export const MOST_BOT_NAME_CHARACTERS = 40;

export const isLevel = (spec: BotSpec): spec is Level => (LEVELS as readonly BotSpec[]).includes(spec);

/** The levels, and then the bots that the game brings. */
export const botNames = (game: Pick<Game, 'bots'>): string[] => [...LEVELS, ...Object.keys(game.bots ?? {})];

/** What to call a bot, since a strategy's spec holds all its rules. */
export const botName = (spec: BotSpec): string => (isStrategy(spec) ? 'strategy' : spec);

type Seated = Pick<Game, 'bots' | 'info'>;

function checkedStrategy({ info }: Seated, spec: string): BotSpec {
  const { game } = strategyIn(spec);
  if (game === info.id) return spec;
  throw new InputError(`That strategy is for the game ${quote(game)}, and this is ${quote(info.id)}.`);
}

/** A spec as a user gave it, checked against the game. */
export const readBotSpec = (game: Seated, given: string): BotSpec =>
  isStrategy(given) ? checkedStrategy(game, given) : matchName('bot', given, botNames(game));

/** As `readBotSpec`, where a seat may also be a person's. */
export const readSeatKind = (game: Seated, given: string): 'human' | BotSpec =>
  isStrategy(given) ? checkedStrategy(game, given) : matchName('kind of seat', given, ['human', ...botNames(game)]);
