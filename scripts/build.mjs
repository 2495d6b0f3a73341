// Builds dist/: the program and its threads, then the site. `--program` or `--site` builds one part.
import { chmodSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

const parts = process.argv.slice(2);
const wants = (part) => parts.length === 0 || parts.includes(`--${part}`);

async function buildProgram() {
  for (const file of existsSync('dist') ? readdirSync('dist') : []) {
    if (/\.js(\.map)?$/.test(file)) rmSync(join('dist', file));
  }
  // Everything lands in one folder, so `new URL('./NAME.thread.js', import.meta.url)` works from any module.
  const threads = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.thread.ts'));
  await build({
    entryPoints: [
      { in: 'src/cli/main.ts', out: 'cli' },
      ...threads.map((file) => ({ in: join('src', file), out: basename(file, '.ts') })),
    ],
    outdir: 'dist',
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    logLevel: 'warning',
  });
  chmodSync('dist/cli.js', 0o755);
}

if (wants('program')) await buildProgram();
if (wants('site') && existsSync('vite.config.ts')) await (await import('vite')).build({ logLevel: 'warn' });
