// Runs every bench/NAME.bench.ts in turn, or the one that is named: `npm run bench -- lab`.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { cpus } from 'node:os';

const known = readdirSync('bench').flatMap((file) => file.match(/^(.+)\.bench\.ts$/)?.[1] ?? []);
const [name, ...flags] = process.argv.slice(2);
if (name && !known.includes(name)) {
  console.error(`There is no benchmark called "${name}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

const installedAt = statSync('bench/node_modules/.package-lock.json', { throwIfNoEntry: false })?.mtimeMs ?? 0;
if (installedAt < statSync('bench/package-lock.json').mtimeMs) {
  const { status } = spawnSync('npm ci --no-audit --no-fund', { cwd: 'bench', stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}`);
for (const benchmark of name ? [name] : known) {
  console.log(`\n== ${benchmark}`);
  const command = ['--import', 'tsx', `bench/${benchmark}.bench.ts`, ...flags];
  const run = spawnSync(process.execPath, command, {
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production' },
  });
  if (run.status !== 0) process.exitCode = 1;
}
