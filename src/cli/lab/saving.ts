import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import type { Game } from '../../engine/contract/index.ts';
import { InputError, quote } from '../../engine/errors.ts';
import type { Saving } from '../../lab/view/saved-pages.tsx';
import { fileError } from '../text-file.ts';

export interface SavingFlags {
  out?: string;
  site: string;
}

function siteAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InputError(`--site takes an address that starts with http:// or https://, not ${quote(text)}.`);
  }
  return `${url.origin}${url.pathname.replace(/\/?$/, '/')}`;
}

/** Refuses a path that cannot be written before the games are played, rather than after. */
export function writablePath(path: string): string {
  if (/\.[cm]?[jt]sx?$/i.test(path)) throw new InputError(`Cannot write ${path}: that name is for a program's code.`);
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw { code: 'EISDIR' };
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw fileError('write', path, error);
  }
  return path;
}

export const withSavingFlags = (command: Command, out: string): Command =>
  command
    .option('--out <file>', out, writablePath)
    .option(
      '--site <url>',
      'the site that the page links to for replays and tables',
      siteAddress,
      'http://localhost:8080/',
    );

export function saveFile(path: string, text: string): void {
  try {
    writeFileSync(path, text);
  } catch (error) {
    throw fileError('write', path, error);
  }
  console.error(`Wrote ${path}`);
}

type Pages = typeof import('../../lab/view/saved-pages.tsx');

/** Writes the page that `--out` asks for. Plotting is slow to load, so it is loaded only then. */
export async function savePage(
  game: Game,
  { out, site }: SavingFlags,
  draw: (pages: Pages, saving: Saving) => string | Promise<string>,
): Promise<void> {
  if (out === undefined) return;
  const [pages, { parseHTML }] = await Promise.all([import('../../lab/view/saved-pages.tsx'), import('linkedom')]);
  saveFile(out, await draw(pages, { game, site, document: parseHTML('<html></html>').document }));
}
