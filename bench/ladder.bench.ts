// Whether each level of bot beats the one below, in every game of opponents, with two seats that rotate.
// Usage: npm run bench -- ladder [--seconds S] [GAME...]. Each match stops after that long, whoever leads.
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { GAMES } from '../src/games/list.ts';
import { hasRivals } from '../src/lab/run/setup.ts';
import type { Simulation } from '../src/lab/run/simulate.ts';
import { figure, percentRange } from '../src/lab/view/format.ts';

const MOST_GAMES = 100_000;
const MATCHES = [
  { seats: 'easy,random' },
  { seats: 'medium,easy' },
  { seats: 'hard,medium' },
  { seats: 'hard,easy', least: 0.6 },
];

const { values, positionals } = parseArgs({
  options: { seconds: { type: 'string', default: '60' } },
  allowPositionals: true,
});

function play(id: string, seats: string): Simulation {
  const flags = ['--seats', seats, '--rotate', '--games', `${MOST_GAMES}`, '--seconds', values.seconds, '--json'];
  return JSON.parse(
    execFileSync(process.execPath, ['dist/cli.js', 'simulate', id, ...flags], { encoding: 'utf8', stdio: 'pipe' }),
  );
}

for (const { info, rules } of GAMES) {
  if (positionals.length > 0 && !positionals.includes(info.id)) continue;
  if (info.seats[1] < 2 || !hasRivals((await rules()).default, 2)) continue;
  for (const { seats, least = 0 } of MATCHES) {
    const {
      games,
      seats: [upper, lower],
    } = play(info.id, seats);
    // Where some games have no winner, an even share is less than half.
    const even = (upper.wins + lower.wins) / 2;
    const verdict =
      upper.high < Math.max(even, least) ? 'MISSED' : upper.low > Math.max(even, least) ? 'met' : 'UNSURE';
    const wins = percentRange({ ...upper, value: upper.wins });
    console.log(
      `${info.id.padEnd(12)} ${seats.padEnd(12)} ${wins.padEnd(24)} ${figure(games).padStart(8)} games  ${verdict}`,
    );
  }
}
