import { type Command, Option } from 'commander';
import { LEVELS } from '../engine/contract/index.ts';
import { matchName } from '../engine/errors.ts';
import { SEEDS } from '../lab/run/setup.ts';
import { secondsFlag, wholeNumber } from './lab/flags.ts';
import { withSavingFlags, writablePath } from './lab/saving.ts';
import { databaseOption, dataOption } from './server-options.ts';

export function addPlaytests(program: Command): void {
  const command = program
    .command('playtests')
    .description('Report on the games of yours that people have played on this site, with their notes and answers.')
    .argument('<game>', 'the path of your game file, or its id')
    .addOption(dataOption())
    .addOption(databaseOption());
  withSavingFlags(command, 'write the report as one HTML file, with links to the replays')
    .option('--csv <file>', 'write each game, note and answer as a row', writablePath)
    .addOption(
      new Option('--bots <level>', 'the bots to compare people with')
        .default('medium')
        .argParser((text) => matchName('level', text, [...LEVELS])),
    )
    .option(
      '--games <n>',
      "the bots' games for each table size and set of house rules (default: 300)",
      wholeNumber('--games', 1, 1_000_000),
    )
    .addOption(secondsFlag(10))
    .option('--seed <s>', "the same seed gives the same bots' games", wholeNumber('--seed', 1 - SEEDS, SEEDS - 1), 1)
    .option('--json', 'print one JSON value')
    .addHelpText('after', '\nExample:\n  tablecloth playtests acorns --out playtests.html')
    .action(async (game, flags) => (await import('./playtests/run.ts')).reportPlaytests(game, flags));
}
