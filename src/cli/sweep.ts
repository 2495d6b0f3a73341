import type { Command } from 'commander';
import type { Game } from '../engine/contract/index.ts';
import { InputError, matchName } from '../engine/errors.ts';
import { readAxis } from '../lab/experiments/axes.ts';
import { gridPlan, type Sweep, type SweepPlan, sweep, USUAL_SWEEP } from '../lab/experiments/sweep.ts';
import { sweepSentence } from '../lab/experiments/sweep-results.ts';
import { usualSeats } from '../lab/findings/report.ts';
import { type Setup, tableOf } from '../lab/run/setup.ts';
import { ENDING, metricsOf } from '../lab/statistics/metrics.ts';
import { figure, shownValue } from '../lab/view/format.ts';
import { collect, type LabFlags, labCommand, readSetup, secondsFlag, timeLimit, valueOrFile } from './lab/flags.ts';
import { columns, printJson, withProgress } from './lab/output.ts';
import { type SavingFlags, saveFile, savePage, withSavingFlags, writablePath } from './lab/saving.ts';
import { onThreads } from './lab/threads.ts';

interface SweepFlags extends LabFlags, SavingFlags {
  vary?: string[];
  against?: string;
  measure?: string[];
  csv?: string;
}

async function readPlan(argument: string, game: Game, setup: Setup, flags: SweepFlags): Promise<SweepPlan> {
  const games = flags.games ?? USUAL_SWEEP.games;
  const { vary = [], against } = flags;
  const gridOf = (rules: Game, base: Setup): SweepPlan =>
    gridPlan(
      rules,
      base,
      vary.map((text) => readAxis(rules, text, USUAL_SWEEP.values, valueOrFile)),
      games,
    );
  if (against === undefined) {
    if (vary.length === 0)
      throw new InputError('Give --vary with an option to vary, or --against with another version of the game.');
    return gridOf(game, setup);
  }
  if (vary.length > 1) throw new InputError('With --against, a sweep varies one option at most.');
  const versions = [
    { label: argument, game, setup },
    { label: against, ...(await readSetup(against, flags, () => setup.bots)) },
  ];
  const plans = versions.map((version) => (vary.length > 0 ? gridOf(version.game, version.setup) : undefined));
  const variants = versions.flatMap((version, index) =>
    (plans[index]?.variants ?? [{ ...version, labels: [] }]).map((variant) => ({
      ...variant,
      labels: [...variant.labels, version.label],
    })),
  );
  return { axes: [...(plans[0]?.axes ?? []), 'version'], variants, games };
}

function chosenMetrics<Metric extends { name: string }>(
  metrics: readonly Metric[],
  given: readonly string[],
): Metric[] {
  const names = metrics.map(({ name }) => name);
  return given.map((name) => metrics[names.indexOf(matchName('measure', name, names))]);
}

function inWords(result: Sweep, metrics: Sweep['metrics']): string {
  const rows = result.cells.map(({ labels, games, values }) => [
    ...labels,
    figure(games),
    ...metrics.map((metric) => {
      const { value, low, high } = values[metric.name] ?? {};
      return value === undefined
        ? '–'
        : `${shownValue(metric, value)} ±${shownValue(metric, Math.max(high - value, value - low))}`;
    }),
  ]);
  return [
    `Bots: ${result.seats.map(({ bot }) => bot).join(', ')}. ± covers the 95% interval.`,
    columns([[...result.axes, 'games', ...metrics.map(({ name }) => name)], ...rows]),
    [
      ...metrics.map((metric) => `${metric.name}: ${sweepSentence(result, metric)}`),
      ...result.skipped.map(({ labels, reason }) => `Left out, ${labels.join(' and ')}: ${reason}`),
    ].join('\n'),
  ].join('\n\n');
}

const EXAMPLES = `
Examples:
  tablecloth sweep bugs --vary ants=0..24:4 --vary gentle --measure length --out ants.html --csv ants.csv
  tablecloth sweep old/game.ts --against new/game.ts`;

export function addSweep(program: Command): void {
  const command = labCommand(program, 'sweep', {
    seats: 'easy bots',
    games: `games for each mix of options (default: ${USUAL_SWEEP.games})`,
  });
  withSavingFlags(command, 'write the plots as one self-contained HTML page')
    .description('Vary one or two options and see what changes, or compare two versions of a game.')
    .option('--vary <name=values>', 'a range (0..24:4), a list (4,8,12), or just the name (once or twice)', collect)
    .option('--against <game>', 'another version of the game to compare with')
    .option('--measure <name>', 'show only this: wins0, length, a measure or ending:TEXT (may be repeated)', collect)
    .option('--csv <file>', 'write every figure as CSV', writablePath)
    .addOption(secondsFlag(USUAL_SWEEP.seconds))
    .option('--rotate', 'the bots take turns in every seat, and wins are reported by bot')
    .addHelpText('after', EXAMPLES)
    .action(async (argument: string, flags: SweepFlags) => {
      const { game, setup } = await readSetup(argument, flags, (rules) => tableOf('easy', usualSeats(rules)));
      const plan = await readPlan(argument, game, setup, flags);
      // Endings are known only once games have been played, but other names can be checked first.
      const known = plan.variants.flatMap((variant) => metricsOf(variant.game, variant.setup));
      chosenMetrics(known, flags.measure?.filter((name) => !name.startsWith(ENDING)) ?? []);
      const limits = { threads: flags.threads, seconds: timeLimit(flags, USUAL_SWEEP.seconds) };
      const result = await onThreads(limits, setup, (context) =>
        withProgress(limits.seconds, (show) => sweep(context, plan, show)),
      );
      if (flags.csv) saveFile(flags.csv, (await import('../lab/experiments/sweep-csv.ts')).sweepCsv(result));
      const picked = flags.measure && chosenMetrics(result.metrics, flags.measure);
      if (flags.json) printJson(result);
      else console.log(inWords(result, picked ?? result.metrics.filter(({ name }) => !name.startsWith(ENDING))));
      await savePage(game, flags, (pages, saving) => pages.sweepPage(saving, result, picked ?? result.metrics));
    });
}
