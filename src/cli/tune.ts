import type { Command } from 'commander';
import type { Game } from '../engine/contract/index.ts';
import { matchName } from '../engine/errors.ts';
import { readAims } from '../lab/experiments/aims.ts';
import { readAxis } from '../lab/experiments/axes.ts';
import { type Tuning, tunableOptions, tune, USUAL_TUNE } from '../lab/experiments/tune.ts';
import { foundOf, rulesOf, tuningSentence, wantedOf } from '../lab/experiments/tune-words.ts';
import { usualSeats } from '../lab/findings/report.ts';
import { tableOf } from '../lab/run/setup.ts';
import { ENDING } from '../lab/statistics/metrics.ts';
import { collect, type LabFlags, labCommand, readSetup, secondsFlag, splitSetting, valueOrFile } from './lab/flags.ts';
import { columns, printJson, withProgress } from './lab/output.ts';
import { type SavingFlags, savePage, withSavingFlags } from './lab/saving.ts';
import { onThreads } from './lab/threads.ts';

interface TuneFlags extends LabFlags, SavingFlags {
  aim?: string[];
  vary?: string[];
}

/** Enough games to meet any ending that is common enough to aim at. */
const PILOT_GAMES = 200;

function unsetOptions(game: Game, settings: readonly string[] = []): string[] {
  const fixed = settings.map((text) => matchName('option', splitSetting('--set', text)[0], Object.keys(game.options)));
  return tunableOptions(game).filter((name) => !fixed.includes(name));
}

const inWords = (result: Tuning, site: string): string =>
  [
    `Pick: ${rulesOf(result.pick)}\n${tuningSentence(result)} Bots: ${result.seats.map(({ bot }) => bot).join(', ')}.`,
    columns([
      ['aim', 'wanted', 'found (95% interval)', 'verdict'],
      ...result.pick.aims.map((aim) => [aim.name, wantedOf(aim), foundOf(aim), aim.verdict]),
    ]),
    `Play it: ${site}${result.pick.table}`,
  ].join('\n\n');

export function addTune(program: Command): void {
  const command = labCommand(program, 'tune', {
    seats: 'easy bots',
    games: `games for each finalist; the pick plays ten times as many (default: ${USUAL_TUNE.games})`,
  });
  withSavingFlags(command, 'write the result as one self-contained HTML page')
    .description('Search the options for an aim, and confirm the pick on fresh seeds.')
    .option(
      '--aim <aim>',
      'even, or a measure with a value or range: length=40, wins0=55..60% (may be repeated)',
      collect,
    )
    .option(
      '--vary <name=values>',
      'an option to search, as for sweep (default: all numbers that are not --set)',
      collect,
    )
    .addOption(secondsFlag())
    .option('--rotate', 'the bots take turns in every seat, and wins are reported by bot')
    .addHelpText(
      'after',
      '\nExample:\n  tablecloth tune bugs --aim even --aim length=40 --vary bugs=10..40 --vary ants',
    )
    .action(async (argument: string, flags: TuneFlags) => {
      const { game, setup } = await readSetup(argument, flags, (rules) => tableOf('easy', usualSeats(rules)));
      const texts = flags.aim ?? [];
      const axes = (flags.vary ?? unsetOptions(game, flags.set)).map((text) =>
        readAxis(game, text, USUAL_TUNE.values, valueOrFile),
      );
      const result = await onThreads(flags, setup, async (context) => {
        const needsPilot = texts.some((text) => text.startsWith(ENDING));
        const pilot = needsPilot
          ? [(await context.pool.run({ kind: 'tally', setup, from: 0, to: PILOT_GAMES, until: context.until })).result]
          : [];
        const plan = { setup, axes, aims: readAims(game, setup, texts, pilot), games: flags.games ?? USUAL_TUNE.games };
        return withProgress(flags.seconds, (show) => tune(context, game, plan, show));
      });
      if (flags.json) printJson(result);
      else console.log(inWords(result, flags.site));
      await savePage(game, flags, (pages, saving) => pages.tuningPage(saving, result));
    });
}
