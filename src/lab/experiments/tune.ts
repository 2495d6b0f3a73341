import { type Chance, SeededChance } from '../../engine/chance.ts';
import type { Game } from '../../engine/contract/index.ts';
import { InputError } from '../../engine/errors.ts';
import type { Options } from '../../engine/options.ts';
import { sameData } from '../../engine/state.ts';
import { type Progress, playRuns, type RunContext, stopwatch } from '../run/batches.ts';
import { freshSeed, type Setup, setupRefusal } from '../run/setup.ts';
import { type Simulation, summarise, type TallyRun, tallyRun } from '../run/simulate.ts';
import type { Tally } from '../run/tally.ts';
import type { Estimate } from '../statistics/intervals.ts';
import { houseRules, tablePath } from '../view/house-rules.ts';
import type { Aim } from './aims.ts';
import { type Axis, allPicks, checkDistinct, countPicks, optionsAt } from './axes.ts';

export interface TunePlan {
  setup: Setup;
  axes: readonly Axis[];
  aims: readonly Aim[];
  /** For each finalist. Other candidates get fewer, and the confirmation more. */
  games: number;
}

/** `met`: the whole interval is in the range. `missed`: all of it is outside. */
export type Verdict = 'met' | 'unsure' | 'missed';

export interface AimResult extends Estimate {
  name: string;
  label: string;
  isShare: boolean;
  from: number;
  to: number;
  verdict: Verdict;
}

export interface Candidate {
  options: Options;
  /** The options that are not at their defaults. */
  rules: string[];
  table: string;
  games: number;
  aims: AimResult[];
}

/** The fields of a simulation, and the pick's figures, come from the fresh games once there are any. */
export interface Tuning extends Simulation {
  game: string;
  seed: number;
  allGames: number;
  stopped: boolean;
  pick: Candidate;
  /** The pick's figures are from seeds that the search never saw. */
  confirmed: boolean;
  verdict: Verdict;
  /** As the search saw them, best first. */
  candidates: Candidate[];
}

export const USUAL_TUNE = { games: 2000, values: 200 };
const FIRST_CANDIDATES = 40;
const NEIGHBOURS = 20;
const PARENTS = 4;
const FINALISTS = 8;
/** How far a neighbour may stray along an axis in each round, as a part of its length. */
const STRIDES = [0.3, 0.15, 0.08, 0.04];
const SCOUTING_SHARE = 1 / 8;
const CONFIRMING_TIMES = 10;
/** Of two candidates that both fit, the one nearer the rules as they stand is the better. */
const COST_OF_A_CHANGE = 0.1;

/**
 * What is searched unless the user says: the numbers, or the switches of a game that has no numbers.
 * Options in a group, such as the cells of a list of cards, are too many to search unasked.
 */
export function tunableOptions({ options }: Game): string[] {
  const ofKinds = (...kinds: string[]): string[] =>
    Object.keys(options).filter((name) => kinds.includes(options[name].kind) && !options[name].group);
  const numbers = ofKinds('number', 'steps');
  return numbers.length > 0 ? numbers : ofKinds('flag', 'choice');
}

type Trial = TallyRun & { pick: number[] };

function judged({ metric, from, to }: Aim, tally: Tally): AimResult {
  const { name, label, isShare } = metric;
  const estimate = metric.of(tally);
  const { low, high } = estimate;
  const verdict = low >= from && high <= to ? 'met' : high < from || low > to ? 'missed' : 'unsure';
  return { name, label, isShare, from, to, ...estimate, verdict };
}

/** The squared distance from the middle of each range, in half-ranges. Doubt counts too, so a lucky few games do not win. */
function lossOf({ tally, setup }: Trial, plan: TunePlan): number {
  const misses = plan.aims.map(({ metric, from, to }) => {
    const { value, low, high } = metric.of(tally);
    return ((2 * value - from - to) ** 2 + ((high - low) / 2) ** 2) / (to - from) ** 2;
  });
  const changes = plan.axes.filter(({ name }) => !sameData(setup.options[name], plan.setup.options[name])).length;
  const loss = misses.reduce((sum, miss) => sum + miss) + COST_OF_A_CHANGE * changes;
  return Number.isFinite(loss) ? loss : Number.MAX_VALUE;
}

function neighbour(pick: readonly number[], axes: readonly Axis[], stride: number, chance: Chance): number[] {
  const surelyMoved = chance.below(axes.length);
  return pick.map((place, index) => {
    if (index !== surelyMoved && chance.below(axes.length) > 0) return place;
    const { length } = axes[index].values;
    const step = (1 + chance.below(Math.ceil(stride * length))) * (chance.below(2) === 0 ? 1 : -1);
    return Math.max(0, Math.min(length - 1, place + step));
  });
}

