import type { Game } from '../engine/contract/index.ts';
import { type FileReading, fileCache } from '../engine/file-cache.ts';
import { type DataOption, givenFiles, usersFiles } from '../engine/options.ts';
import type { Environment } from './environment.ts';

/** The table on whose account a file is read. Its `id` is empty while it is being made. */
export interface FileOwner {
  env: Environment;
  id: string;
}

/** The whole of a cached reading, unless the text or what was parsed from it has left the cache. */
function cachedReading(spec: DataOption, text: string): FileReading | undefined {
  const known = fileCache().get(spec, text);
  if (!known || 'fault' in known) return known;
  const clean = fileCache().get(spec, known.text);
  return clean && (!spec.parse || 'parsed' in clean) ? clean : undefined;
}

/**
 * Has the users' files among some options read on another thread, so that checking the options and starting the game
 * find them in the cache. Do those next, with nothing else awaited first. It is they that refuse a faulty file.
 */
export async function readFilesAhead(
  { env, id }: FileOwner,
  game: Game,
  options: Readonly<Record<string, unknown>> = {},
): Promise<void> {
  if (!env.readFile) return;
  const specs = game.options;
  if ([...givenFiles(specs, options)].every(([name, given]) => given === specs[name].default)) return;
  // Parsing the request, loading the game and writing out a file that came as an object each get a turn of the event loop.
  const nextTurn = (): Promise<void> => new Promise((resolve) => env.clock.after(0, resolve));
  await nextTurn();
  const files = usersFiles(specs, options);
  await nextTurn();
  const read: [DataOption, string, FileReading][] = [];
  for (const { name, text, spec } of files) {
    const job = { game: game.info.id, version: game.version, option: name, text };
    read.push([spec, text, cachedReading(spec, text) ?? (await env.readFile(job, id))]);
  }
  // Only now, or other tables' files could push the first out while the second is read.
  for (const file of read) fileCache().set(...file);
}
