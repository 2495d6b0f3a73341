import { strToU8, zipSync } from 'fflate';
import { readOptionFiles } from '../../../kit/ui/browser/files.ts';
import { withLinkedFiles } from '../map/tiled-files.ts';
import { TILESET_FILE } from '../map/tiles.ts';
import { cleanMap, TILESET_IMAGE, writeTileset } from '../map/write-tiled.ts';
import { MAP_FILES, MAPS } from '../options.ts';
import { tilesetImage } from './art/tileset.ts';

/** Only the clean form goes to the table, so a file may be as roomy as Tiled likes to write it. */
const MOST_MEGABYTES = 20;

/** Asks for a map file, and gives its clean form, or nothing if none is chosen. */
export async function pickMap(): Promise<string | undefined> {
  const picker = Object.assign(document.createElement('input'), { type: 'file', accept: MAP_FILES, multiple: true });
  await new Promise((resolve) => {
    picker.addEventListener('change', resolve);
    picker.addEventListener('cancel', resolve);
    picker.click();
  });
  const files = [...(picker.files ?? [])];
  if (files.length === 0) return undefined;
  return cleanMap((await readOptionFiles({ link: withLinkedFiles }, files, MOST_MEGABYTES)).text);
}

/** Saves a zip with the tileset, and our maps as examples. */
export async function downloadKit(): Promise<void> {
  const image = await new Promise<Blob | null>((resolve) => tilesetImage().toBlob(resolve));
  if (!image) throw new Error('This browser could not make the tileset image.');
  const zip = zipSync({
    [TILESET_IMAGE]: new Uint8Array(await image.arrayBuffer()),
    [TILESET_FILE]: strToU8(writeTileset()),
    ...Object.fromEntries(MAPS.map(({ name, text }) => [`${name}.tmj`, strToU8(text)])),
  });
  const href = URL.createObjectURL(new Blob([zip.slice()], { type: 'application/zip' }));
  Object.assign(document.createElement('a'), { href, download: 'pixtag-maps.zip' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
