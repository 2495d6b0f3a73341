// Runs the trials of trial.ts, each in a process of its own.
import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';

const ROUNDS = 3;
const TRIAL = 'dist/bench/trial.js';

// Bundled as the program is, since that is the code that users run.
buildSync({
  entryPoints: ['bench/lab/trial.ts'],
  outdir: 'dist/bench',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
});

export const run = (...command: string[]) =>
  JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] }));
export const trial = (...command: string[]): number => run(TRIAL, ...command);

/** The median of each, measured in turn so that a noisy spell falls on all alike. */
export function medians<Name extends string>(measures: Record<Name, () => number>): Record<Name, number> {
  const entries = Object.entries<() => number>(measures);
  const rounds = Array.from({ length: ROUNDS }, () => entries.map(([, measure]) => measure()));
  const median = (index: number): number => rounds.map((round) => round[index]).sort((a, b) => a - b)[ROUNDS >> 1];
  return Object.fromEntries(entries.map(([name], index) => [name, median(index)])) as Record<Name, number>;
}
