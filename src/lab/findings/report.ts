import type { Game } from '../../engine/contract/index.ts';
import type { Options } from '../../engine/options.ts';
import type { GameRecord } from '../../engine/record.ts';
import { counted } from '../../engine/words.ts';
import { gamesPlayed, type Progress, partOf, playRuns, type RunContext, stopwatch } from '../run/batches.ts';
import type { WorkerPool } from '../run/jobs.ts';
import { type Simulation, summarise } from '../run/simulate.ts';
import { describeStrategy, type FoundStrategy } from '../strategy/strategy.ts';
import { FLAW_TOPICS, type FlawKind, type Reading } from '../verdict/check.ts';
import { examine, flawsOf, readingsOf, unknownsOf, unsureRuns } from '../verdict/examine.ts';
import { findMend, type Mending } from '../verdict/mend.ts';
import { endingFinding, leadFinding, lengthFinding, measureFinding, scoreFinding, upsetFinding } from './course.ts';
import { LEAST_GAMES, type Unknown } from './enough.ts';
import {
  ENOUGH_GAMES,
  type Evidence,
  type EvidencePlan,
  gamesIn,
  mainStudy,
  planEvidence,
  runsOf,
  verdictRuns,
} from './evidence.ts';
import { seatFinding, sizeFinding } from './fairness.ts';
import type { Finder, Finding, Sample } from './finding.ts';
import { type CardEffect, cardEffects, type PieceRank, pieceFinding, rankPieces } from './pieces.ts';
import { beatFinding, oddsFinding } from './scene.ts';
import { decisionFinding, moveKindFinding, skillFinding } from './skill.ts';

/** `mending` is absent where no mend was looked for. */
export type Flaw = Finding & { flaw: FlawKind; subject?: string; mending?: Mending };

/** The fields of a simulation are those of the main study. */
export interface Report extends Simulation {
  game: string;
  options: Options;
  seed: number;
  /** Of all the report's runs. */
  allGames: number;
  /** It was cut short, so its figures depend on the speed of the machine. */
  stopped: boolean;
  /** A warning, where the findings rest on few games. */
  caveat?: string;
  /** How many flaws were found, or that none was. */
  verdict: string;
  /** The flaws come first, the worst at the top. */
  findings: (Finding | Flaw)[];
  unknown: Unknown[];
  strategy?: FoundStrategy;
  cards: CardEffect[];
  pieces: PieceRank[];
}

export interface ReportPlan extends EvidencePlan {
  /** Play only what the verdict needs, and look for no mends. */
  flawsOnly?: boolean;
  /** With false, all else is played but no mend is looked for. */
  mends?: boolean;
}

export const USUAL_REPORT = { games: 10_000, seconds: 30 };
/** The part of the time that goes on finding the flaws. The rest is for mends, or else for firmer figures. */
const EXAMINING = 0.6;
/** The part of the rest that may first go on readings that are too close to call. */
const SETTLING = 0.25;

const SAID_BY: Partial<Record<FlawKind, string>> = {
  seat: 'seats',
  early: 'leads',
  runaway: 'leads',
  choices: 'skill',
  strong: 'pieces',
  weak: 'pieces',
};

const FINDERS: readonly Finder[] = [
  oddsFinding,
  beatFinding,
  seatFinding,
  skillFinding,
  upsetFinding,
  lengthFinding,
  endingFinding,
  decisionFinding,
  moveKindFinding,
  sizeFinding,
  pieceFinding,
  leadFinding,
  scoreFinding,
  measureFinding,
];

/** Two, where a game can be a contest. */
export const usualSeats = ({ info, cooperative }: Game): number =>
  cooperative ? info.seats[0] : Math.min(Math.max(2, info.seats[0]), info.seats[1]);

export const isFlaw = (finding: Finding): finding is Flaw => 'flaw' in finding;

/** The findings other than flaws that a designer would most want to know. */
export const highlights = ({ findings }: Report): Finding[] =>
  findings
    .filter((finding) => !isFlaw(finding))
    .sort((a, b) => b.interest - a.interest)
    .slice(0, 3);

const idOf = ({ kind, subject }: Reading): string => ['flaw', kind, ...(subject ? [subject] : [])].join('-');

function flawOf(reading: Reading, mending?: Mending): Flaw {
  const { kind, subject, headline, detail, games, severity, charts, sample } = reading;
  const finding = {
    id: idOf(reading),
    topic: FLAW_TOPICS[kind],
    headline,
    detail,
    games,
    interest: severity,
    charts,
    sample,
  };
  return { ...finding, flaw: kind, subject, mending };
}

