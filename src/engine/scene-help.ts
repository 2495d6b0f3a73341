import type { Game, SceneHelp } from './contract/index.ts';

const BY_CONVENTION: SceneHelp = { option: 'help', ruling: 'help' };

/**
 * How a friend helps in this game, or nothing where nobody can. Game files from before scenes could declare it had a
 * flag option and a ruling that were both called `help`, and those still count.
 */
export function helpOf(game: Game): SceneHelp | undefined {
  return game.scene?.help ?? (game.options.help?.kind === 'flag' ? BY_CONVENTION : undefined);
}
