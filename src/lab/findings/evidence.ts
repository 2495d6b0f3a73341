import { type BotSpec, type Game, LEVELS } from '../../engine/contract/index.ts';
import { isInputError } from '../../engine/errors.ts';
import { helpOf } from '../../engine/scene-help.ts';
import { sameData } from '../../engine/state.ts';
import type { Run } from '../run/batches.ts';
import { addProbes, type Probes } from '../run/probe.ts';
import { hasRivals, type Setup, tableOf } from '../run/setup.ts';
import { tallyRun } from '../run/simulate.ts';
import { addStudy, emptyStudy, type Study } from '../run/study.ts';

export type StudyRun = Run<'study'> & { study: Study };
export type TallyRun = ReturnType<typeof tallyRun>;

/** All the runs of a report. Their results grow as they are played. */
export interface Evidence {
  game: Game;
  /** A table of each level's bots, weakest first. */
  levels: StudyRun[];
  /** The table that the user asked for, if any. */
  chosen?: StudyRun;
  /** The same tables as `levels` with the scene's help the other way, in a game that has any. */
  otherHelp: StudyRun[];
  /** One bot, in each seat in turn, against weaker ones. The last two are `medium` and `hard` against `random`. */
  ladder: TallyRun[];
  /** One table for each number of players. */
  sizes: TallyRun[];
  probe?: Run<'probe'> & { probes: Probes };
}

const RUNGS: readonly (readonly [BotSpec, BotSpec])[] = [
  ['easy', 'random'],
  ['medium', 'easy'],
  ['hard', 'medium'],
  ['medium', 'random'],
  ['hard', 'random'],
];
const PROBES = 200;
/** With fewer games than this, a weaker level that has more of them tells more. */
export const ENOUGH_GAMES = 200;
/** With fewer than this, a slow bot's games tell next to nothing. */
export const FEW_GAMES = 30;

/** Why a game cannot be played so, if it cannot. */
export function setupRefusal(game: Game, { bots, options }: Setup): string | undefined {
  try {
    game.checkSetup?.(bots.length, options);
    return undefined;
  } catch (error) {
    if (isInputError(error)) return error.message;
    throw error;
  }
}

/** `setup` gives the options, the seed and the number of seats. Its bots count only if `botsAreChosen`. */
export function planEvidence(game: Game, setup: Setup, games: number, botsAreChosen: boolean): Evidence {
  const seats = setup.bots.length;
  const withBots = (bots: readonly BotSpec[]): Setup => ({ ...setup, bots, rotate: false });
  function studyRun(of: Setup): StudyRun {
    const study = emptyStudy(game, of);
    const weight = of.bots.includes('hard') ? 3 : 2;
    return { kind: 'study', setup: of, to: games, weight, study, take: (batch) => addStudy(study, batch) };
  }
  const levels = LEVELS.map((level) => studyRun(withBots(tableOf(level, seats))));
  const chosen = botsAreChosen
    ? (levels.find((run) => !setup.rotate && sameData(run.setup.bots, setup.bots)) ?? studyRun(setup))
    : undefined;
  if (chosen) chosen.weight = 8;
  const help = game.scene && helpOf(game);
  const otherOptions = { ...setup.options, ...(help && { [help.option]: !setup.options[help.option] }) };
  const [least, most] = game.info.seats;
  const probes: Probes = { tried: 0, mattered: 0 };
  return {
    game,
    levels,
    chosen,
    otherHelp: (help ? levels : [])
      .map((run) => ({ ...run.setup, options: otherOptions }))
      .filter((other) => !setupRefusal(game, other))
      .map(studyRun),
    ladder: (hasRivals(game, seats) ? RUNGS : []).map(([upper, lower]) =>
      tallyRun(game, { ...setup, bots: [upper, ...tableOf(lower, seats - 1)], rotate: true }, games),
    ),
    sizes: Array.from({ length: least < most ? most - least + 1 : 0 }, (_, extra) => least + extra)
      .map((size) => withBots(tableOf('easy', size)))
      .filter((other) => !setupRefusal(game, other))
      .map((other) => ({ ...tallyRun(game, other, games), weight: 0.5 })),
    probe: game.live
      ? undefined
      : {
          kind: 'probe',
          setup: withBots(tableOf('easy', seats)),
          to: Math.min(games, PROBES),
          weight: 2,
          probes,
          take: (batch) => addProbes(probes, batch),
        },
  };
}

export function runsOf({ levels, chosen, otherHelp, ladder, sizes, probe }: Evidence): Run[] {
  return [...new Set([chosen, ...levels, ...otherHelp, ...ladder, ...sizes, probe])].filter((run) => run !== undefined);
}

export const gamesIn = (run: StudyRun): number => run.study.tally.games;

const fullestOf = (runs: readonly StudyRun[]): StudyRun =>
  runs.reduce((fullest, run) => (gamesIn(run) >= gamesIn(fullest) ? run : fullest));

export const hasPlayed = (run: StudyRun | TallyRun, games: number): boolean =>
  ('study' in run ? run.study : run).tally.games >= Math.min(run.to, games);

/** The study that most findings rest on: the chosen table, or else the strongest level that has played enough. */
export function mainStudy({ chosen, levels }: Evidence): StudyRun {
  const thinking = levels.slice(1);
  const fallback = fullestOf(thinking.some((run) => hasPlayed(run, FEW_GAMES)) ? thinking : levels);
  return chosen ?? thinking.findLast((run) => hasPlayed(run, ENOUGH_GAMES)) ?? fallback;
}
