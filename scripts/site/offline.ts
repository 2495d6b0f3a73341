import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vite';

/** Pictures for other sites' previews, the page itself, which is fetched as the server writes it, and what only printing needs. */
const NOT_KEPT = /^(covers\/|index\.html$|sw\.js$|assets\/(print-|.*\.ttf$))/;

/** Builds the service worker once the site is written, with the list of the site's files in it. */
export function serviceWorker(source: string): Plugin {
  return {
    name: 'service-worker',
    async writeBundle({ dir = '' }) {
      const files = readdirSync(dir, { recursive: true, encoding: 'utf8' })
        .filter((file) => statSync(join(dir, file)).isFile())
        .map((file) => file.replaceAll(sep, '/'))
        .sort();
      const hash = createHash('sha256');
      for (const file of files) hash.update(file).update(readFileSync(join(dir, file)));
      await build({
        entryPoints: [source],
        outfile: join(dir, 'sw.js'),
        bundle: true,
        minify: true,
        define: {
          FILES: JSON.stringify(files.filter((file) => !NOT_KEPT.test(file))),
          BUILD: JSON.stringify(hash.digest('hex').slice(0, 16)),
        },
      });
    },
  };
}
