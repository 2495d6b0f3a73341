import type { Game, Level } from '../../engine/contract/index.ts';
import { checkedOptions } from '../../engine/setup.ts';
import { readAims } from '../../lab/experiments/aims.ts';
import { readAxis } from '../../lab/experiments/axes.ts';
import { gridPlan, type Sweep, sweep, USUAL_SWEEP } from '../../lab/experiments/sweep.ts';
import { type Tuning, tunableOptions, tune, USUAL_TUNE } from '../../lab/experiments/tune.ts';
import { type Report, report, USUAL_REPORT, usualSeats } from '../../lab/findings/report.ts';
import type { Progress, RunContext } from '../../lab/run/batches.ts';
import { hasRivals, tableOf } from '../../lab/run/setup.ts';
import { metricsOf } from '../../lab/statistics/metrics.ts';
import { findStrategy, type StrategyResult, USUAL_STRATEGY } from '../../lab/strategy/strategy.ts';
import type { HouseRules } from '../setup/seating.ts';

export type Tool = 'report' | 'strategy' | 'sweep' | 'tune';

/** A name from a list, and the text typed beside it. */
export interface Row {
  name: string;
  text: string;
}

/** All that the form holds. */
export interface Question {
  game: string;
  tool: Tool;
  seats: number;
  /** Without one, a report picks its own and the other tools use easy bots. */
  level: Level | '';
  rules: HouseRules;
  /** 0 for the tool's usual number. */
  games: number;
  seed: number;
  swept: Row[];
  tuned: Row[];
  aims: Row[];
}

export type Answer =
  | { tool: 'report'; result: Report }
  | { tool: 'strategy'; result: StrategyResult }
  | { tool: 'sweep'; result: Sweep }
  | { tool: 'tune'; result: Tuning };

const firstAim = (game: Game, seats: number): Row =>
  hasRivals(game, seats) ? { name: 'even', text: '' } : { name: 'wins0', text: '70%' };

/** Another number of players, without the aims that it does not have. */
export function withSeats(game: Game, { aims }: Question, seats: number): Partial<Question> {
  const names = metricsOf(game, { bots: tableOf('easy', seats), rotate: false }).map(({ name }) => name);
  const kept = aims.filter(({ name }) => (name === 'even' ? hasRivals(game, seats) : names.includes(name)));
  return { seats, aims: kept.length > 0 ? kept : [firstAim(game, seats)] };
}

export function firstQuestion(game: Game, tool: Tool): Question {
  const seats = usualSeats(game);
  const rows = tunableOptions(game).map((name) => ({ name, text: '' }));
  const swept = rows.slice(0, 1);
  return {
    game: game.info.id,
    tool,
    seats,
    level: '',
    rules: {},
    games: 0,
    seed: 1,
    swept,
    tuned: rows,
    aims: [firstAim(game, seats)],
  };
}

const textOf = ({ name, text }: Row): string => `${name}=${text}`;

/** Runs the question's tool. Throws `InputError` for a fault in the form. */
export async function ask(
  context: RunContext,
  game: Game,
  question: Question,
  onProgress: Progress<Answer>,
): Promise<Answer> {
  const { tool, seats, level, seed } = question;
  const options = checkedOptions(game, seats, question.rules);
  const setup = { game: { id: game.info.id }, bots: tableOf(level || 'easy', seats), options, seed, rotate: false };
  const telling =
    <Result>(wrap: (result: Result) => Answer): Progress<Result> =>
    (done, soFar) =>
      onProgress(done, () => wrap(soFar()));
  const axesOf = (rows: Row[], most: number) => rows.map((row) => readAxis(game, textOf(row), most));
  if (tool === 'report') {
    const wrap = (result: Report): Answer => ({ tool, result });
    const plan = { setup, games: question.games || USUAL_REPORT.games, botsAreChosen: level !== '' };
    return wrap(await report(context, game, plan, telling(wrap)));
  }
  if (tool === 'strategy') {
    const wrap = (result: StrategyResult): Answer => ({ tool, result });
    const plan = { setup, gamesAt: () => question.games || USUAL_STRATEGY.games };
    return wrap(await findStrategy(context, game, plan, telling(wrap)));
  }
  if (tool === 'sweep') {
    const wrap = (result: Sweep): Answer => ({ tool, result });
    const plan = gridPlan(game, setup, axesOf(question.swept, USUAL_SWEEP.values), question.games || USUAL_SWEEP.games);
    return wrap(await sweep(context, plan, telling(wrap)));
  }
  const wrap = (result: Tuning): Answer => ({ tool, result });
  const aims = readAims(game, setup, question.aims.map(textOf));
  const plan = {
    setup,
    axes: axesOf(question.tuned, USUAL_TUNE.values),
    aims,
    games: question.games || USUAL_TUNE.games,
  };
  return wrap(await tune(context, game, plan, telling(wrap)));
}
