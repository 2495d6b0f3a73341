// A folder of static files that plays one game with no server.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { GameBundle } from '../../engine/bundle.ts';
import type { GameInfo } from '../../engine/contract/index.ts';
import { escapeHtml } from '../../server/http/pages.ts';

const SITE = fileURLToPath(new URL('./site', import.meta.url));
/** Offline play, installing and the previews of links belong to a whole site with a server. */
const LEFT_OUT = /^(sw\.js|manifest\.webmanifest|covers\/)/;

export type Files = Map<string, string | Uint8Array>;

export function siteFiles(info: GameInfo, bundle?: GameBundle): Files {
  const files: Files = new Map();
  for (const entry of readdirSync(SITE, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    const name = relative(SITE, path).replaceAll(sep, '/');
    if (entry.isFile() && !LEFT_OUT.test(name)) files.set(name, readFileSync(path));
  }
  const tags = [
    `<meta name="tablecloth-game" content="${escapeHtml(JSON.stringify(info))}">`,
    `<meta property="og:title" content="${escapeHtml(info.name)}">`,
    `<meta property="og:description" content="${escapeHtml(info.blurb)}">`,
  ];
  const page = String(files.get('index.html')).replace(/<link rel="manifest"[^>]*>/, '');
  files.set(
    'index.html',
    page.replace('</head>', () => `${tags.join('')}</head>`),
  );
  // The page and its workers ask this for the versions of own games.
  files.set('api/site', JSON.stringify({ games: bundle ? [{ ...info, version: bundle.version }] : [] }));
  // Without it, GitHub Pages leaves out files whose names begin with an underscore.
  files.set('.nojekyll', '');
  if (!bundle) return files;
  const folder = `own/${info.id}/${bundle.version}`;
  return files.set(`${folder}/rules.js`, bundle.code).set(`${folder}/board.js`, bundle.board ?? 'export {};');
}
