import type { Command } from 'commander';
import type { Game } from '../engine/contract/index.ts';
import { type Setup, tableOf } from '../lab/run/setup.ts';
import { type Simulation, type Spread, simulate } from '../lab/run/simulate.ts';
import { figure, percent } from '../lab/view/format.ts';
import { type LabFlags, labCommand, readSetup, secondsFlag } from './lab/flags.ts';
import { columns, printJson, withProgress } from './lab/output.ts';
import { onThreads } from './lab/threads.ts';

const USUAL_GAMES = 1000;

const spreadCells = ({ mean, low, high, min, max }: Spread): string[] => [
  figure(mean),
  `${figure(low)} to ${figure(high)}`,
  figure(min),
  figure(max),
];

function inWords(game: Game, setup: Setup, result: Simulation): string {
  const { games, moves, seconds } = result;
  const range = (low: number, high: number): string => `${percent(low, 2)} to ${percent(high, 2)}`;
  return [
    `${game.info.name}: ${figure(games)} games, ${figure(moves)} moves in ${figure(seconds)} s (${figure(moves / seconds)} a second)`,
    columns([
      ['seat', 'bot', 'wins', '95% interval', ...(game.score ? ['mean score', '95% interval'] : [])],
      ...result.seats.map(({ bot, wins, low, high, score }, seat) => [
        setup.rotate ? 'each' : (game.roles?.[seat] ?? String(seat)),
        bot,
        percent(wins, 2),
        range(low, high),
        ...(score ? [figure(score.mean), `${figure(score.low)} to ${figure(score.high)}`] : []),
      ]),
    ]),
    columns([
      ['measure', 'mean', '95% interval', 'min', 'max'],
      ['moves a game', ...spreadCells(result.length)],
      ...Object.entries(result.measures).map(([name, spread]) => [name, ...spreadCells(spread)]),
    ]),
    columns([
      ['ending', 'share', '95% interval'],
      ...result.endings.map(({ ending, share, low, high }) => [ending, percent(share, 2), range(low, high)]),
    ]),
  ].join('\n\n');
}

export function addSimulate(program: Command): void {
  labCommand(program, 'simulate', {
    seats: 'random in the fewest seats',
    games: `games to play (default: ${USUAL_GAMES})`,
  })
    .description('Play many games between bots, and say who won.')
    .addOption(secondsFlag())
    .option('--rotate', 'the bots take turns in every seat, and wins are reported by bot')
    .addHelpText(
      'after',
      '\nExample:\n  tablecloth simulate bugs --seats hard,random --games 100000 --rotate --set ants=6',
    )
    .action(async (argument: string, flags: LabFlags) => {
      const { game, setup } = await readSetup(argument, flags, ({ info }) => tableOf('random', info.seats[0]));
      const games = flags.games ?? USUAL_GAMES;
      const result = await onThreads({ ...flags, threads: Math.min(flags.threads, games) }, setup, (context) =>
        withProgress(flags.seconds, (show) => simulate(context, game, setup, games, show)),
      );
      if (flags.json) printJson(result);
      else console.log(inWords(game, setup, result));
    });
}
