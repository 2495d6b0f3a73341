import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'vite';

export const LICENCES_FILE = 'licences.txt';

const FONTS = ['@fontsource-variable/fraunces', '@fontsource-variable/nunito'];
const PRINT_FONTS = ['dejavu-fonts-ttf/LICENSE'];
const ICON_SETS = ['@iconify-json/game-icons', '@iconify-json/fluent-emoji-flat'];

/** Vite writes the notices of the code that it bundles. This adds those of fonts, pictures and the games' data. */
export function licences(games: string): Plugin {
  const require = createRequire(import.meta.url);
  return {
    name: 'licences',
    writeBundle({ dir = '' }) {
      const fonts = FONTS.map((name) => `## ${name}\n\n${readFileSync(join('node_modules', name, 'LICENSE'), 'utf8')}`);
      fonts.push(...PRINT_FONTS.map((file) => `## ${file}\n\n${readFileSync(join('node_modules', file), 'utf8')}`));
      const icons = ICON_SETS.map((name) => {
        const { author, license } = require(`${name}/info.json`);
        return `## ${name}\n\nBy ${author.name}, ${author.url}\n${license.title}, ${license.url}\n`;
      });
      const data = readdirSync(games, { recursive: true, encoding: 'utf8' })
        .filter((file) => file.endsWith('licence.txt'))
        .map((file) => `## ${file}\n\n${readFileSync(join(games, file), 'utf8')}`);
      appendFileSync(join(dir, LICENCES_FILE), `\n${[...fonts, ...icons, ...data].join('\n')}`);
    },
  };
}
