import type { Game } from '../../engine/contract.ts';
import { loadBuiltInGame } from '../../games/load.ts';
import type { GameRef } from '../../lab/setup.ts';

/** Loads the rules that a reference names, on any thread. */
export async function loadRef(ref: GameRef): Promise<Game> {
  if ('id' in ref) return loadBuiltInGame(ref.id);
  const game: Game = (await import(ref.bundle)).default;
  await game.load?.();
  return game;
}

/** The game that a command's GAME argument names. */
export async function findGame(argument: string): Promise<{ ref: GameRef; game: Game }> {
  const game = await loadBuiltInGame(argument);
  return { ref: { id: game.info.id }, game };
}
