// Makes a checkout ready to run: installs and builds, each only if it is out of date. It needs nothing but Node.
// npm runs it with --installed after an install, and also before every `npx tablecloth` in a checkout.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const lastChangeIn = (folder) =>
  readdirSync(folder, { recursive: true }).reduce((last, file) => Math.max(last, changedAt(join(folder, file))), 0);

function run(notice, args) {
  console.error(notice);
  // Standard output stays clean for the command that follows.
  const { status } = spawnSync(process.execPath, args, { stdio: ['inherit', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 20)) {
  console.error(`Tablecloth needs Node 20.20 or later, and this is ${process.version}.`);
  process.exit(1);
}

// An installed package has no source, and comes built.
if (existsSync('src')) {
  const isInstalled = changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json');
  if (!isInstalled && !process.argv.includes('--installed')) {
    const warning = ' Colyseus declares Node 22 or later, so npm will warn. Tablecloth is tested on Node 20.20 too.';
    const install = [process.env.npm_execpath, 'install', '--include=dev', '--no-save', '--no-audit', '--no-fund'];
    run(`Installing.${major < 22 ? warning : ''}`, install);
  }
  const sources = Math.max(
    lastChangeIn('src'),
    lastChangeIn('scripts'),
    ...['package.json', 'package-lock.json', 'vite.config.ts'].map(changedAt),
  );
  if (changedAt('dist/built') < sources) run('Building.', ['scripts/build.mjs']);
}
