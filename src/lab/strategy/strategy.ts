import { ruleTexts, strategySentence } from '../../bots/strategy/words.ts';
import type { Game, Level } from '../../engine/contract/index.ts';
import { InputError } from '../../engine/errors.ts';
import type { Options } from '../../engine/options.ts';
import type { Rule, Strategy } from '../../engine/strategy.ts';
import { counted } from '../../engine/words.ts';
import { LEAST_GAMES, type Unknown, unknownOf } from '../findings/enough.ts';
import { type Progress, partOf, playRuns, type RunContext, stopwatch } from '../run/batches.ts';
import { hasRivals, type Setup, tableOf } from '../run/setup.ts';
import { figure, percent } from '../view/format.ts';
import { tablePath } from '../view/house-rules.ts';
import {
  isDominant,
  type Match,
  MOST_TACTIC_RULES,
  planMatches,
  runsOfMatches,
  standingOf,
  topStanding,
} from './matches.ts';
import { searchStrategy, specOf } from './search.ts';

export interface FoundStrategy {
  rules: string[];
  sentence: string;
  /** On seeds that the search never saw. The figures are null where no game was finished. */
  against: { bot: Level; games: number; wins: number | null; low: number; high: number; even: number | null }[];
  /** Three rules at most are as good as a level that thinks ahead. */
  dominant: boolean;
  verdict: string;
  unknown: Unknown[];
  /** What `--out` writes. */
  file: Strategy & { words: string[] };
  /** The page that sets a table against it, relative to the site's root. */
  table: string;
}

export interface StrategyResult extends FoundStrategy {
  game: string;
  options: Options;
  seed: number;
  seconds: number;
  allGames: number;
  stopped: boolean;
}

export const USUAL_STRATEGY = { games: 10_000, seconds: 60 };

/** The search's largest step, for so many games in each match. */
export const stepFor = (games: number): number => Math.ceil(games / 5);

function verdictOn(rules: number, matches: readonly Match[]): string {
  const top = topStanding(matches);
  if (rules === 0) return 'No rule was found that does better than playing at random.';
  if (!top) return 'It has not been confirmed.';
  const result = `it wins ${percent(top.wins.value)} ${matches[0].alone ? 'where' : 'against'} ${top.bot} play${matches[0].alone ? ' wins' : ', where even is'} ${percent(top.even)} (${figure(top.games)} games)`;
  if (isDominant(rules, matches)) return `This is a dominant tactic: ${result}.`;
  if (matches[0].isGraded) return `Some wins are better than others here, so this does not rank it: ${result}.`;
  if (top.edge.high < 0) return `Thinking does better: ${result}.`;
  if (rules > MOST_TACTIC_RULES) return `It takes ${counted(rules, 'rule')}, so it is no simple trick: ${result}.`;
  return `It is not shown to be as good as thinking: ${result}.`;
}

export function describeStrategy(game: Game, setup: Setup, rules: Rule[], matches: readonly Match[]): FoundStrategy {
  const standings = matches.map(standingOf);
  const seats = setup.bots.length;
  const finite = (value: number): number | null => (Number.isFinite(value) ? value : null);
  const others = tableOf(specOf(game, rules), seats - 1);
  return {
    rules: ruleTexts(rules),
    sentence: strategySentence(rules),
    against: standings.map(({ bot, games, wins: { value, low, high }, even }) => ({
      bot,
      games,
      wins: finite(value),
      low,
      high,
      even: finite(even),
    })),
    dominant: isDominant(rules.length, matches),
    verdict: verdictOn(rules.length, matches),
    unknown: standings.flatMap(({ bot, games }, at) =>
      games < LEAST_GAMES
        ? unknownOf(`How the simplest strategy fares against ${bot} play`, matches[at].run, games)
        : [],
    ),
    file: { format: 1, game: game.info.id, words: ruleTexts(rules), rules },
    table: tablePath(
      game,
      setup.options,
      hasRivals(game, seats) || seats > 1 ? ['human', ...others] : [specOf(game, rules)],
    ),
  };
}

export async function findStrategy(
  context: RunContext,
  game: Game,
  { setup, gamesAt }: { setup: Setup; gamesAt(level: Level): number },
  onProgress: Progress<StrategyResult> = () => {},
): Promise<StrategyResult> {
  if (game.live)
    throw new InputError(`${game.info.name} is played in real time, so it has no list of moves to make rules about.`);
  const watch = stopwatch();
  const result = (rules: Rule[], matches: Match[], searched: number, stopped: boolean): StrategyResult => ({
    game: game.info.id,
    options: setup.options,
    seed: setup.seed,
    seconds: watch(),
    allGames: runsOfMatches(matches).reduce((sum, { tally }) => sum + tally.games, searched),
    stopped,
    ...describeStrategy(game, setup, rules, matches),
  });
  const search = await searchStrategy(partOf(context, 0.55), game, setup, stepFor(gamesAt('random')), (rules, games) =>
    onProgress(0, () => result(rules, [], games, false)),
  );
  const matches = planMatches(game, setup, specOf(game, search.rules), gamesAt);
  const finished = await playRuns(context, runsOfMatches(matches), (done) =>
    onProgress(0.5 + done / 2, () => result(search.rules, matches, search.games, false)),
  );
  return result(search.rules, matches, search.games, !finished || !search.finished);
}
