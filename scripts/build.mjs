// Builds dist/. `--program` (with its threads and the library), `--types` or `--site` builds one part.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { iconModule } from './icon-module.mjs';
import { noticesOf, withLibraries } from './libraries.mjs';

const parts = process.argv.slice(2);
const wants = (part) => parts.length === 0 || parts.includes(`--${part}`);

const FOR_NODE = {
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'warning',
};

/** Printing draws with the pages' own components, so it needs what Vite gives those: icons, files by address, and no styles. */
const likeThePage = {
  name: 'like the page',
  setup(bundler) {
    bundler.onResolve({ filter: /^virtual:icon\// }, ({ path }) => ({ path, namespace: 'icon' }));
    bundler.onLoad({ filter: /./, namespace: 'icon' }, ({ path }) => ({ contents: iconModule(path) }));
    bundler.onLoad({ filter: /\.(ttf|txt)$/ }, ({ path }) => ({ contents: readFileSync(path), loader: 'file' }));
  },
};

async function buildProgram() {
  for (const file of existsSync('dist') ? readdirSync('dist') : []) {
    if (/\.js(\.map)?$/.test(file)) rmSync(join('dist', file));
  }
  // Everything lands in one folder, so `new URL('./NAME.thread.js', import.meta.url)` works from any module.
  const threads = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.thread.ts'));
  const { metafile } = await build({
    entryPoints: [
      { in: 'src/cli/main.ts', out: 'cli' },
      // For tests that run many commands in one process.
      { in: 'src/cli/program.ts', out: 'program' },
      // `loadGame` of the library loads this by its address, and only for a file.
      { in: 'src/cli/own-game/bundle.ts', out: 'own-game-bundler' },
      ...threads.map((file) => ({ in: join('src', file), out: basename(file, '.ts') })),
    ],
    outdir: 'dist',
    ...FOR_NODE,
    packages: 'bundle',
    plugins: [likeThePage, withLibraries],
    metafile: true,
    loader: { '.css': 'empty' },
    assetNames: '[name]',
  });
  writeFileSync('dist/licences.txt', noticesOf(metafile));
  chmodSync('dist/cli.js', 0o755);
}

async function buildLibrary() {
  rmSync('dist/lib', { recursive: true, force: true });
  const entryPoints = ['index', 'engine', 'kit', 'lab', 'client', 'bundle'].map((name) => `src/exports/${name}.ts`);
  await build({ entryPoints, outdir: 'dist/lib', ...FOR_NODE });
}

async function buildTypes() {
  rmSync('dist/types', { recursive: true, force: true });
  const compiler = spawn(process.execPath, ['scripts/write-types.mjs'], { stdio: 'inherit' });
  const [code] = await once(compiler, 'exit');
  if (code !== 0) throw new Error('The types could not be written.');
}

const buildSite = async () => (await import('vite')).build({ logLevel: 'warn' });

rmSync('dist/built', { force: true });
// Each of the slow parts keeps one core busy, so they run side by side.
await Promise.all([
  wants('types') && buildTypes(),
  wants('program') && Promise.all([buildProgram(), buildLibrary()]),
  wants('site') && buildSite(),
]);
// ready.mjs goes by this file's time.
if (parts.length === 0) writeFileSync('dist/built', '');
