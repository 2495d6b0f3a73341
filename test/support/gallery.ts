import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const GALLERY_FOLDER = fileURLToPath(new URL('../../examples/games/', import.meta.url));
export const GALLERY = readdirSync(GALLERY_FOLDER).filter((name) => !name.includes('.'));

/** Builds a game file as the commands do. */
export async function buildGame(file: string) {
  const { bundleGame } = await import('../../dist/own-game-bundler.js');
  return (await bundleGame(file)).game;
}

export const galleryGame = (name: string) => buildGame(`${GALLERY_FOLDER}${name}`);
