import type { GameInfo, LoadGame } from '../engine/contract.ts';
import { loadBuiltInGame } from '../games/load.ts';

export interface OwnGame {
  info: GameInfo;
}

export const loaderFor = (_ownGames: readonly OwnGame[]): LoadGame => loadBuiltInGame;
