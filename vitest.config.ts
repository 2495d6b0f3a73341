import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig, type TestProjectInlineConfiguration as Project } from 'vitest/config';
import { bindImports } from './test/support/bind-imports.ts';
import { SlowestFirst } from './test/support/slowest-first.ts';

/** The folders of test/ that need more than Node. `npm test` runs every other test, and `npm run test:all` these too. */
const NEED_MORE = ['browser', 'services', 'install'];
/** Reading extra certificates adds a tenth of a second to each of the hundreds of processes that tests start. Only installs need them. */
const OFFLINE = { NODE_EXTRA_CA_CERTS: '' };
/** A project's own number would win over the command line's. */
const workers = (usual: number) => (process.argv.some((word) => word.startsWith('--maxWorkers')) ? undefined : usual);
/**
 * With every core busy, V8's helper threads only add work: it collects garbage on one thread, and optimises only code
 * that has run four times longer than usual. Later versions of Node lack the second flag.
 */
const THRIFTY = ['--single-threaded-gc', ...(process.version.startsWith('v20.') ? ['--interrupt-budget=540000'] : [])];
const NODE_ONLY = {
  execArgv: THRIFTY,
  env: { ...OFFLINE, TEST_NODE_ONLY: '1' },
  // A worker keeps its modules from file to file, loaded and compiled.
  isolate: false,
  // One more than the cores, so that none idles while a test waits for a clock.
  maxWorkers: workers(availableParallelism() + 1),
};
/** A browser or an install is several processes by itself. */
const AFTER_THOSE = { maxWorkers: workers(availableParallelism()), sequence: { groupOrder: 1 } };

const project = (name: string, test: Project['test']): Project => ({ extends: true, test: { name, ...test } });

export default defineConfig({
  cacheDir: '.scratch/vitest',
  plugins: [bindImports()],
  // The gallery imports the package by name.
  resolve: {
    alias: [{ find: /^tablecloth$/, replacement: fileURLToPath(new URL('src/exports/index.ts', import.meta.url)) }],
  },
  test: {
    // Limits against hangs only: no test measures speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    sequence: { sequencer: SlowestFirst },
    // The built program needs no transform.
    server: { deps: { external: [/\/dist\/[^/]+\.js$/] } },
    projects: [
      project('unit', { include: ['src/**/*.test.{ts,tsx}'], ...NODE_ONLY }),
      project('system', {
        include: ['test/**/*.test.ts'],
        exclude: NEED_MORE.map((name) => `test/${name}/**`),
        ...NODE_ONLY,
      }),
      ...NEED_MORE.map((name) =>
        project(name, {
          include: [`test/${name}/**/*.test.ts`],
          env: name === 'install' ? {} : OFFLINE,
          ...AFTER_THOSE,
        }),
      ),
    ],
  },
});
