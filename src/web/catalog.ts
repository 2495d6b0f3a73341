// The one place where the site finds the list of games, and each one's board and cover.
import type { Game, GameInfo } from '../engine/contract.ts';
import { BOARDS } from '../games/boards.ts';
import { GAMES } from '../games/list.ts';
import type { GameUi } from '../kit/ui/board.ts';
import { loadGame } from './load-game.ts';

const COVERS = import.meta.glob<string>('../games/*/cover.svg', { query: '?url', import: 'default', eager: true });
const PLAIN_COVER = new URL('./plain-cover.svg', import.meta.url).href;

export const listGames = (): readonly GameInfo[] => GAMES.map((listing) => listing.info);

export const nameOf = (id: string): string => listGames().find((info) => info.id === id)?.name ?? id;

export const coverOf = (id: string): string => COVERS[`../games/${id}/cover.svg`] ?? PLAIN_COVER;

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
