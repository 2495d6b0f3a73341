import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { icons } from './scripts/site/icons.ts';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here('src/web'),
  // The server names the site's root in a <base> element, so one build serves any path prefix.
  base: './',
  cacheDir: here('.scratch/vite'),
  plugins: [icons()],
  worker: { format: 'es' },
  build: { outDir: here('dist/site'), emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 },
});
