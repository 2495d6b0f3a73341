import { createHash } from 'node:crypto';
import { existsSync, statSync, watch } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { BUNDLE_NAME, type GameBundle, importGame } from '../../engine/bundle.ts';
import type { Game } from '../../engine/contract/index.ts';
import { InputError, messageOf, quote } from '../../engine/errors.ts';
import { placeOf } from '../../engine/locate-errors.ts';
import { rulesOfVersion, sameRules } from '../../engine/versions.ts';
import { GAMES } from '../../games/list.ts';
import type { Art } from '../../kit/define/design/look.ts';
import { gatherArt, pictureFolders } from './art.ts';
import { type ImportedCards, tellNotes } from './cards-import.ts';
import { compile } from './compile.ts';
import { lineTableOf } from './line-table.ts';

/** As long as a version, so that no column moves when one takes its place. */
const VERSION_MARK = '@@@@@@VERSION@@@@@@';
const LINES = '__tableclothLines';
const SETTLE_MS = 150;
const NEEDED = ['start', 'moves', 'play', 'payoff', 'write', 'describe', 'outcome', 'imagine', 'ending'] as const;

function findFile(given: string): string {
  const file = statSync(given, { throwIfNoEntry: false })?.isDirectory() ? join(given, 'game.ts') : given;
  if (!existsSync(file)) throw new InputError(`There is no file "${file}". Make a game with: tablecloth new NAME`);
  return resolve(file);
}

function checkGame(game: Game, file: string): void {
  const missing = game.info
    ? (NEEDED.find((part) => typeof game[part] !== 'function') ?? (!game.measures && 'measures'))
    : 'info';
  if (missing)
    throw new InputError(`${file} must have "export default defineGame({ ... })", or export a game with "${missing}".`);
  const { id } = game.info;
  if (!/^[a-z0-9][a-z0-9-]{0,39}$/.test(id))
    throw new InputError(`The id ${quote(id)} must be small letters, digits and hyphens.`);
  if (GAMES.some(({ info }) => info.id === id)) {
    throw new InputError(`Tablecloth has a game called ${quote(id)} already. Give yours another name.`);
  }
}

async function compileBoard(folder: string): Promise<string | null> {
  if (!existsSync(join(folder, 'board.tsx'))) return null;
  const { js, css } = await compile(`export { default } from './board.tsx';`, folder);
  return `${js}\nexport const css = ${JSON.stringify(css)};\n`;
}

export interface BuiltGame extends GameBundle {
  game: Game;
  file: string;
  /** The spreadsheets that it imports, as they were read. */
  cardsFiles: ImportedCards[];
  art: Art;
  /** Pictures that could not be had, and doubts about how the cards look. */
  artWarnings: string[];
}

const hash = (text: string, length: number): string => createHash('sha256').update(text).digest('hex').slice(0, length);

/** The designer's own code and cards alone, which an upgrade of the kit leaves as they are. */
async function hashOfRules(file: string): Promise<string> {
  const entry = `export { default } from ${JSON.stringify(`./${basename(file)}`)};`;
  return hash((await compile(entry, dirname(file), {}, { withKit: false })).js, 12);
}

/** Builds a designer's game file, or the `game.ts` of a folder. */
export async function bundleGame(given: string): Promise<BuiltGame> {
  const file = findFile(given);
  const folder = dirname(file);
  const entry = `import game from ${JSON.stringify(`./${basename(file)}`)};
    import { locateErrors } from 'tablecloth/bundle';
    const info = game?.info && { ...game.info, shelf: 'own' };
    export default locateErrors({ options: {}, ...game, info, version: '${VERSION_MARK}' }, () => ${LINES});`;
  const cardsFiles: ImportedCards[] = [];
  const [{ js, map }, rules] = await Promise.all([
    compile(entry, folder, { sourcemap: 'external' }, { onCards: (read) => cardsFiles.push(read) }),
    hashOfRules(file),
  ]);
  const lines = lineTableOf(js, map);
  const whole = `${js}var ${LINES}=${JSON.stringify(lines)};\n`;
  const version = `${rules}-${hash(whole, 6)}`;
  const code = `${whole.replace(VERSION_MARK, version)}//# sourceURL=${BUNDLE_NAME}\n`;
  // A fault in the designer's code may lie many calls below the kit's.
  Error.stackTraceLimit = Math.max(Error.stackTraceLimit, 30);
  const game = await importGame(code).catch((error) => {
    const place = error instanceof Error ? placeOf(error, lines) : undefined;
    throw new InputError(`${given}: ${messageOf(error).slice(0, 500)}${place ? ` (${place})` : ''}`);
  });
  checkGame(game, given);
  const { art, warnings: artWarnings } = await gatherArt(game, folder);
  // Pictures go with the board, so that a new one is no new version of the rules.
  const boardParts = [
    await compileBoard(folder),
    Object.keys(art).length > 0 && `export const art = ${JSON.stringify(art)};`,
  ];
  const board = boardParts.filter(Boolean).join('\n') || null;
  return { info: game.info, version, code, board, game, file, cardsFiles, art, artWarnings };
}

/** A game file's rules as a record of this version needs them. Throws `InputError` if the file has changed since. */
export async function rulesOfFile(given: string, version: number | string): Promise<Game> {
  const { game, file } = await bundleGame(given);
  if (sameRules(game.version, version)) return game;
  const first = await (await import('./first-release.ts')).bundleAsFirstRelease(file);
  return first?.version === version ? importGame(first.code) : rulesOfVersion(game, version);
}

/** With the first release's build of the file too, so that a record from then replays on a site that never had it. */
export async function bundleToServe(given: string): Promise<GameBundle> {
  const built = await bundleGame(given);
  const { info, version, code, board, file } = built;
  tellNotes(built);
  const first = await (await import('./first-release.ts')).bundleAsFirstRelease(file);
  const loads = first !== null && (await importGame(first.code).then(Boolean, () => false));
  return { info, version, code, board, earlier: loads ? [first] : [] };
}

/** Builds the game again after each save in its folder, and tells of a result that differs. Returns a way to stop. */
export function watchGame(
  given: string,
  onBundle: (bundle: GameBundle) => void,
  onFault: (error: Error) => void,
): () => void {
  let timer: NodeJS.Timeout | undefined;
  let last = '';
  let building = Promise.resolve();
  const rebuild = async (): Promise<void> => {
    const result = await bundleGame(given).catch((error: Error) => error);
    const summary = result instanceof Error ? result.message : result.version + result.board;
    if (summary === last) return;
    last = summary;
    if (result instanceof Error) onFault(result);
    else {
      tellNotes(result);
      onBundle({ info: result.info, version: result.version, code: result.code, board: result.board });
    }
  };
  // Editors save by replacing a file, in several steps, so watch the folder and let it settle.
  const onChange = (_change: string, name: string | null): void => {
    if (name && !/\.([cm]?[jt]sx?|csv|tsv|xlsx|css|json|txt|svg|png|jpe?g)$/i.test(name)) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      building = building.then(rebuild);
    }, SETTLE_MS);
  };
  const watchers = pictureFolders(dirname(findFile(given))).map((folder) =>
    watch(folder, onChange).on('error', onFault),
  );
  return () => {
    clearTimeout(timer);
    for (const watcher of watchers) watcher.close();
  };
}
