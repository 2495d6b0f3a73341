import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.scratch/vitest',
  test: {
    // Limits against hangs only: no test measures speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['src/**/*.test.{ts,tsx}'], isolate: false } },
      { extends: true, test: { name: 'system', include: ['test/**/*.test.ts'] } },
    ],
  },
});
