import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { icons } from './scripts/site/icons.ts';
import { LICENCES_FILE, licences } from './scripts/site/licences.ts';
import { serviceWorker } from './scripts/site/offline.ts';
import { pictures } from './scripts/site/pictures.ts';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here('src/web'),
  // The server names the site's root in a <base> element, so one build serves any path prefix.
  base: './',
  cacheDir: here('.scratch/vite'),
  plugins: [
    icons(),
    licences(here('src/games')),
    pictures(here('src/web'), here('src/games')),
    serviceWorker(here('src/web/service-worker.ts')),
  ],
  worker: { format: 'es' },
  build: {
    outDir: here('dist/site'),
    emptyOutDir: true,
    license: { fileName: LICENCES_FILE },
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
