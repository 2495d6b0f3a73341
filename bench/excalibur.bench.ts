// The tuning of Excalibur's maps and bots. `--scale 0.1` plays fewer games; `--map NAME` and `--level hard` play one part.
import { parseArgs } from 'node:util';
import { chooseMoves } from '../src/bots/think.ts';
import { SeededChance } from '../src/engine/chance.ts';
import { LEVELS, type Level } from '../src/engine/contract/index.ts';
import { Match } from '../src/engine/match.ts';
import { readOptions } from '../src/engine/options.ts';
import game from '../src/games/excalibur/index.ts';
import { MAPS } from '../src/games/excalibur/map/maps.ts';
import { type Summary, summarise } from '../src/lab/run/simulate.ts';
import { tallyGames } from '../src/lab/run/tally.ts';

const { values: flags } = parseArgs({
  options: { scale: { type: 'string', default: '1' }, map: { type: 'string' }, level: { type: 'string' } },
});
const DEFEATS = ['castles captured', 'farms burned', 'General executed'];
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const winsOf = ({ seats: [{ wins, low, high }] }: Summary): string =>
  `${percent(wins)} (${percent(low)} to ${percent(high)})`;

function report(isMet: boolean, line: string): void {
  if (!isMet) process.exitCode = 1;
  console.log(`  ${isMet ? 'met   ' : 'MISSED'} ${line}`);
}

function play(map: string, bots: Level[], games: number): Summary {
  const options = readOptions(game.options, { map });
  const setup = { game: { id: game.info.id }, bots, options, seed: 2026, rotate: bots[0] !== bots[1] };
  return summarise(game, setup, tallyGames(game, setup, 0, 2 * Math.ceil((games * Number(flags.scale)) / 2)));
}

function equalBots(map: string, level: Level): void {
  const summary = play(map, [level, level], 2000);
  const shareOf = (wanted: string): number => summary.endings.find(({ ending }) => ending === wanted)?.share ?? 0;
  const isFair = Math.abs(summary.seats[0].wins - 0.5) <= 0.05;
  const isVaried = level !== 'medium' || (DEFEATS.every(shareOf) && shareOf('round limit') < 0.25);
  const endings = summary.endings.map(({ ending, share }) => `${ending} ${percent(share)}`).join(', ');
  const rounds = summary.measures.rounds.mean?.toFixed(1);
  report(
    isFair && isVaried,
    `${level} bots, ${summary.games} games: Red ${winsOf(summary)}; ${rounds} rounds; ${endings}`,
  );
}

function ladder(map: string, level: Level, below: Level): void {
  const summary = play(map, [level, below], below === 'random' ? 200 : 1000);
  report(summary.seats[0].low > 0.5, `${level} beats ${below}, ${summary.games} games: ${winsOf(summary)}`);
}

/** The most that a map may hold: 100 by 100, with 100 soldiers and 30 buildings a side, and many bridges. */
function largestMap(): string {
  const home = (row: number): string => {
    if (row === 0) return 'G';
    if (row % 3 === 1 && row < 90) return `..${'CFM'[Math.floor(row / 3) % 3]}`;
    return '';
  };
  const half = (row: number): string => `${home(row).padEnd(8, '.')}${row === 0 ? '.' : 'IK'[row % 2]}`.padEnd(49, '.');
  const rows = Array.from({ length: 100 }, (_, row) => {
    const blue = [...half(99 - row).toLowerCase()].reverse().join('');
    return `${half(row)}${row % 4 === 0 ? '==' : '~~'}${blue}`;
  });
  return rows.join('\n');
}

/** Each batch starts from options that the bot has not seen, as on a server's thread. */
function thinking(name: string, map: string, maxRounds: number): void {
  const chance = new SeededChance(2026);
  const match = Match.start(game, 2, { map, maxRounds }, chance);
  const times: number[] = [];
  while (!match.over) {
    const seat = match.state.open.turn;
    const view = structuredClone({ seat, open: match.state.open, own: null });
    const start = process.cpuUsage();
    const moves = chooseMoves(game, 'hard', view, null, chance);
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
    match.move(seat, moves);
  }
  const longest = Math.max(...times);
  report(
    longest < 1000,
    `${name}: the longest of ${times.length} batches by hard took ${longest.toFixed(0)} ms of CPU`,
  );
}

for (const { name, label } of MAPS.filter((map) => (flags.map ?? map.name) === map.name)) {
  console.log(label);
  for (const [index, level] of LEVELS.entries()) {
    if (index === 0 || (flags.level ?? level) !== level) continue;
    equalBots(name, level);
    ladder(name, level, LEVELS[index - 1]);
  }
}
console.log('Thinking');
thinking(MAPS[0].label, MAPS[0].name, 40);
thinking('The largest map', largestMap(), 12);
