// Each game's verdict and mends, as its page in docs/games gives them. Other arguments are passed to `report`.
import { execFileSync } from 'node:child_process';
import { GAMES } from '../src/games/list.ts';
import { highlights, isFlaw, type Report } from '../src/lab/findings/report.ts';

for (const { info } of GAMES) {
  const command = ['dist/cli.js', 'report', info.id, '--json', ...process.argv.slice(2)];
  const report: Report = JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8', stdio: 'pipe' }));
  console.log(`${info.id}: ${report.verdict}`);
  for (const { headline, games, mending } of report.findings.filter(isFlaw)) {
    const sides = mending?.mend ? ` ${mending.mend.measure}: ${mending.mend.before}, then ${mending.mend.after}.` : '';
    console.log(`  ${headline} (${games} games) ${mending?.sentence}${sides}`);
  }
  for (const { headline, games } of highlights(report).slice(0, 1)) console.log(`  ${headline} (${games} games)`);
}
