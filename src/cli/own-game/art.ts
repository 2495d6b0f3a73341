// Finds the pictures that a design's cards name.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Game } from '../../engine/contract/index.ts';
import { InputError, messageOf, quote } from '../../engine/errors.ts';
import { readOptions } from '../../engine/options.ts';
import { type Art, picturesOf } from '../../kit/define/design/look.ts';
import { isDesigned } from '../../kit/define/display.ts';
import { lookWarnings } from '../../kit/print/look-warnings.ts';

const FOLDERS = /^(art|artwork|images|img|pictures)$/i;
const ENDINGS = ['', '.png', '.jpg', '.jpeg', '.svg'];
/** Every player's device fetches all of it. */
const MOST_MEGABYTES = 30;
/** A card's width at 300 dots an inch. */
const SVG_PIXELS = 750;

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
const plain = (name: string): string => name.normalize('NFC').toLowerCase();

/** A game's folder, and those in it where its pictures are looked for. */
export function pictureFolders(folder: string): string[] {
  const inner = readdirSync(folder).filter((name) => FOLDERS.test(name));
  return [folder, ...inner.map((name) => join(folder, name)).filter(isFolder)];
}

/** One step along a path, in any letter case. */
function entryOf(folder: string | undefined, wanted: string): string | undefined {
  if (folder === undefined || !isFolder(folder)) return undefined;
  if (existsSync(join(folder, wanted))) return join(folder, wanted);
  const name = readdirSync(folder).find((one) => plain(one) === plain(wanted));
  return name && join(folder, name);
}

/** As typed on any system: with either slash, in any letter case, and perhaps without its ending. */
function findPicture(folder: string, name: string): string | undefined {
  for (const place of pictureFolders(folder)) {
    for (const ending of ENDINGS) {
      const path = (name + ending).split(/[\\/]/).reduce<string | undefined>(entryOf, place);
      if (path && statSync(path, { throwIfNoEntry: false })?.isFile()) return path;
    }
  }
}

async function dataAddress(path: string): Promise<string | undefined> {
  const bytes = readFileSync(path);
  const address = (type: string, data: Uint8Array): string =>
    `data:image/${type};base64,${Buffer.from(data).toString('base64')}`;
  if (bytes[0] === 0x89 && bytes[1] === 0x50 && bytes.includes('IEND')) return address('png', bytes);
  if (bytes[0] === 0xff && bytes[1] === 0xd8) return address('jpeg', bytes);
  if (!/\.svg$/i.test(path)) return undefined;
  // A PDF takes no SVG.
  const [{ toPng }, { loadTypefaces }] = await Promise.all([import('../rasterise.ts'), import('../../print/fonts.ts')]);
  const png = await toPng(String(bytes), SVG_PIXELS, (await loadTypefaces(readFile)).flat()).catch((error) => {
    throw new InputError(`The picture ${basename(path)} cannot be read: ${messageOf(error)}`);
  });
  return address('png', png);
}

/** A picture that cannot be had is a warning, and its card is drawn without it. */
export async function gatherArt(game: Game, folder: string): Promise<{ art: Art; warnings: string[] }> {
  const decks = isDesigned(game) ? (game.decks?.(readOptions(game.options)) ?? []) : [];
  const look = (isDesigned(game) && game.look) || {};
  const cards = decks.flatMap((deck) => deck.cards);
  const names = picturesOf(look, cards);
  const found: [string, string][] = [];
  const warnings: string[] = [];
  let bytes = 0;
  for (const name of names) {
    const path = /^\w{2,}:/.test(name) ? undefined : findPicture(folder, name);
    bytes += path ? statSync(path).size : 0;
    if (bytes > MOST_MEGABYTES * 1e6) {
      throw new InputError(
        `The cards' pictures come to more than ${MOST_MEGABYTES} MB. Save them as JPEG, about 750 pixels wide.`,
      );
    }
    const address = path && (await dataAddress(path));
    if (address) found.push([name, address]);
    else
      warnings.push(
        `The picture ${quote(name)} ${path ? 'is not a whole PNG, JPEG or SVG file' : 'is not beside the rules, nor in a folder called art'}.`,
      );
  }
  const art = Object.fromEntries(found);
  return { art, warnings: [...warnings, ...lookWarnings(cards, { look, art })] };
}
