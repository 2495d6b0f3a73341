import { readBotSpec } from '../../engine/bot-spec.ts';
import type { BotSpec, Game } from '../../engine/contract/index.ts';
import { isInputError } from '../../engine/errors.ts';
import type { Options } from '../../engine/options.ts';

/** Names a game in a way that passes between threads: by id, or by the address of a designer's bundled rules. */
export type GameRef = { id: string } | { bundle: string };

/** All that decides a run of games. Game number N of a setup plays the same on any thread. */
export interface Setup {
  game: GameRef;
  bots: readonly BotSpec[];
  /** Checked, and complete. */
  options: Options;
  seed: number;
  /** In game N, the first bot sits in seat N, counted round the table. */
  rotate: boolean;
}

/** The bots of a list such as `hard,random`. */
export function readBots(game: Game, text: string): BotSpec[] {
  return text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((name) => readBotSpec(game, name));
}

export const tableOf = <Spec extends BotSpec>(bot: Spec, seats: number): Spec[] => new Array(seats).fill(bot);

/** Whether the seats play against each other. */
export const hasRivals = (game: Game, seats: number): boolean => seats > 1 && !game.cooperative;

/** Why a game cannot be played so, if it cannot. */
export function setupRefusal(game: Game, { bots, options }: Setup): string | undefined {
  try {
    game.checkSetup?.(bots.length, options);
    return undefined;
  } catch (error) {
    if (isInputError(error)) return error.message;
    throw error;
  }
}

/** Seeds are whole numbers below this, so that those made by `freshSeed` are never ones that a user gives. */
export const SEEDS = 2 ** 32;

/** A seed for the nth further run of an experiment, whose games are unrelated to the first's. */
export const freshSeed = (seed: number, nth: number): number => seed + nth * SEEDS;
