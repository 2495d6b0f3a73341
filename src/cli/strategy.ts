import type { Command } from 'commander';
import type { Level } from '../engine/contract/index.ts';
import { LEAST_GAMES, unknownSentence } from '../lab/findings/enough.ts';
import { usualSeats } from '../lab/findings/report.ts';
import { tableOf } from '../lab/run/setup.ts';
import { findStrategy, type StrategyResult, USUAL_STRATEGY } from '../lab/strategy/strategy.ts';
import { figure, percent } from '../lab/view/format.ts';
import { gamesAtFlag, type LabFlags, labCommand, readSetup, secondsFlag, timeLimit } from './lab/flags.ts';
import { columns, printJson, withProgress } from './lab/output.ts';
import { type SavingFlags, saveFile, withSavingFlags } from './lab/saving.ts';
import { onThreads } from './lab/threads.ts';

function inWords(name: string, result: StrategyResult, site: string): string {
  const rows = result.against
    .filter(({ games }) => games >= LEAST_GAMES)
    .map(({ bot, games, wins, low, high, even }) => [
      bot,
      figure(games),
      percent(wins ?? Number.NaN),
      `${percent(low)} to ${percent(high)}`,
      percent(even ?? Number.NaN),
    ]);
  return [
    [...result.rules.map((rule, at) => `${at + 1}. ${rule}`), result.verdict].join('\n'),
    rows.length > 0 ? columns([['against', 'games', 'wins', '95% interval', 'even'], ...rows]) : '',
    result.unknown.map(unknownSentence).join('\n'),
    `${name}: ${figure(result.allGames)} games in ${figure(result.seconds)} s. Where the rules leave several moves, it picks one at random.`,
    result.rules.length > 0 ? `Play against it: ${site}${result.table}` : '',
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function addStrategy(program: Command): void {
  const command = labCommand(program, 'strategy', {
    seats: 'two; only their number counts',
    games: `games against each level, which also bounds the search (default: ${USUAL_STRATEGY.games})`,
  });
  withSavingFlags(command, 'write the strategy as a JSON file, which takes a seat as @FILE')
    .description('Find the simplest way to win, as six rules at most, and confirm it against each level.')
    .addOption(secondsFlag(USUAL_STRATEGY.seconds))
    .addOption(gamesAtFlag())
    .addHelpText(
      'after',
      '\nExample:\n  tablecloth strategy red-black --out out.json\n  tablecloth simulate red-black --seats @out.json,hard --rotate',
    )
    .action(async (argument: string, flags: LabFlags & SavingFlags) => {
      const { game, setup } = await readSetup(argument, flags, (rules) => tableOf('random', usualSeats(rules)));
      const gamesAt = (level: Level): number => flags.gamesAt?.[level] ?? flags.games ?? USUAL_STRATEGY.games;
      const limits = { threads: flags.threads, seconds: timeLimit(flags, USUAL_STRATEGY.seconds) };
      const result = await onThreads(limits, setup, (context) =>
        withProgress(limits.seconds, (show) => findStrategy(context, game, { setup, gamesAt }, show)),
      );
      if (flags.json) printJson(result);
      else console.log(inWords(game.info.name, result, flags.site));
      if (flags.out) saveFile(flags.out, `${JSON.stringify(result.file, null, 2)}\n`);
    });
}
