import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.scratch/vitest',
  test: {
    // Limits against hangs only: no test measures speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Most tests wait on a browser or a server, so one file for each core keeps all of them busy.
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'unit', include: ['src/**/*.test.{ts,tsx}'], isolate: false } },
      { extends: true, test: { name: 'system', include: ['test/**/*.test.ts'] } },
    ],
  },
});
