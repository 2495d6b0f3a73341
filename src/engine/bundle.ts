import type { Game, GameInfo } from './contract/index.ts';

/** A designer's own game, built. It needs no other file, so it can be stored and played for ever. */
export interface GameBundle {
  info: GameInfo;
  /** A hash of the rules, and one of the whole bundle: see `rulesPartOf`. */
  version: string;
  /** An ES module whose default export is the `Game`. */
  code: string;
  /** An ES module for the browser, if the game brings a board. */
  board: string | null;
  /** The same file as earlier releases built it, for their records. */
  earlier?: readonly { version: string; code: string }[];
}

/** What stack traces call a bundle's code. */
export const BUNDLE_NAME = 'own-game.js';

export const moduleUrl = (code: string): string => `data:text/javascript,${encodeURIComponent(code)}`;

/** For Node. A page imports the code from the server instead, as its content security policy demands. */
export async function importGame(code: string): Promise<Game> {
  const game: Game = (await import(/* @vite-ignore */ moduleUrl(code))).default;
  await game.load?.();
  return game;
}
