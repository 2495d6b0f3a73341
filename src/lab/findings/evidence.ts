import { isLevel } from '../../engine/bot-spec.ts';
import { type BotSpec, type Game, LEVELS, type Level } from '../../engine/contract/index.ts';
import type { Options } from '../../engine/options.ts';
import { helpOf } from '../../engine/scene-help.ts';
import { sameData } from '../../engine/state.ts';
import type { Rule } from '../../engine/strategy.ts';
import { readAxis } from '../experiments/axes.ts';
import type { Run } from '../run/batches.ts';
import { addEffects, type Effects, type Intervention } from '../run/interventions.ts';
import { addProbes, type Probes } from '../run/probe.ts';
import { hasRivals, type Setup, setupRefusal, tableOf } from '../run/setup.ts';
import { type TallyRun, tallyRun } from '../run/simulate.ts';
import { addStudy, emptyStudy, type Study } from '../run/study.ts';
import { costsAfter, type Match, runsOfMatches } from '../strategy/matches.ts';
import { LEAST_GAMES } from './enough.ts';

export type StudyRun = Run<'study'> & { study: Study };
export type EffectRun = Run<'intervene'> & { effects: Effects };
export type OptionRun = Run<'compare'> & { option: string; found: { same: number; differs: boolean } };

export interface EvidencePlan {
  /** Gives the options, the seed and the number of seats. */
  setup: Setup;
  /** For each run. */
  games: number;
  /** In place of `games`, for the runs whose strongest bot is of a level. */
  gamesAt?: Partial<Record<Level, number>>;
  /** The main study is of the setup's own bots, rather than of the strongest that finish enough games. */
  botsAreChosen: boolean;
}

/** All the runs of a report. Their results grow as they are played. */
export interface Evidence {
  game: Game;
  plan: EvidencePlan;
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
  /** Each option at other values, under the same luck. */
  options: OptionRun[];
  /** Once the search has ended: its rules, how they fare, and a table that plays by them. */
  strategy?: { rules: Rule[]; games: number; matches: Match[]; table: StudyRun };
  /** Cards given and withheld. */
  cards: EffectRun[];
  /** The strongest table, and trials of the kinds of move that it skips. */
  skips?: { table: StudyRun; trials: EffectRun };
}

const RUNGS: readonly (readonly [Level, Level])[] = [
  ['easy', 'random'],
  ['medium', 'easy'],
  ['hard', 'medium'],
  ['medium', 'random'],
  ['hard', 'random'],
];
const PROBES = 200;
export const COMPARED_GAMES = 200;
/** With fewer games than this, a weaker level that has more of them tells more. */
export const ENOUGH_GAMES = 200;

/** A run's number of games goes by its strongest level. */
export function gamesFor({ games, gamesAt }: EvidencePlan, bots: readonly BotSpec[]): number {
  const strongest = LEVELS.findLast((level) => bots.includes(level));
  return (strongest && gamesAt?.[strongest]) ?? games;
}

export function studyRun(game: Game, setup: Setup, games: number): StudyRun {
  const study = emptyStudy(game, setup);
  const weight = setup.bots.includes('hard') ? 3 : 2;
  return {
    kind: 'study',
    setup,
    to: games,
    weight,
    least: LEAST_GAMES,
    study,
    take: (batch) => addStudy(study, batch),
  };
}

export function effectRun(setup: Setup, detail: Intervention, games: number): EffectRun {
  const effects: Effects = new Map();
  const take = (batch: Effects): void => addEffects(effects, batch);
  return { kind: 'intervene', setup, detail, to: games, weight: 5, least: LEAST_GAMES, effects, take };
}

/** Some rules are only for a full table, or for when a switch is thrown, so each option's far values are tried there too. */
function optionRuns(game: Game, setup: Setup, games: number): OptionRun[] {
  const specs = Object.entries(game.options).filter(([, { group, kind }]) => !group && kind !== 'data');
  const switches = specs.filter(([, { kind }]) => kind === 'flag' || kind === 'choice');
  const settings: Options[] = [
    {},
    ...switches.flatMap(([name]) =>
      readAxis(game, name, 2).values.flatMap((value) => (value === setup.options[name] ? [] : [{ [name]: value }])),
    ),
  ];
  return specs.flatMap(([option, spec]) => {
    const ends = spec.kind === 'number' ? [Math.max(spec.min, Math.min(1, spec.default))] : [];
    const values = [...readAxis(game, option, 2).values, ...ends].filter(
      (value) => !sameData(value, setup.options[option]),
    );
    return [...new Set([setup.bots.length, game.info.seats[1]])].flatMap((seats): OptionRun[] => {
      const table = { ...setup, bots: tableOf('random', seats), rotate: false };
      const detail = settings
        .map((setting) => ({ ...setup.options, ...setting, [option]: setup.options[option] ?? spec.default }))
        .map((usual) => [usual, ...values.map((value) => ({ ...usual, [option]: value }))])
        .map((group) => group.filter((options) => !setupRefusal(game, { ...table, options })))
        .filter((group) => group.length > 1);
      if (detail.length === 0) return [];
      const found = { same: 0, differs: false };
      const run: OptionRun = {
        kind: 'compare',
        setup: table,
        detail,
        to: Math.min(games, COMPARED_GAMES),
        option,
        found,
        take({ same, differs }) {
          found.same += same;
          found.differs ||= differs;
          if (differs) run.to = 0;
        },
      };
      return [run];
    });
  });
}

