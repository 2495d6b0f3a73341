// Each game's one-line finding, as the rows of the table in docs/lab.md. Other arguments are passed to `report`.
import { execFileSync } from 'node:child_process';
import { GAMES } from '../src/games/list.ts';
import { highlights } from '../src/lab/findings/report.ts';

for (const { info } of GAMES) {
  const command = ['dist/cli.js', 'report', info.id, '--json', ...process.argv.slice(2)];
  const report = JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8', stdio: 'pipe' }));
  console.log(`| \`${info.id}\` | ${highlights(report)[0].headline} |`);
}
