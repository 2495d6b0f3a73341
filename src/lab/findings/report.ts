import type { Game } from '../../engine/contract/index.ts';
import type { Options } from '../../engine/options.ts';
import type { GameRecord } from '../../engine/record.ts';
import { counted } from '../../engine/words.ts';
import { type Progress, playRuns, type RunContext, stopwatch } from '../run/batches.ts';
import type { WorkerPool } from '../run/jobs.ts';
import type { Setup } from '../run/setup.ts';
import { type Simulation, summarise } from '../run/simulate.ts';
import { endingFinding, leadFinding, lengthFinding, measureFinding, scoreFinding, upsetFinding } from './course.ts';
import { ENOUGH_GAMES, type Evidence, gamesIn, mainStudy, planEvidence, runsOf } from './evidence.ts';
import { seatFinding, sizeFinding } from './fairness.ts';
import type { Finder, Finding, Sample } from './finding.ts';
import { type PieceRank, pieceFinding, rankPieces } from './pieces.ts';
import { beatFinding, oddsFinding } from './scene.ts';
import { decisionFinding, moveKindFinding, skillFinding } from './skill.ts';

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
  findings: Finding[];
  pieces: PieceRank[];
}

export interface ReportPlan {
  setup: Setup;
  /** For each run. */
  games: number;
  /** The main study is of the setup's own bots, rather than of the strongest that finish enough games. */
  botsAreChosen: boolean;
}

export const USUAL_REPORT = { games: 10_000, seconds: 30 };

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

/** The findings that a designer would most want to know, the first being the game's one line. */
export const highlights = ({ findings }: Report): Finding[] =>
  findings.toSorted((a, b) => b.interest - a.interest).slice(0, 3);

function reportOn(evidence: Evidence, seconds: number, stopped: boolean): Report {
  const { game, levels, chosen, otherHelp, ladder, sizes } = evidence;
  const main = mainStudy(evidence);
  const studied = [...new Set([chosen ?? main, ...levels, ...otherHelp])].map(gamesIn);
  return {
    game: game.info.id,
    options: main.setup.options,
    seed: main.setup.seed,
    seconds,
    ...summarise(game, main.setup, main.study.tally),
    allGames: [...studied, ...[...ladder, ...sizes].map(({ tally }) => tally.games)].reduce(
      (sum, games) => sum + games,
    ),
    stopped,
    caveat:
      gamesIn(main) < ENOUGH_GAMES
        ? `Most findings rest on only ${counted(gamesIn(main), 'game')}, so mind their intervals.`
        : undefined,
    findings: FINDERS.flatMap((find) => find(evidence, main) ?? []),
    pieces: [...rankPieces(main.study, 'drew'), ...rankPieces(main.study, 'played')],
  };
}

export async function report(
  context: RunContext,
  game: Game,
  { setup, games, botsAreChosen }: ReportPlan,
  onProgress: Progress<Report> = () => {},
): Promise<Report> {
  const evidence = planEvidence(game, setup, games, botsAreChosen);
  const watch = stopwatch();
  const finished = await playRuns(context, runsOf(evidence), (done) =>
    onProgress(done, () => reportOn(evidence, watch(), false)),
  );
  return reportOn(evidence, watch(), !finished);
}

export async function recordOfSample(pool: WorkerPool, { setup, number }: Sample): Promise<GameRecord> {
  return (await pool.run({ kind: 'record', setup, from: number, to: number + 1 })).result;
}
