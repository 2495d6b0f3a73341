// Gathers the evidence in stages, the cheap ones first, and reads the flaws from it.
import { botName } from '../../engine/bot-spec.ts';
import type { Rule } from '../../engine/strategy.ts';
import { capitalised } from '../../engine/words.ts';
import { LEAST_GAMES, type Unknown, unknownOf } from '../findings/enough.ts';
import {
  type Evidence,
  effectRun,
  gamesFor,
  gamesIn,
  hasEnough,
  type StudyRun,
  studyRun,
} from '../findings/evidence.ts';
import { playOf } from '../findings/finding.ts';
import { effectsOf } from '../findings/pieces.ts';
import { gamesPlayed, isOver, partOf, playRuns, type Run, type RunContext } from '../run/batches.ts';
import { cardNames } from '../run/interventions.ts';
import { tableOf } from '../run/setup.ts';
import { planMatches } from '../strategy/matches.ts';
import { searchStrategy, specOf } from '../strategy/search.ts';
import { stepFor } from '../strategy/strategy.ts';
import { type Check, FLAW_TOPICS, type Reading } from './check.ts';
import { leadCheck, seatCheck } from './course.ts';
import { cardCheck, helpCheck, optionCheck } from './parts.ts';
import { choiceCheck, simpleCheck, skipCheck, skippedKinds, strongTable } from './play.ts';

const CHECKS: readonly Check[] = [
  seatCheck,
  leadCheck,
  skipCheck,
  choiceCheck,
  simpleCheck,
  cardCheck,
  optionCheck,
  helpCheck,
];
/** A report's search is a short one. */
const MOST_STEP = 200;
const SKIP_TRIALS = 600;
/** A figure from so many games that is still near a limit is known, and is no flaw. */
const FIRM_GAMES = 2000;

export const readingsOf = (evidence: Evidence): Reading[] => CHECKS.flatMap((check) => check(evidence));

/** Worst first. A card that is flawed both dealt and chosen counts once. */
export function flawsOf(evidence: Evidence): Reading[] {
  const flaws = readingsOf(evidence)
    .filter(({ status }) => status === 'flaw')
    .sort((a, b) => b.severity - a.severity);
  return flaws.filter(
    ({ kind, subject }, at) => flaws.findIndex((one) => one.kind === kind && one.subject === subject) === at,
  );
}

/** Plans what follows from a strategy: its matches, its own table, and the trials of cards. */
export function addStrategy(evidence: Evidence, rules: Rule[], searched: number): void {
  const { game, plan, levels } = evidence;
  const { setup, games } = plan;
  const spec = specOf(game, rules);
  const table = studyRun(
    game,
    { ...setup, bots: tableOf(spec, setup.bots.length), rotate: false },
    Math.min(games, 1000),
  );
  const matches = planMatches(game, setup, spec, (level) => gamesFor(plan, [level]));
  evidence.strategy = { rules, games: searched, matches, table };
  // Trials take thousands of games, and a strategy is quick.
  const player = table.setup;
  const hasChoices = cardNames(game, setup.options).size > 2;
  evidence.cards = [
    ...(levels[0].study.pieces.drew.size > 2 ? [effectRun(player, 'dealt', games)] : []),
    ...(hasChoices ? [effectRun(player, 'chosen', games)] : []),
  ];
}

export function addSkips(evidence: Evidence, table: StudyRun, kinds: readonly string[]): void {
  const games = Math.min(gamesFor(evidence.plan, table.setup.bots), SKIP_TRIALS * kinds.length);
  evidence.skips = { table, trials: effectRun(table.setup, { kinds }, games) };
}

/** `runsOf` picks the runs that are wanted. Says whether all was played to the end. */
export async function examine(
  context: RunContext,
  evidence: Evidence,
  runsOf: (evidence: Evidence) => Run[],
  onProgress: (done: number) => void = () => {},
): Promise<boolean> {
  const { game, plan, chosen, levels, options } = evidence;
  const stage = (from: number, to: number) => (done: number) => onProgress(from + (to - from) * done);
  const first = [...new Set([chosen ?? levels[0], levels[0], levels[1]])];
  if (chosen && !hasEnough(chosen)) {
    // A table that was asked for plays first, until it can say something.
    const { to } = chosen;
    chosen.to = Math.min(to, LEAST_GAMES);
    await playRuns(partOf(context, 0.75), [chosen], stage(0, 0));
    chosen.to = to;
  }
  await playRuns(partOf(context, chosen ? 0.3 : 0.14), [...first, ...options], stage(0, 0.1));
  let searched = true;
  if (!game.live && !isOver(context) && hasEnough(levels[0])) {
    const step = Math.min(MOST_STEP, stepFor(plan.games));
    const search = await searchStrategy(partOf(context, 0.3), game, plan.setup, step, () => onProgress(0.1));
    searched = search.finished;
    addStrategy(evidence, search.rules, search.games);
  }
  const finished = await playRuns(partOf(context, 0.87), runsOf(evidence), stage(0.3, 0.95));
  const table = strongTable(evidence);
  const kinds = table ? skippedKinds(evidence, table) : [];
  if (table && kinds.length > 0) addSkips(evidence, table, kinds);
  const tried = await playRuns(context, evidence.skips ? [evidence.skips.trials] : [], stage(0.95, 1));
  return searched && finished && tried;
}

const isUnsure = ({ status, kind, runs, games }: Reading): boolean =>
  status === 'unsure' && games < FIRM_GAMES && kind !== 'simple' && runs.some(({ to }) => to > 0);

/** The runs whose further games could settle a reading that is too close to call. */
export const unsureRuns = (evidence: Evidence): Run[] => [
  ...new Set(
    readingsOf(evidence)
      .filter(isUnsure)
      .flatMap(({ runs }) => runs),
  ),
];

/** What there were too few games to say. */
export function unknownsOf(evidence: Evidence): Unknown[] {
  const { game, levels, chosen, strategy, cards } = evidence;
  const tables = [...new Set([chosen ?? levels[0], ...levels])].filter((run) => !hasEnough(run));
  const matches = (strategy?.matches ?? []).filter(({ run }) => !hasEnough(run));
  const unsure = readingsOf(evidence).filter(isUnsure);
  const noSearch = game.live || strategy ? [] : ['A simple strategy, and strong or weak cards'];
  const hasTrials =
    cards.length === 0 || cards.some((run) => effectsOf(run).length > 0 || gamesPlayed(run) >= 20 * LEAST_GAMES);
  return [
    ...tables.map((run) => unknownOf(capitalised(playOf(run.setup)), run, gamesIn(run))),
    ...noSearch.map((what) => unknownOf(what, levels[0], 0, 100 * LEAST_GAMES)),
    ...matches.map(({ level, run }) =>
      unknownOf(`The simplest strategy against ${botName(level)} play`, run, gamesIn(run)),
    ),
    ...(hasTrials ? [] : [unknownOf('Strong or weak cards', cards[0], gamesPlayed(cards[0]), 20 * LEAST_GAMES)]),
    ...unsure.map(({ kind, runs, games, measure, figure }) =>
      unknownOf(
        `${FLAW_TOPICS[kind]}, which is too close to call (${measure.toLowerCase()}: ${figure})`,
        runs[0],
        games,
        4 * games,
      ),
    ),
  ];
}
