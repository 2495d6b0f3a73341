// Confirms a strategy on fresh seeds against each level.
import { type BotSpec, type Game, LEVELS, type Level } from '../../engine/contract/index.ts';
import { isBuiltInBot, LEAST_GAMES } from '../findings/enough.ts';
import type { Run } from '../run/batches.ts';
import { freshSeed, hasRivals, type Setup, tableOf } from '../run/setup.ts';
import { type TallyRun, tallyRun } from '../run/simulate.ts';
import { difference, type Estimate, share } from '../statistics/intervals.ts';
import { meanOf } from '../statistics/sums.ts';

/** With rivals the strategy meets a table of the level, in each seat in turn. With none, each plays by itself. */
export interface Match {
  level: Level;
  run: TallyRun;
  /** The strategy's own table, where it has no rivals. */
  alone?: TallyRun;
  /** Some wins are better than others, and the levels risk a win for a better one. So wins alone do not rank them. */
  isGraded: boolean;
}

export interface Standing {
  bot: Level;
  games: number;
  /** The strategy's share of the wins. */
  wins: Estimate;
  /** What it would win if it were just as good as the level. */
  even: number;
  /** Its wins less that. */
  edge: Estimate;
}

/** What a level's game is taken to cost against the one below, until it has been timed. */
export const costsAfter = (game: Game, level: Level, like: Run | undefined): Run['costs'] =>
  like && { like, times: level === 'hard' && !isBuiltInBot(game, level) ? 10 : 1 };

export function planMatches(game: Game, setup: Setup, spec: BotSpec, gamesAt: (level: Level) => number): Match[] {
  const seats = setup.bots.length;
  const isContest = hasRivals(game, seats);
  const runOf = (bots: BotSpec[], games: number): TallyRun => ({
    ...tallyRun(game, { ...setup, bots, rotate: isContest, seed: freshSeed(setup.seed, 3) }, games),
    least: LEAST_GAMES,
  });
  const alone = isContest ? undefined : runOf(tableOf(spec, seats), gamesAt('random'));
  const matches: Match[] = [];
  for (const level of LEVELS) {
    const run = runOf([isContest ? spec : level, ...tableOf(level, seats - 1)], gamesAt(level));
    run.costs = costsAfter(game, level, matches.at(-1)?.run);
    run.weight = LEVELS.indexOf(level) < 2 ? 1 : 4;
    matches.push({
      level,
      run,
      alone,
      isGraded: game.goal === 'points' || (!isContest && (game.scene ?? game.worth) !== undefined),
    });
  }
  return matches;
}

export const runsOfMatches = (matches: readonly Match[]): TallyRun[] => [
  ...new Set(matches.flatMap(({ run, alone }) => (alone ? [alone, run] : [run]))),
];

export function standingOf({ level: bot, run: { tally }, alone }: Match): Standing {
  if (alone) {
    const [wins, theirs] = [alone.tally, tally].map((own) => share(own.wins[0]));
    const games = Math.min(tally.games, alone.tally.games);
    return { bot, games, wins, even: theirs.value, edge: difference(wins, theirs) };
  }
  const wins = share(tally.wins[0]);
  const even = tally.wins.reduce((sum, sums) => sum + meanOf(sums), 0) / tally.wins.length;
  const edge = { value: wins.value - even, low: wins.low - even, high: wins.high - even };
  return { bot, games: tally.games, wins, even, edge };
}

/** Against the strongest level that it has met often enough. */
export const topStanding = (matches: readonly Match[]): Standing | undefined =>
  matches.map(standingOf).findLast(({ games }) => games >= LEAST_GAMES);

/** More rules than this make a way of playing, and not a trick. */
export const MOST_TACTIC_RULES = 3;
/** How far a strategy may be seen, and may at worst be, behind a level that it is "as good as". */
const NEAR = { value: -0.03, low: -0.1 };

/** A few rules that beat random play, and that a level which thinks ahead does not beat. */
export function isDominant(rules: number, matches: readonly Match[]): boolean {
  const top = topStanding(matches);
  if (
    !top ||
    matches[0].isGraded ||
    rules === 0 ||
    rules > MOST_TACTIC_RULES ||
    LEVELS.indexOf(top.bot) < LEVELS.indexOf('medium')
  )
    return false;
  return standingOf(matches[0]).edge.low > 0.05 && top.edge.value >= NEAR.value && top.edge.low >= NEAR.low;
}
