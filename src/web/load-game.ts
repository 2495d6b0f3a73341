import type { LoadGame } from '../engine/contract.ts';
import { loadBuiltInGame } from '../games/load.ts';

/** The one way in which the site finds a game's rules. Workers use it too, so it touches no page and no board. */
export const loadGame: LoadGame = loadBuiltInGame;
