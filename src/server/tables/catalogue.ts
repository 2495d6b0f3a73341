import { type GameBundle, importGame } from '../../engine/bundle.ts';
import type { Game, GameInfo, LoadGame } from '../../engine/contract/index.ts';
import { InputError, matchName, quote } from '../../engine/errors.ts';
import { sameRules } from '../../engine/versions.ts';
import { GAMES } from '../../games/list.ts';
import { loadBuiltInGame } from '../../games/load.ts';
import type { Refusal } from '../../host/protocol.ts';
import type { Queries } from '../storage/database.ts';

export type OwnInfo = GameInfo & { version: string };

const BUILT_IN = GAMES.map(({ info }) => info);

/**
 * The games that can be played here: ours, and the operator's own. Each version of an own game is kept in the database, so
 * a table goes on with the rules that it began with, whatever becomes of the file.
 */
export class Catalogue {
  private readonly newest = new Map<string, OwnInfo>();
  private readonly loaded = new Map<string, { code: string; game: Game }>();

  constructor(
    private readonly queries: Queries,
    private readonly refuse: (error: unknown) => Refusal,
  ) {}

  /** Those with which new tables can be made. */
  get own(): OwnInfo[] {
    return [...this.newest.values()];
  }

  get all(): GameInfo[] {
    return [...BUILT_IN, ...this.own];
  }

  /** New tables get this version from now on. */
  async offer({ info, version, code, board, earlier = [] }: GameBundle): Promise<void> {
    for (const build of earlier) await this.queries.saveGame({ id: info.id, ...build, board });
    await this.queries.saveGame({ id: info.id, version, code, board });
    this.newest.set(info.id, { ...info, version });
  }

  /** That very build or, for a record made elsewhere or before an upgrade, today's build of the same rules. */
  async stored(id: string, version: string): ReturnType<Queries['readGame']> {
    const read = (wanted: string): ReturnType<Queries['readGame']> =>
      this.queries.readGame(id, wanted).catch((error) => Promise.reject(this.refuse(error)));
    const today = this.newest.get(id)?.version;
    return (await read(version)) ?? (today && sameRules(today, version) ? read(today) : undefined);
  }

  /** For another thread: the code of an own game that has been loaded. */
  codeOf(id: string, version: number | string): string | undefined {
    return this.loaded.get(`${id} ${version}`)?.code;
  }

  readonly load: LoadGame = async (name, wanted) => {
    const ids = this.all.map((info) => info.id);
    const id = typeof wanted === 'string' ? name : matchName('game', name, ids);
    if (BUILT_IN.some((info) => info.id === id)) return loadBuiltInGame(id, wanted);
    const version = String(wanted ?? this.newest.get(id)?.version);
    const known = this.loaded.get(`${id} ${version}`);
    if (known) return known.game;
    const stored = await this.stored(id, version);
    if (!stored) throw new InputError(`This server lacks version ${quote(version)} of the game ${quote(id)}.`);
    const game = await importGame(stored.code);
    this.loaded.set(`${id} ${version}`, { code: stored.code, game });
    return game;
  };
}