export function planEvidence(game: Game, plan: EvidencePlan): Evidence {
  const { setup, games } = plan;
  const seats = setup.bots.length;
  const withBots = (bots: readonly BotSpec[]): Setup => ({ ...setup, bots, rotate: false });
  const study = (of: Setup): StudyRun => studyRun(game, of, gamesFor(plan, of.bots));
  const levels = LEVELS.map((level) => study(withBots(tableOf(level, seats))));
  // Random play says nothing of the others' cost, since its games may be far longer.
  for (const at of [2, 3]) levels[at].costs = costsAfter(game, LEVELS[at], levels[at - 1]);
  // Without it there is no verdict on play that has any sense in it.
  levels[1].isNeeded = true;
  const like = (level: BotSpec, times: number): Pick<Run, 'least' | 'costs'> => ({
    least: LEAST_GAMES,
    costs: isLevel(level) ? { like: levels[LEVELS.indexOf(level)], times } : undefined,
  });
  const chosen = plan.botsAreChosen
    ? (levels.find((run) => !setup.rotate && sameData(run.setup.bots, setup.bots)) ?? study(setup))
    : undefined;
  if (chosen) Object.assign(chosen, { weight: 8, isNeeded: true, costs: undefined });
  const help = game.scene && helpOf(game);
  const otherOptions = { ...setup.options, ...(help && { [help.option]: !setup.options[help.option] }) };
  const [least, most] = game.info.seats;
  const probes: Probes = { tried: 0, mattered: 0 };
  return {
    game,
    plan,
    levels,
    chosen,
    otherHelp: (help ? levels : [])
      .map((run) => ({ ...run.setup, options: otherOptions }))
      .filter((other) => !setupRefusal(game, other))
      .map((other) => ({ ...study(other), ...like(other.bots[0], 1) })),
    ladder: (hasRivals(game, seats) ? RUNGS : []).map(([upper, lower]) => ({
      ...tallyRun(
        game,
        { ...setup, bots: [upper, ...tableOf(lower, seats - 1)], rotate: true },
        gamesFor(plan, [upper]),
      ),
      ...like(upper, 1 / seats),
      weight: upper === 'easy' ? 2 : 0.4,
    })),
    sizes: Array.from({ length: least < most ? most - least + 1 : 0 }, (_, extra) => least + extra)
      .map((size) => withBots(tableOf('easy', size)))
      .filter((other) => !setupRefusal(game, other))
      .map((other) => ({ ...tallyRun(game, other, gamesFor(plan, other.bots)), ...like('easy', 2), weight: 0.5 })),
    probe: game.live
      ? undefined
      : {
          kind: 'probe',
          setup: withBots(tableOf('easy', seats)),
          to: Math.min(gamesFor(plan, ['medium']), PROBES),
          least: LEAST_GAMES,
          probes,
          take: (batch) => addProbes(probes, batch),
        },
    options: optionRuns(game, setup, games),
    cards: [],
  };
}

const present = <Item>(items: readonly (Item | undefined)[]): Item[] =>
  [...new Set(items)].filter((item) => item !== undefined);

/** The runs that the verdict rests on. */
export function verdictRuns({ levels, chosen, otherHelp, ladder, options, strategy, cards, skips }: Evidence): Run[] {
  const ofStrategy = strategy ? [strategy.table, ...runsOfMatches(strategy.matches)] : [];
  return present<Run>([chosen, ...levels, ...otherHelp, ladder[0], ...options, ...ofStrategy, ...cards, skips?.trials]);
}

export const runsOf = (evidence: Evidence): Run[] =>
  present<Run>([...verdictRuns(evidence), ...evidence.ladder, ...evidence.sizes, evidence.probe]);

export const gamesIn = (run: StudyRun | TallyRun): number => ('study' in run ? run.study : run).tally.games;

export const hasEnough = (run: StudyRun | TallyRun): boolean => gamesIn(run) >= LEAST_GAMES;

/** The strongest level that has played many games, or else the one with the most. */
function strongestStudy({ levels, plan }: Evidence): StudyRun {
  const thinking = levels.slice(1).filter(hasEnough);
  const full = thinking.findLast((run) => gamesIn(run) >= Math.min(plan.games, ENOUGH_GAMES));
  return full ?? thinking.reduce((most, run) => (gamesIn(run) >= gamesIn(most) ? run : most), thinking[0] ?? levels[0]);
}

/** The study that most findings rest on: the chosen table if it has played enough, or else a level's. */
export const mainStudy = (evidence: Evidence): StudyRun =>
  evidence.chosen && hasEnough(evidence.chosen) ? evidence.chosen : strongestStudy(evidence);

/** Unequal or rotating bots say nothing about seats and leads, so these go by a table of one level. */
export function evenStudy(evidence: Evidence): StudyRun {
  const main = mainStudy(evidence);
  return evidence.levels.includes(main) ? main : strongestStudy(evidence);
}
