import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type GameBundle, moduleUrl } from '../../engine/bundle.ts';
import type { Game } from '../../engine/contract/index.ts';
import { GAMES } from '../../games/list.ts';
import { loadBuiltInGame } from '../../games/load.ts';
import type { GameRef } from '../../lab/run/setup.ts';

/** Loads the rules that a reference names, on any thread. */
export async function loadRef(ref: GameRef): Promise<Game> {
  if ('id' in ref) return loadBuiltInGame(ref.id);
  const game: Game = (await import(ref.bundle)).default;
  await game.load?.();
  return game;
}

export const isGamePath = (argument: string): boolean =>
  /[\\/]|\.[cm]?[jt]sx?$/i.test(argument) ||
  (!GAMES.some(({ info }) => info.id === argument) && existsSync(join(argument, 'game.ts')));

/** The game that a command's GAME argument names. */
export async function findGame(argument: string): Promise<{ ref: GameRef; game: Game; bundle?: GameBundle }> {
  if (isGamePath(argument)) {
    const bundle = await (await import('../own-game/bundle.ts')).bundleGame(argument);
    (await import('../own-game/cards-import.ts')).tellNotes(bundle);
    return { ref: { bundle: moduleUrl(bundle.code) }, game: bundle.game, bundle };
  }
  const game = await loadBuiltInGame(argument);
  return { ref: { id: game.info.id }, game };
}
