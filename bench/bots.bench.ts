// The general bot's `hard` against the first release's search at equal processor time, and against fixed ways to play.
// Usage: npm run bench -- bots [--effort 0.2] [--deals N] [--seconds S] [--seed N] [--rival NAME]... [--timed MOVES] [GAME...].
// `effort` scales its budget in the matches. The timed moves have all of it. A match starts no deal after `seconds` of processor time.
import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';

const TRIAL = 'dist/bench/bots.js';

// Bundled as the program is, since that is the code that users run.
buildSync({
  entryPoints: ['bench/bots/trial.ts'],
  outfile: TRIAL,
  alias: { tablecloth: './src/exports/index.ts' },
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
});
execFileSync(process.execPath, [TRIAL, ...process.argv.slice(2)], { stdio: 'inherit' });
