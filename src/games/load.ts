import type { LoadGame } from '../engine/contract/index.ts';
import { matchName } from '../engine/errors.ts';
import { rulesOfVersion } from '../engine/versions.ts';
import { GAMES } from './list.ts';

const ids = GAMES.map((listing) => listing.info.id);

/**
 * Loads one of the games that come with Tablecloth, by its id. Give a version for the rules of an older record.
 *
 * @example
 * const mango = await loadGame('mango');
 * console.log(mango.info.name, Object.keys(mango.options));
 */
export const loadBuiltInGame: LoadGame = async (id, version) => {
  const listing = GAMES[ids.indexOf(matchName('game', id, ids))];
  const game = rulesOfVersion((await listing.rules()).default, version);
  await game.load?.();
  return game;
};