/** The rules as they stand, where the axes allow, and then all the picks or a scattering of them. */
function firstPicks({ axes, setup }: TunePlan, chance: Chance): number[][] {
  const standing = axes.map(({ name, values }) =>
    Math.max(
      0,
      values.findIndex((value) => sameData(value, setup.options[name])),
    ),
  );
  if (countPicks(axes) <= FIRST_CANDIDATES) return [standing, ...allPicks(axes)];
  const scattered = (): number[] =>
    axes.map(({ values }, index) => (chance.below(4) === 0 ? standing[index] : chance.below(values.length)));
  return [standing, ...Array.from({ length: FIRST_CANDIDATES }, scattered)];
}

/** Scouts widely, closes in on the best, plays off the finalists, and then tries the winner on fresh seeds. */
export async function tune(
  context: RunContext,
  game: Game,
  plan: TunePlan,
  onProgress: Progress<Tuning> = () => {},
): Promise<Tuning> {
  const { setup, axes, aims, games } = plan;
  checkDistinct(axes);
  if (axes.length === 0) throw new InputError(`${game.info.name} has no option to vary.`);
  const chance = new SeededChance(freshSeed(setup.seed, 2));
  const watch = stopwatch();
  const trials = new Map<string, Trial>();
  let confirmation: Trial | undefined;
  let refusal: string | undefined;
  let stage = 0;
  let stopped = false;

  const ranked = (): Trial[] =>
    [...trials.values()]
      .map((trial) => ({ trial, loss: lossOf(trial, plan) }))
      .sort((a, b) => a.loss - b.loss)
      .map(({ trial }) => trial);

  function candidateOf({ setup: { options }, tally }: Trial): Candidate {
    const table = tablePath(game, options, setup.bots.length);
    return {
      options,
      rules: houseRules(game, options),
      table,
      games: tally.games,
      aims: aims.map((aim) => judged(aim, tally)),
    };
  }

  function result(): Tuning {
    const best = ranked();
    const shown = confirmation?.tally.games ? confirmation : best[0];
    const pick = candidateOf(shown);
    const verdicts = pick.aims.map(({ verdict }) => verdict);
    return {
      game: game.info.id,
      seed: setup.seed,
      seconds: watch(),
      ...summarise(game, shown.setup, shown.tally),
      allGames: best.reduce((sum, { tally }) => sum + tally.games, confirmation?.tally.games ?? 0),
      stopped,
      pick,
      confirmed: shown === confirmation,
      verdict: verdicts.includes('missed') ? 'missed' : verdicts.includes('unsure') ? 'unsure' : 'met',
      candidates: best.filter(({ tally }) => tally.games > 0).map(candidateOf),
    };
  }

  async function play(runs: readonly Trial[], upTo: number): Promise<void> {
    const rest = runs.map((run) => ({ ...run, from: run.tally.games, to: upTo })).filter(({ from }) => from < upTo);
    const finished = await playRuns(context, rest, (done) => onProgress((stage + done) / (STRIDES.length + 3), result));
    stopped ||= !finished;
    stage++;
  }

  async function scout(picks: readonly number[][]): Promise<void> {
    for (const pick of picks) {
      const tried = { ...setup, options: { ...setup.options, ...optionsAt(axes, pick) } };
      const reason = setupRefusal(game, tried);
      refusal ??= reason;
      if (!reason && !trials.has(String(pick))) trials.set(String(pick), { ...tallyRun(game, tried, 0), pick });
    }
    if (trials.size === 0) throw new InputError(`The game refuses every mix of options tried. ${refusal}`);
    const scouting = Math.max(2, Math.ceil(games * SCOUTING_SHARE));
    await play([...trials.values()], scouting);
  }

  await scout(firstPicks(plan, chance));
  for (const stride of STRIDES) {
    const parents = ranked().slice(0, PARENTS);
    await scout(
      Array.from({ length: NEIGHBOURS }, (_, nth) =>
        neighbour(parents[nth % parents.length].pick, axes, stride, chance),
      ),
    );
  }
  await play(ranked().slice(0, FINALISTS), games);
  const [winner] = ranked();
  confirmation = { ...tallyRun(game, { ...winner.setup, seed: freshSeed(setup.seed, 1) }, 0), pick: winner.pick };
  await play([confirmation], CONFIRMING_TIMES * games);
  return result();
}
