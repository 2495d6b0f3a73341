// Whether each level of bot beats the one below, in every game of opponents and all of the gallery, with seats that rotate.
// Usage: npm run bench -- ladder [--seconds S] [GAME | gallery | gallery/NAME]... Each match stops after that long, whoever leads.
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import type { Game } from '../src/engine/contract/index.ts';
import { GAMES } from '../src/games/list.ts';
import { hasRivals, tableOf } from '../src/lab/run/setup.ts';
import type { Simulation } from '../src/lab/run/simulate.ts';
import { figure, percentRange } from '../src/lab/view/format.ts';
import { GALLERY, GALLERY_FOLDER, galleryGame } from '../test/support/gallery.ts';

const MOST_GAMES = 100_000;
const MATCHES = [
  { upper: 'easy', lower: 'random' },
  { upper: 'medium', lower: 'easy' },
  { upper: 'hard', lower: 'medium' },
  { upper: 'hard', lower: 'easy', least: 0.6 },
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

/** Whether the first seat's whole interval lies above a bar, or below it. */
const verdictOf = ({ low, high }: { low: number; high: number }, bar: number): string =>
  high < bar ? 'MISSED' : low > bar ? 'met' : 'UNSURE';

function climb(name: string, argument: string, game: Game, isBuiltIn: boolean): void {
  const count = Math.max(2, game.info.seats[0]);
  if (game.info.seats[1] < 2 || !hasRivals(game, count)) return;
  for (const { upper, lower, least = 0 } of MATCHES) {
    const { games, seats } = play(argument, [upper, ...tableOf(lower, count - 1)].join());
    const [first] = seats;
    // Some games have no winner, and partners each win the whole, so an even share is the table's mean.
    const even = (of: (seat: typeof first) => number): number => seats.reduce((sum, seat) => sum + of(seat), 0) / count;
    const [result, verdict] =
      game.goal === 'points'
        ? [
            `${figure(first.score.mean)} (${figure(first.score.low)} to ${figure(first.score.high)})`,
            verdictOf(
              first.score,
              even(({ score }) => score.mean),
            ),
          ]
        : [
            percentRange({ ...first, value: first.wins }),
            verdictOf(
              first,
              Math.max(
                even(({ wins }) => wins),
                isBuiltIn ? least : 0,
              ),
            ),
          ];
    console.log(
      `${name.padEnd(22)} ${`${upper},${lower}`.padEnd(12)} ${result.padEnd(26)} ${figure(games).padStart(8)} games  ${verdict}`,
    );
  }
}

const isWanted = (...names: string[]): boolean =>
  positionals.length === 0 || names.some((name) => positionals.includes(name));

for (const { info, rules } of GAMES) if (isWanted(info.id)) climb(info.id, info.id, (await rules()).default, true);
for (const name of GALLERY) {
  if (isWanted('gallery', `gallery/${name}`))
    climb(`gallery/${name}`, GALLERY_FOLDER + name, await galleryGame(name), false);
}