function verdictOf(evidence: Evidence, flaws: number, unknown: number): string {
  if (flaws > 0) return `The lab found ${counted(flaws, 'flaw')}.`;
  if (readingsOf(evidence).length === 0) return 'Too few games were played for a verdict.';
  const under = mainStudy(evidence) === evidence.levels[0] ? ' under random play' : '';
  return `The lab found no flaw${under}${unknown > 0 ? `, but could not find out ${counted(unknown, 'thing')}` : ''}.`;
}

function reportOn(evidence: Evidence, mendings: Map<string, Mending>, seconds: number, stopped: boolean): Report {
  const { game, plan, strategy } = evidence;
  const main = mainStudy(evidence);
  const flaws = flawsOf(evidence).map((reading) => flawOf(reading, mendings.get(idOf(reading))));
  const others = FINDERS.flatMap((find) => find(evidence, main) ?? []).filter(({ games }) => games >= LEAST_GAMES);
  const unknown = unknownsOf(evidence);
  const summarised = evidence.chosen ?? main;
  return {
    game: game.info.id,
    options: main.setup.options,
    seed: main.setup.seed,
    seconds,
    ...summarise(game, summarised.setup, summarised.study.tally),
    allGames: runsOf(evidence).reduce(
      (sum, run) => sum + (run.kind === 'compare' ? 0 : gamesPlayed(run)),
      strategy?.games ?? 0,
    ),
    stopped,
    caveat:
      gamesIn(main) < LEAST_GAMES
        ? `A finding needs ${LEAST_GAMES} games, and the main table finished ${counted(gamesIn(main), 'game')}.`
        : gamesIn(main) < ENOUGH_GAMES
          ? `Most findings rest on only ${counted(gamesIn(main), 'game')}, so mind their intervals.`
          : undefined,
    verdict: verdictOf(evidence, flaws.length, unknown.length),
    // What a flaw has said already is not worth a highlight.
    findings: [
      ...flaws,
      ...others.map((other) =>
        flaws.some(({ flaw }) => SAID_BY[flaw] === other.id) ? { ...other, interest: 0 } : other,
      ),
    ],
    unknown,
    strategy: strategy && describeStrategy(game, plan.setup, strategy.rules, strategy.matches),
    cards: cardEffects(evidence),
    pieces: [...rankPieces(main.study, 'drew'), ...rankPieces(main.study, 'played')],
  };
}

export async function report(
  context: RunContext,
  game: Game,
  plan: ReportPlan,
  onProgress: Progress<Report> = () => {},
): Promise<Report> {
  const evidence = planEvidence(game, plan);
  const mendings = new Map<string, Mending>();
  const watch = stopwatch();
  const show = (done: number): void => onProgress(done, () => reportOn(evidence, mendings, watch(), false));
  const wanted = plan.flawsOnly ? verdictRuns : runsOf;
  const examining = plan.flawsOnly ? 1 : EXAMINING;
  const finished = await examine(partOf(context, examining), evidence, wanted, (done) => show(examining * done));
  async function mendFlaws(): Promise<void> {
    const flaws =
      plan.flawsOnly || plan.mends === false ? [] : flawsOf(evidence).filter((flaw) => !mendings.has(idOf(flaw)));
    for (const [at, flaw] of flaws.entries()) {
      const done = EXAMINING + ((1 - EXAMINING) * at) / flaws.length;
      const share = at + 1 < flaws.length ? 0.7 : 1;
      mendings.set(idOf(flaw), await findMend(partOf(context, share), evidence, flaw, () => show(done)));
    }
  }
  // Mends can take all the time that is left, and a flaw that is missed costs more than a mend that is.
  if (!finished) await playRuns(partOf(context, SETTLING), unsureRuns(evidence), () => show(examining));
  await mendFlaws();
  // The time that is left firms up the figures, which may show another flaw.
  for (const share of finished ? [] : [0.6, 1]) {
    await playRuns(partOf(context, share), wanted(evidence), () => show(EXAMINING));
    await mendFlaws();
  }
  return reportOn(evidence, mendings, watch(), !finished || context.signal?.aborted === true);
}

export async function recordOfSample(pool: WorkerPool, { setup, number }: Sample): Promise<GameRecord> {
  return (await pool.run({ kind: 'record', setup, from: number, to: number + 1 })).result;
}
