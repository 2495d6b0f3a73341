import { fileURLToPath } from 'node:url';
import { defineConfig, type TestProjectInlineConfiguration as Project } from 'vitest/config';

/** The folders of test/ that need more than Node. `npm test` runs every other test, and `npm run test:all` these too. */
const NEED_MORE = ['browser', 'services', 'install'];
/** Reading extra certificates adds a tenth of a second to each of the hundreds of processes that tests start. Only installs need them. */
const OFFLINE = { NODE_EXTRA_CA_CERTS: '' };
const NODE_ONLY = { ...OFFLINE, TEST_NODE_ONLY: '1' };

const project = (name: string, test: Project['test']): Project => ({ extends: true, test: { name, ...test } });

export default defineConfig({
  cacheDir: '.scratch/vitest',
  // The gallery imports the package by name.
  resolve: {
    alias: [{ find: /^tablecloth$/, replacement: fileURLToPath(new URL('src/exports/index.ts', import.meta.url)) }],
  },
  test: {
    // Limits against hangs only: no test measures speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Most tests wait on a browser or a server, so one file for each core keeps all of them busy.
    maxWorkers: '100%',
    projects: [
      project('unit', { include: ['src/**/*.test.{ts,tsx}'], env: NODE_ONLY, isolate: false }),
      project('system', {
        include: ['test/**/*.test.ts'],
        exclude: NEED_MORE.map((name) => `test/${name}/**`),
        env: NODE_ONLY,
      }),
      ...NEED_MORE.map((name) =>
        project(name, { include: [`test/${name}/**/*.test.ts`], env: name === 'install' ? {} : OFFLINE }),
      ),
    ],
  },
});
