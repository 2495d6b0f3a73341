// The one way in which the site finds a game's rules. Workers use it too, so it touches no page and no board.
import { getSite } from '../client/http.ts';
import type { Game, GameInfo, LoadGame } from '../engine/contract/index.ts';
import { InputError, matchName, quote } from '../engine/errors.ts';
import { GAMES } from '../games/list.ts';
import { loadBuiltInGame } from '../games/load.ts';

// Every script is in `assets/`, and a worker has no `<base>` to go by.
const siteRoot = (): string => import.meta.url.replace(/[^/]+\/[^/]+$/, '');

export type OwnGameInfo = GameInfo & { version: string };

/** The games that this site's operator has added. With no server there are none. */
export const fetchOwnGames = (): Promise<OwnGameInfo[]> =>
  getSite(siteRoot()).then(
    ({ games }) => games as OwnGameInfo[],
    () => [],
  );

export const isBuiltIn = (id: string): boolean => GAMES.some(({ info }) => info.id === id);

export const ownGameFile = (id: string, version: number | string, file: string): string =>
  `${siteRoot()}own/${id}/${version}/${file}`;

async function loadOwnGame(id: string, version: string): Promise<Game> {
  const missing = new InputError(`These rules of ${quote(id)} could not be fetched from this site.`);
  // Both may come from a record in a link, and must not lead to any other script.
  if (!/^[\w-]+$/.test(id) || !/^[\w-]+$/.test(version)) throw missing;
  const module = await import(/* @vite-ignore */ ownGameFile(id, version, 'rules.js')).catch(() =>
    Promise.reject(missing),
  );
  await module.default.load?.();
  return module.default;
}

export const loadGame: LoadGame = async (id, version) => {
  if (isBuiltIn(id)) return loadBuiltInGame(id, version);
  if (typeof version === 'string') return loadOwnGame(id, version);
  const own = await fetchOwnGames();
  const found = matchName(
    'game',
    id,
    [...GAMES.map(({ info }) => info), ...own].map((info) => info.id),
  );
  const ownVersion = own.find((info) => info.id === found)?.version;
  return ownVersion === undefined || version !== undefined
    ? loadBuiltInGame(found, version)
    : loadOwnGame(found, ownVersion);
};
