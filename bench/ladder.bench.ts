// Whether each level of bot beats the one below, in every game of opponents and all of the gallery, with seats that rotate.
// Usage: npm run bench -- ladder [--seconds S] [GAME | gallery | gallery/NAME]... Each match stops after that long.
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { preparationOf } from '../src/bots/preparation.ts';
import type { Game } from '../src/engine/contract/index.ts';
import { checkedOptions } from '../src/engine/setup.ts';
import { GAMES } from '../src/games/list.ts';
import { hasRivals, tableOf } from '../src/lab/run/setup.ts';
import { type Summary, summarise } from '../src/lab/run/simulate.ts';
import { addTally, emptyTally, tallyGames } from '../src/lab/run/tally.ts';
import { figure, percentRange } from '../src/lab/view/format.ts';
import { GALLERY, galleryGame } from '../test/support/gallery.ts';
import { processorMs } from './bots/duel.ts';

const MOST_GAMES = 100_000;
const LEAST_GAMES = 20;
/** A gallery match stops early at a lead of so many half-intervals. That is 3.3 standard errors, since it looks many times. */
const CLEAR = 1.7;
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

/** The first bot's result beside what it must pass: an even share of the wins or the score, or `least`. */
function standing(game: Game, { seats }: Summary, least: number) {
  const [first] = seats;
  // Some games have no winner, and partners each win the whole, so an even share is the table's mean.
  const even = (of: (seat: typeof first) => number) => seats.reduce((sum, seat) => sum + of(seat), 0) / seats.length;
  if (game.goal !== 'points') {
    const bar = Math.max(
      even(({ wins }) => wins),
      least,
    );
    return { ...first, value: first.wins, bar, text: percentRange({ ...first, value: first.wins }) };
  }
  const { mean, low, high } = first.score;
  const text = `${figure(mean)} (${figure(low)} to ${figure(high)})`;
  return { value: mean, low, high, bar: even(({ score }) => score.mean), text };
}

function playBuiltIn(game: Game, bots: string[]): Summary {
  const flags = ['--seats', bots.join(), '--rotate', '--games', `${MOST_GAMES}`, '--seconds', values.seconds, '--json'];
  const command = ['dist/cli.js', 'simulate', game.info.id, ...flags];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8', stdio: 'pipe' }));
}

/** On this thread, so that the bots learn the game once, and outside the time. */
function playGallery(game: Game, bots: string[]): Summary {
  const options = checkedOptions(game, bots.length, {});
  const setup = { game: { id: game.info.id }, bots, options, seed: 1, rotate: true };
  preparationOf(game, bots.length, options).upTo('long');
  const tally = emptyTally(game, setup);
  const until = processorMs() + 1000 * Number(values.seconds);
  for (;;) {
    addTally(
      tally,
      tallyGames(game, setup, tally.games, tally.games + bots.length * Math.ceil((1 + tally.games) / 50)),
    );
    const summary = summarise(game, setup, tally);
    const { value, low, high, bar } = standing(game, summary, 0);
    const isClear =
      tally.games >= LEAST_GAMES && Math.abs(value - bar) > CLEAR * (value > bar ? value - low : high - value);
    if (isClear || tally.games >= MOST_GAMES || processorMs() > until) return summary;
  }
}

function climb(name: string, game: Game, isBuiltIn: boolean): void {
  const count = Math.max(2, game.info.seats[0]);
  if (game.info.seats[1] < 2 || !hasRivals(game, count)) return;
  for (const { upper, lower, least = 0 } of MATCHES) {
    const summary = (isBuiltIn ? playBuiltIn : playGallery)(game, [upper, ...tableOf(lower, count - 1)]);
    const { low, high, bar, text } = standing(game, summary, isBuiltIn ? least : 0);
    const verdict = high < bar ? 'MISSED' : low > bar ? 'met' : 'UNSURE';
    console.log(
      `${name.padEnd(22)} ${`${upper},${lower}`.padEnd(12)} ${text.padEnd(26)} ${figure(summary.games).padStart(8)} games  ${verdict}`,
    );
  }
}

const isWanted = (...names: string[]): boolean =>
  positionals.length === 0 || names.some((name) => positionals.includes(name));

for (const { info, rules } of GAMES) if (isWanted(info.id)) climb(info.id, (await rules()).default, true);
for (const name of GALLERY) {
  if (isWanted('gallery', `gallery/${name}`)) climb(`gallery/${name}`, await galleryGame(name), false);
}
