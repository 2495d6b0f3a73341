import type { GameInfo } from '../engine/contract/index.ts';

/** On a site that `tablecloth export` wrote: its one game. Such a site has no server, only files. */
export const EXPORTED_GAME: GameInfo | null = JSON.parse(
  document.querySelector('meta[name=tablecloth-game]')?.getAttribute('content') ?? 'null',
);
