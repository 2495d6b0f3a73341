// The tuning of Excalibur's maps and bots. `--scale 0.1` plays fewer games, and `--ground`, `--map` and `--level` play one part.
import { parseArgs } from 'node:util';
import { chooseMoves } from '../src/bots/think.ts';
import { SeededChance } from '../src/engine/chance.ts';
import { LEVELS, type Level } from '../src/engine/contract/index.ts';
import { Match } from '../src/engine/match.ts';
import { readOptions } from '../src/engine/options.ts';
import { rusher } from '../src/games/excalibur/bots/rusher.fixture.ts';
import game from '../src/games/excalibur/index.ts';
import { MAPS } from '../src/games/excalibur/map/maps.ts';
import { type Summary, summarise } from '../src/lab/run/simulate.ts';
import { tallyGames } from '../src/lab/run/tally.ts';

const { values: flags } = parseArgs({
  options: {
    scale: { type: 'string', default: '1' },
    ground: { type: 'string' },
    map: { type: 'string' },
    level: { type: 'string' },
  },
});
/** No tuning has used it. */
const SEED = 90210;
const DEFEATS = ['castles captured', 'farms burned', 'General executed'];
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const winsOf = ({ seats: [{ wins, low, high }] }: Summary): string =>
  `${percent(wins)} (${percent(low)} to ${percent(high)})`;

function report(isMet: boolean, line: string): void {
  if (!isMet) process.exitCode = 1;
  console.log(`  ${isMet ? 'met   ' : 'MISSED'} ${line}`);
}

type Field = { ground: string; map: string };

function play(field: Field, bots: Level[], games: number, rules = game): Summary {
  const options = readOptions(game.options, field);
  const setup = { game: { id: game.info.id }, bots, options, seed: SEED, rotate: bots[0] !== bots[1] };
  return summarise(rules, setup, tallyGames(rules, setup, 0, 2 * Math.ceil((games * Number(flags.scale)) / 2)));
}

function equalBots(field: Field, level: Level, games: number): void {
  const summary = play(field, [level, level], games);
  const shareOf = (wanted: string): number => summary.endings.find(({ ending }) => ending === wanted)?.share ?? 0;
  const isDefault = field.map === MAPS[0].name;
  const isFair = !isDefault || Math.abs(summary.seats[0].wins - 0.5) <= 0.05;
  const isVaried = !isDefault || DEFEATS.every(shareOf);
  const endings = summary.endings.map(({ ending, share }) => `${ending} ${percent(share)}`).join(', ');
  const rounds = summary.measures.rounds.mean?.toFixed(1);
  report(
    isFair && isVaried && shareOf('round limit') < 0.25,
    `${level} bots, ${summary.games} games: Red ${winsOf(summary)}; ${rounds} rounds; ${endings}`,
  );
}

function ladder(field: Field, level: Level, below: Level): void {
  const summary = play(field, [level, below], below === 'random' ? 30 : 150);
  report(summary.seats[0].low > 0.5, `${level} beats ${below}, ${summary.games} games: ${winsOf(summary)}`);
}

/** The rusher takes the place of `easy`. */
function rush(field: Field): void {
  const withRusher: typeof game = { ...game, bot: (level) => (level === 'easy' ? rusher() : game.bot?.(level)) };
  const summary = play(field, ['easy', 'hard'], 500, withRusher);
  report(summary.seats[0].wins < 0.4, `an all-out rush against hard, ${summary.games} games: ${winsOf(summary)}`);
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
function thinking(name: string, ground: string, map: string, maxRounds: number): void {
  const chance = new SeededChance(2026);
  const match = Match.start(game, 2, { ground, map, maxRounds }, chance);
  const turns = new Map<string, number>();
  while (!match.over) {
    const seat = match.state.open.turn;
    const view = structuredClone({ seat, open: match.state.open, own: null });
    const start = process.cpuUsage();
    const moves = chooseMoves(game, 'hard', view, null, chance);
    const { user, system } = process.cpuUsage(start);
    const turn = `${view.open.round} ${seat}`;
    turns.set(turn, (turns.get(turn) ?? 0) + (user + system) / 1000);
    match.move(seat, moves);
  }
  const longest = Math.max(...turns.values());
  report(longest < 500, `${name}: the longest of ${turns.size} turns by hard took ${longest.toFixed(0)} ms of CPU`);
}

const isWanted = (flag: string | undefined, value: string): boolean => (flag ?? value) === value;

for (const ground of ['paper', 'ruler'].filter((name) => isWanted(flags.ground, name))) {
  for (const { name: map, label } of MAPS.filter(({ name }) => isWanted(flags.map, name))) {
    console.log(`${label}, ${ground}`);
    for (const [index, level] of LEVELS.entries()) {
      if (index === 0 || !isWanted(flags.level, level)) continue;
      if (map === MAPS[0].name) {
        equalBots({ ground, map }, level, 800);
        ladder({ ground, map }, level, LEVELS[index - 1]);
      } else if (level === 'easy') equalBots({ ground, map }, level, 150);
      if (level === 'hard') rush({ ground, map });
    }
  }
  if (!isWanted(flags.level, 'hard')) continue;
  console.log(`Thinking, ${ground}`);
  thinking(MAPS[0].label, ground, MAPS[0].name, 40);
  thinking('The largest map', ground, largestMap(), 12);
}
