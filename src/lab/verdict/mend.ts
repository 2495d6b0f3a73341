// Looks for the smallest change of one option or card that removes a flaw and brings in no other.
import type { Game } from '../../engine/contract/index.ts';
import type { OptionSpec, Options, OptionValue } from '../../engine/options.ts';
import { sameData } from '../../engine/state.ts';
import { counted } from '../../engine/words.ts';
import { type Evidence, planEvidence, runsOf, verdictRuns } from '../findings/evidence.ts';
import { isOver, partOf, playRuns, type Run, type RunContext } from '../run/batches.ts';
import { freshSeed, setupRefusal } from '../run/setup.ts';
import { tablePath, valueLabel } from '../view/house-rules.ts';
import type { Reading } from './check.ts';
import { addSkips, addStrategy, examine, flawsOf, readingsOf } from './examine.ts';

export interface Mend {
  /** As `--set` takes them: "ants=6". */
  changes: string[];
  /** "Ants in the pile from 12 to 6". */
  words: string;
  options: Options;
  measure: string;
  before: string;
  /** On seeds that the search for it never saw. */
  after: string;
  games: number;
  /** The page that sets a table with these rules, relative to the site's root. */
  table: string;
}

export interface Mending {
  mend: Mend | null;
  /** The mend, or why there is none. */
  sentence: string;
}

interface Change {
  options: Options;
  size: number;
}

const MOST_CHANGES = 48;
const MOST_CONFIRMED = 3;
const SCREENING_GAMES = 300;
const SCREENING_TRIALS = 1200;

function otherValues(spec: OptionSpec, now: OptionValue): [value: OptionValue, size: number][] {
  if (spec.kind === 'flag') return [[!now, 0.5]];
  if (spec.kind === 'choice') return spec.group ? [] : spec.choices.map(({ value }) => [value, 0.6]);
  if (spec.kind !== 'number') return [];
  const value = now as number;
  const unit = Math.abs(value) || 4;
  const steps = [0.15, 0.3, 0.5, 0.67, 0.83, 1].map((part) =>
    spec.fractions ? Number((part * unit).toPrecision(2)) : Math.max(1, Math.round(part * unit)),
  );
  return [...new Set(steps)]
    .flatMap((step) => [value - step, value + step])
    .filter((other) => other >= spec.min && other <= spec.max && (other >= 0 || value < 0))
    .map((other) => [Number(other.toPrecision(6)), Math.abs(other - value) / unit]);
}

/** Smallest first. The cards that a flaw names come before the options, and other cards after them. */
function changesFor({ game, plan: { setup } }: Evidence, flaw: Reading): Change[] {
  const isAboutCard = flaw.kind === 'strong' || flaw.kind === 'weak';
  const changes = Object.entries(game.options).flatMap(([name, spec]) => {
    const card = spec.group && name.includes('.') ? name.slice(0, name.lastIndexOf('.')) : undefined;
    const isNamed = card !== undefined && (isAboutCard ? card === flaw.subject : flaw.headline.includes(card));
    // To print more or fewer of a card does not change what one is worth.
    if (isAboutCard && card && (!isNamed || name.endsWith('.copies'))) return [];
    const distance = isNamed ? 0 : card ? 2 : isAboutCard ? 1 : 0;
    return otherValues(spec, setup.options[name] ?? spec.default)
      .filter(([value]) => !sameData(value, setup.options[name] ?? spec.default))
      .map(([value, size]) => ({ options: { [name]: value }, size: size + distance }));
  });
  return changes
    .filter(({ options }) => !setupRefusal(game, { ...setup, options: { ...setup.options, ...options } }))
    .sort((a, b) => a.size - b.size)
    .slice(0, MOST_CHANGES);
}

function evidenceUnder({ game, plan }: Evidence, { options }: Change, nth: number): Evidence {
  const { setup } = plan;
  return planEvidence(game, {
    ...plan,
    setup: { ...setup, options: { ...setup.options, ...options }, seed: freshSeed(setup.seed, nth) },
  });
}

const sameRun = (a: Run, b: Run): boolean =>
  a.kind === b.kind &&
  a.setup.rotate === b.setup.rotate &&
  sameData(a.setup.bots, b.setup.bots) &&
  sameData(a.detail ?? null, b.detail ?? null);

