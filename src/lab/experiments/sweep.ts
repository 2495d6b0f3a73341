import type { Game } from '../../engine/contract/index.ts';
import { InputError } from '../../engine/errors.ts';
import type { Options } from '../../engine/options.ts';
import { type Progress, playRuns, type RunContext, stopwatch } from '../run/batches.ts';
import { type Setup, setupRefusal } from '../run/setup.ts';
import { type Simulation, type Summary, summarise, tallyRun } from '../run/simulate.ts';
import { addTally, emptyTally } from '../run/tally.ts';
import { difference, type Estimate, isSureAmong } from '../statistics/intervals.ts';
import { ENDING, endingMetric, type Metric, metricsOf } from '../statistics/metrics.ts';
import { tablePath } from '../view/house-rules.ts';
import { type Axis, allPicks, checkDistinct, countPicks, optionsAt } from './axes.ts';

/** One version of a game in a sweep. */
export interface Variant {
  /** One for each axis. */
  labels: string[];
  game: Game;
  setup: Setup;
}

export interface SweepPlan {
  axes: string[];
  variants: Variant[];
  /** For each variant. */
  games: number;
}

export interface Cell extends Summary {
  labels: string[];
  options: Options;
  /** The page that opens a table with these rules, relative to the site's root. */
  table: string;
  /** By the name of the metric. Those with no games behind them are left out. */
  values: Record<string, Estimate>;
}

/** The fields of a simulation are over all the cells that play the first cell's game. */
export interface Sweep extends Simulation {
  game: string;
  seed: number;
  allGames: number;
  stopped: boolean;
  axes: string[];
  metrics: Omit<Metric, 'of'>[];
  cells: Cell[];
  /** Mixes of options that the game refuses. */
  skipped: { labels: string[]; reason: string }[];
  /** With just two cells: the second less the first. `isSure` allows for the number of metrics compared. */
  differences?: (Estimate & { name: string; isSure: boolean })[];
}

export const USUAL_SWEEP = { games: 2000, seconds: 30, values: 13 };
const MOST_CELLS = 400;

export function gridPlan(game: Game, setup: Setup, axes: readonly Axis[], games: number): SweepPlan {
  checkDistinct(axes);
  if (axes.length < 1 || axes.length > 2) throw new InputError('A sweep varies one option or two.');
  if (countPicks(axes) > MOST_CELLS) {
    throw new InputError(`That makes ${countPicks(axes)} mixes of options, and a sweep takes ${MOST_CELLS} at most.`);
  }
  const variants = allPicks(axes).map((pick) => ({
    labels: axes.map(({ labels }, index) => labels[pick[index]]),
    game,
    setup: { ...setup, options: { ...setup.options, ...optionsAt(axes, pick) } },
  }));
  return { axes: axes.map(({ name }) => name), variants, games };
}

function differencesOf([first, second]: readonly Cell[], metrics: readonly Metric[]): Sweep['differences'] {
  const shared = metrics.filter(({ name }) => first.values[name] && second.values[name]);
  return shared.map(({ name }) => {
    const gap = difference(second.values[name], first.values[name]);
    return { name, ...gap, isSure: isSureAmong(gap, shared.length) };
  });
}

/** Every cell plays the same seed, so `simulate` with a cell's options gives that cell's figures. */
export async function sweep(
  context: RunContext,
  plan: SweepPlan,
  onProgress: Progress<Sweep> = () => {},
): Promise<Sweep> {
  const checked = plan.variants.map((variant) => ({ ...variant, reason: setupRefusal(variant.game, variant.setup) }));
  const skipped = checked.flatMap(({ labels, reason }) => (reason ? [{ labels, reason }] : []));
  const runs = checked
    .filter(({ reason }) => !reason)
    .map((variant) => ({ ...variant, ...tallyRun(variant.game, variant.setup, plan.games) }));
  if (runs.length === 0) throw new InputError(skipped[0].reason);
  const watch = stopwatch();

  function result(stopped: boolean): Sweep {
    const everyMetric = runs.flatMap(({ game, setup, tally }) => metricsOf(game, setup, [tally]));
    const metrics = [...new Map(everyMetric.map((metric) => [metric.name, metric])).values()];
    const endings = metrics.filter(({ name }) => name.startsWith(ENDING)).map(({ name }) => name.slice(ENDING.length));
    const cells = runs.map(({ labels, game, setup, tally }): Cell => {
      const values = [...metricsOf(game, setup), ...endings.map(endingMetric)]
        .map((metric) => [metric.name, metric.of(tally)] as const)
        .filter(([, { value }]) => Number.isFinite(value));
      const table = tablePath(game, setup.options, setup.bots.length);
      return {
        labels,
        options: setup.options,
        table,
        ...summarise(game, setup, tally),
        values: Object.fromEntries(values),
      };
    });
    const [{ game, setup }] = runs;
    const whole = emptyTally(game, setup);
    for (const run of runs) if (run.game === game) addTally(whole, run.tally);
    return {
      game: game.info.id,
      seed: setup.seed,
      seconds: watch(),
      ...summarise(game, setup, whole),
      allGames: runs.reduce((sum, { tally }) => sum + tally.games, 0),
      stopped,
      axes: plan.axes,
      metrics: metrics.map(({ name, label, isShare }) => ({ name, label, isShare })),
      cells,
      skipped,
      differences: cells.length === 2 ? differencesOf(cells, metrics) : undefined,
    };
  }

  return result(!(await playRuns(context, runs, (done) => onProgress(done, () => result(false)))));
}
