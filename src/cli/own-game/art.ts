// Finds the pictures that a design's cards name.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Game } from '../../engine/contract/index.ts';
import { InputError, messageOf, quote } from '../../engine/errors.ts';
import { readOptions } from '../../engine/options.ts';
import { type Art, picturesOf } from '../../kit/define/design/look.ts';
import { isDesigned } from '../../kit/define/display.ts';

const FOLDERS = ['', 'art', 'images', 'img', 'pictures'];
const ENDINGS = ['', '.png', '.jpg', '.jpeg', '.svg'];
/** Every player's device fetches all of it. */
const MOST_MEGABYTES = 30;
/** A card's width at 300 dots an inch. */
const SVG_PIXELS = 750;

/** As typed on any system: with either slash, in any letter case, and perhaps without its ending. */
function findPicture(folder: string, name: string): string | undefined {
  for (const place of FOLDERS) {
    const path = join(folder, place, name.replaceAll('\\', '/'));
    const files = existsSync(dirname(path)) && statSync(dirname(path)).isDirectory() ? readdirSync(dirname(path)) : [];
    const plain = (file: string): string => file.normalize('NFC').toLowerCase();
    for (const wanted of ENDINGS.map((ending) => basename(path) + ending)) {
      const file = files.find((one) => one === wanted) ?? files.find((one) => plain(one) === plain(wanted));
      if (file && statSync(join(dirname(path), file)).isFile()) return join(dirname(path), file);
    }
  }
}

async function dataAddress(path: string): Promise<string | undefined> {
  const bytes = readFileSync(path);
  const address = (type: string, data: Uint8Array): string =>
    `data:image/${type};base64,${Buffer.from(data).toString('base64')}`;
  if (bytes[0] === 0x89 && bytes[1] === 0x50) return address('png', bytes);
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
  const names = picturesOf(
    (isDesigned(game) && game.look) || {},
    decks.flatMap(({ cards }) => cards),
  );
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
        `The picture ${quote(name)} ${path ? 'is not a PNG, JPEG or SVG file' : 'is not beside the rules, nor in a folder called art'}.`,
      );
  }
  return { art: Object.fromEntries(found), warnings };
}
