// The one place where the site finds the list of games, and each one's board and cover.

import { signal } from '@preact/signals';
import type { Game, GameInfo, Variant } from '../engine/contract/index.ts';
import { BOARDS } from '../games/boards.ts';
import { GAMES } from '../games/list.ts';
import type { GameUi } from '../kit/ui/board.ts';
import { EXPORTED_GAME } from './exported.ts';
import { fetchOwnGames, isBuiltIn, loadGame, ownGameFile } from './load-game.ts';
import { ownCover } from './own/cover.ts';

const COVERS = import.meta.glob<string>('../games/*/ui/cover.svg', { query: '?url', import: 'default', eager: true });
const VARIANTS = import.meta.glob<string>('../games/*/ui/variants/*.svg', {
  query: '?url',
  import: 'default',
  eager: true,
});

const games = signal<readonly GameInfo[]>(EXPORTED_GAME ? [EXPORTED_GAME] : GAMES.map((listing) => listing.info));

void fetchOwnGames().then((own) => {
  if (own.length > 0 && !EXPORTED_GAME) games.value = [...games.value, ...own];
});

/** The operator's own games join the list once the server has named them, and whatever drew it is drawn again. */
export const listGames = (): readonly GameInfo[] => games.value;

export const nameOf = (id: string): string => listGames().find((info) => info.id === id)?.name ?? id;

export const pictureOf = (id: string, { picture }: Variant): string | undefined =>
  VARIANTS[`../games/${id}/ui/variants/${picture}.svg`];

export const coverOf = (id: string): string => COVERS[`../games/${id}/ui/cover.svg`] ?? ownCover(id, nameOf(id));

/** A game's rules together with its looks. */
export interface Box {
  game: Game;
  ui: GameUi;
}

export async function openBox(id: string, version?: number | string): Promise<Box> {
  const game = await loadGame(id, version);
  if (isBuiltIn(game.info.id)) return { game, ui: (await BOARDS[game.info.id]()).default as GameUi };
  const { ownGameUi } = await import('./own/index.tsx');
  return { game, ui: await ownGameUi(game, ownGameFile(game.info.id, game.version, 'board.js')) };
}
