import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const here = fileURLToPath(new URL('.', import.meta.url));
export const releases = readdirSync(here).filter((name) => name.startsWith('format-'));
export const saved = (release: string, name: string) =>
  JSON.parse(readFileSync(join(here, release, `${name}.data.json`)));

/** The SHA-256 of each released golden record, by its path in src/games. `sha256sum` wrote the list. */
export const RELEASED_GOLDEN: Record<string, string> = Object.fromEntries(
  readFileSync(join(here, 'golden.sha256'), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(/ +/).reverse()),
);
