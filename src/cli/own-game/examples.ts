// The gallery: games written with `defineGame` alone, which come with the package.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { matchName } from '../../engine/errors.ts';

// From dist/, where this is built to.
const GALLERY = fileURLToPath(new URL('../examples/games/', import.meta.url));

export const exampleNames = (): string[] =>
  readdirSync(GALLERY, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();

export const exampleFolder = (name: string): string => join(GALLERY, matchName('example', name, exampleNames()));