/** The reading of the flaw's own check, from the same bots under other rules. Only its own runs are played. */
async function readAgain(
  context: RunContext,
  before: Evidence,
  flaw: Reading,
  after: Evidence,
  isQuick: boolean,
): Promise<Reading | undefined> {
  const { strategy, skips } = before;
  // Which cards and moves the game has is known already.
  if (flaw.kind === 'skipped') after.levels[0] = before.levels[0];
  if (strategy) {
    after.levels[0].study.pieces.drew = before.levels[0].study.pieces.drew;
    addStrategy(after, strategy.rules, 0);
  }
  const table = skips && runsOf(after).find((run) => sameRun(run, skips.table));
  if (table) addSkips(after, table as typeof skips.table, (skips.trials.detail as { kinds: string[] }).kinds);
  const runs = runsOf(after).filter((run) => flaw.runs.some((own) => sameRun(own, run)));
  for (const run of runs) {
    const games =
      (run.kind === 'intervene' && flaw.kind !== 'skipped' ? SCREENING_TRIALS : SCREENING_GAMES) * (isQuick ? 1 : 4);
    Object.assign(run, { costs: undefined, least: 0, to: Math.min(run.to, flaw.kind === 'option' ? run.to : games) });
  }
  await playRuns(context, runs);
  return readingsOf(after).find(({ kind, runs: own }) => kind === flaw.kind && own.some((run) => runs.includes(run)));
}

function mendOf(game: Game, before: Evidence, flaw: Reading, { options }: Change, after: Reading): Mend {
  const { setup } = before.plan;
  const [[name, value]] = Object.entries(options);
  const spec = game.options[name];
  const all = { ...setup.options, ...options };
  return {
    changes: [`${name}=${valueLabel(spec, value)}`],
    words: `“${spec.label}” from ${valueLabel(spec, setup.options[name] ?? spec.default)} to ${valueLabel(spec, value)}`,
    options: all,
    measure: flaw.measure,
    before: flaw.figure,
    after: after.figure,
    games: after.games,
    table: tablePath(game, all, setup.bots.length),
  };
}

export async function findMend(
  context: RunContext,
  before: Evidence,
  flaw: Reading,
  onProgress: () => void,
): Promise<Mending> {
  const none = (sentence: string): Mending => ({ mend: null, sentence });
  if (flaw.runs.length === 0) return none('Remove it, or make the rules read it.');
  const changes = changesFor(before, flaw);
  if (changes.length === 0) return none('The game has no option or number on a card that could mend it.');
  const known = readingsOf(before).filter(({ status }) => status !== 'clear');
  let tried = 0;
  let confirmations = 0;
  let nearMiss = '';
  for (const change of changes) {
    if (isOver(context) || confirmations === MOST_CONFIRMED) break;
    const screened = await readAgain(partOf(context, 0.15), before, flaw, evidenceUnder(before, change, 4), true);
    onProgress();
    if (!screened) continue;
    tried++;
    if (screened.status !== 'clear') continue;
    confirmations++;
    const again = await readAgain(partOf(context, 0.2), before, flaw, evidenceUnder(before, change, 5), false);
    if (again?.status !== 'clear') continue;
    // The bots and the search for a strategy start afresh, since the change may open a new way to win.
    const after = evidenceUnder(before, change, 6);
    await examine(partOf(context, 0.75), after, verdictRuns, onProgress);
    const mend = mendOf(before.game, before, flaw, change, again);
    const left = flawsOf(after).find(({ kind }) => kind === flaw.kind || !known.some((old) => old.kind === kind));
    const seen = new Set(readingsOf(after).map(({ kind }) => kind));
    if (context.signal?.aborted || seen.size === 0) break;
    const isChecked = readingsOf(before).every(
      ({ kind }) => seen.has(kind) || kind === 'skipped' || kind === 'option' || kind === flaw.kind,
    );
    if (!left)
      return {
        mend,
        sentence: `Change ${mend.words}.${isChecked ? '' : ' Not every other check could be run again.'}`,
      };
    nearMiss ||= ` With ${mend.changes[0]}: ${left.headline}`;
  }
  const rest = changes.length - tried;
  if (tried === 0) return none('There was no time to look for a mend.');
  return none(
    `No mend was found among ${counted(tried, 'change')} of one option or card${rest > 0 ? `; ${rest} more were not tried` : ''}.${nearMiss}`,
  );
}
