import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { type BotSpec, type Game, LEVELS, type Level } from '../../engine/contract/index.ts';
import { InputError, matchName, quote } from '../../engine/errors.ts';
import { checkedOptions } from '../../engine/setup.ts';
import { readStrategy, strategySpec } from '../../engine/strategy.ts';
import { readBots, SEEDS, type Setup } from '../../lab/run/setup.ts';
import { unknownNames } from '../../lab/strategy/unknown-names.ts';
import { readOptionFile } from '../option-files.ts';
import { readTextFile } from '../text-file.ts';
import { findGame } from './find-game.ts';

/** The flags that every command of the lab takes. */
export interface LabFlags {
  seats?: string;
  games?: number;
  gamesAt?: Partial<Record<Level, number>>;
  seconds?: number;
  seed: number;
  set?: string[];
  threads: number;
  rotate?: boolean;
  json?: boolean;
}

const MOST_GAMES = 2_000_000_000;
const MOST_THREADS = 256;

/** Reads a flag's whole number, written as 10000, 10,000, 10_000 or 1e4. */
export const wholeNumber =
  (flag: string, least: number, most: number) =>
  (text: string): number => {
    const plain = text.trim().replace(/[,_ ](?=\d{3}(\D|$))/g, '');
    const value = /^-?\d+(\.\d+)?(e\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new InputError(`${flag} takes a whole number from ${least} to ${most}, not ${quote(text)}.`);
  };

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function labCommand(program: Command, name: string, help: { seats: string; games: string }): Command {
  return program
    .command(name)
    .argument('<game>', 'an id from `tablecloth games`, or the path of your own game file')
    .option(
      '--seats <bots>',
      `a bot for each seat, from random, easy, medium, hard, the game's own, and @FILE.json for a strategy (default: ${help.seats})`,
    )
    .option('--games <n>', help.games, wholeNumber('--games', 1, MOST_GAMES))
    .option('--seed <s>', 'the same seed gives the same result', wholeNumber('--seed', 1 - SEEDS, SEEDS - 1), 1)
    .option('--set <name=value>', 'a house rule; name=@FILE reads a board or a map (may be repeated)', collect)
    .option('--threads <t>', 'threads to play on', wholeNumber('--threads', 1, MOST_THREADS), availableParallelism())
    .option('--json', 'print one JSON value');
}

export function secondsFlag(usual?: number): Option {
  const fallback = usual ? ` (default: ${usual}, or no limit if --games is given)` : '';
  const option = new Option('--seconds <s>', `stop after this long and keep the results${fallback}`);
  return option.argParser(wholeNumber('--seconds', 1, 1_000_000));
}

export const gamesAtFlag = (): Option =>
  new Option(
    '--games-at <level=n>',
    'games for one level in place of --games, such as hard=0 (may be repeated)',
  ).argParser((text: string, earlier: LabFlags['gamesAt']) => {
    const [level, games] = splitSetting('--games-at', text);
    return { ...earlier, [matchName('level', level, [...LEVELS])]: wholeNumber('--games-at', 0, MOST_GAMES)(games) };
  });

/** A number of games that was asked for is played in full, so that the result repeats. */
export const timeLimit = ({ seconds, games }: LabFlags, usual: number): number | undefined =>
  seconds ?? (games === undefined ? usual : undefined);

/** Splits `name=value` at the first equals sign. */
export function splitSetting(flag: string, text: string): [name: string, value: string] {
  const at = text.indexOf('=');
  if (at < 1) throw new InputError(`${flag} takes name=value, not ${quote(text)}.`);
  return [text.slice(0, at).trim(), text.slice(at + 1)];
}

/** A value, or the text of the file that `@FILE` names. UTF-16 takes two bytes for each character allowed. */
export const valueOrFile = (value: string): string => (value.startsWith('@') ? readTextFile(value.slice(1), 2) : value);

export function readSettings(flag: string, settings: readonly string[] = []): Record<string, string> {
  const pairs = settings.map((setting) => splitSetting(flag, setting));
  return Object.fromEntries(pairs.map(([name, value]) => [name, valueOrFile(value)]));
}

/** Puts each strategy in the place of its `@FILE`. A path may hold spaces. */
const withStrategies = (seats: string): string =>
  seats.replace(/@(.+?\.json(?=$|[\s,;])|[^,;]+)/gi, (_, path: string) =>
    strategySpec(readStrategy(readTextFile(path.trim(), 1), path)),
  );

export async function readGivenOptions(game: Game, settings: readonly string[] = []): Promise<Record<string, string>> {
  const given: [string, string][] = [];
  for (const [name, value] of settings.map((setting) => splitSetting('--set', setting))) {
    given.push([name, value.startsWith('@') ? await readOptionFile(game.options, name, value.slice(1)) : value]);
  }
  return Object.fromEntries(given);
}

export async function readSetup(
  argument: string,
  flags: LabFlags,
  usualBots: (game: Game) => readonly BotSpec[],
): Promise<{ game: Game; setup: Setup }> {
  const { ref, game } = await findGame(argument);
  const bots = flags.seats === undefined ? usualBots(game) : readBots(game, withStrategies(flags.seats));
  const options = checkedOptions(game, bots.length, await readGivenOptions(game, flags.set));
  const setup = { game: ref, bots, options, seed: flags.seed, rotate: flags.rotate ?? false };
  for (const name of unknownNames(game, setup)) {
    console.error(
      `Warning: a strategy names ${quote(name)}, which never came up in some trial games. If it is misspelt, its rule does nothing.`,
    );
  }
  return { game, setup };
}
