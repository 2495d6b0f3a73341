// The one place where the site finds a game's rules, board and cover. Workers use it too, so it touches no page.
import type { Game, GameInfo, LoadGame } from '../engine/contract.ts';
import { BOARDS } from '../games/boards.ts';
import { GAMES } from '../games/list.ts';
import { loadBuiltInGame } from '../games/load.ts';
import type { GameUi } from '../kit/ui/board.ts';

const COVERS = import.meta.glob<string>('../games/*/cover.svg', { query: '?url', import: 'default', eager: true });
const PLAIN_COVER = new URL('./plain-cover.svg', import.meta.url).href;

export const listGames = (): readonly GameInfo[] => GAMES.map((listing) => listing.info);

export const nameOf = (id: string): string => listGames().find((info) => info.id === id)?.name ?? id;

export const coverOf = (id: string): string => COVERS[`../games/${id}/cover.svg`] ?? PLAIN_COVER;

export const loadGame: LoadGame = loadBuiltInGame;

/** A game's rules together with its looks. */
export interface Box {
  game: Game;
  ui: GameUi;
}

export async function openBox(id: string, version?: number | string): Promise<Box> {
  const game = await loadGame(id, version);
  const ui = (await BOARDS[game.info.id]()).default as GameUi;
  return { game, ui };
}
