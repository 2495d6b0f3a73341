// Finds a short list of rules by hill climbing. Random choices suggest changes, and a race under the same luck picks one.
import { featuresOf } from '../../bots/features/index.ts';
import type { BotSpec, Game } from '../../engine/contract/index.ts';
import { type Rule, strategySpec } from '../../engine/strategy.ts';
import { isOver, partOf, playRuns, type Run, type RunContext } from '../run/batches.ts';
import type { ContestGame } from '../run/contest.ts';
import { freshSeed, type Setup, tableOf } from '../run/setup.ts';
import { additions, adjustments } from './proposals.ts';

export interface Search {
  rules: Rule[];
  games: number;
  /** It ended because nothing more was to be gained at its budget, and not for lack of time. */
  finished: boolean;
}

/** The games that each candidate plays at first. They grow a little with each round, and double when one gains nothing. */
const FIRST_STEP = 24;
const ADDITIONS = 10;
const MOST_ROUNDS = 24;
const MOST_EXPLORATIONS = 24_000;
/** What a rule must earn, as a share of a win. */
const COST_OF_A_RULE = 0.006;
/** The lead gives a slope to climb where wins are too rare or too easy to show one. */
const WEIGHT_OF_THE_LEAD = 0.25;
/** The search's seeds begin here, clear of those of other runs. */
const FIRST_SEED = 100;

export const specOf = (game: Game, rules: readonly Rule[]): BotSpec =>
  strategySpec({ format: 1, game: game.info.id, rules: [...rules] });

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
/** A condition that says what to do either way is plainer than one that leaves it to chance. */
const sizeOf = (rules: readonly Rule[]): number =>
  rules.reduce((size, { when, otherwise }) => size + (otherwise ? 1.25 : when ? 2 : 1), 0);

/** How much more `a` earns than `b` in the same games, and the standard error of that. */
function pairedGain(a: readonly number[], b: readonly number[]): { gain: number; error: number } {
  const gaps = a.map((reward, at) => reward - b[at]);
  const gain = mean(gaps);
  return { gain, error: Math.sqrt(mean(gaps.map((gap) => (gap - gain) ** 2)) / gaps.length) };
}

class Climber {
  rules: Rule[] = [];
  games = 0;
  private seeds = FIRST_SEED;
  private usualLead = 0;
  private choices = 1;

  constructor(
    private readonly game: Game,
    private readonly setup: Setup,
    private readonly onProgress: (rules: Rule[], games: number) => void,
  ) {}

  /** Each list's games on one new seed, against the best list so far and another rival. Nothing if the time ran out. */
  private async play(context: RunContext, lists: readonly Rule[][], games: number, exploreOneIn?: number) {
    const { game, setup } = this;
    const seed = freshSeed(setup.seed, this.seeds++);
    const best = specOf(game, this.rules);
    // A game's own bots are quick. The general ones would take nearly all of the time.
    const rivals = game.bot?.('medium') ? ['medium', best, 'medium'] : [best, 'random', best];
    const played = lists.map((): ContestGame[] => []);
    const runs = lists.map(
      (rules, at): Run<'contest'> => ({
        kind: 'contest',
        setup: { ...setup, seed, bots: tableOf(specOf(game, rules), setup.bots.length) },
        detail: { rivals, exploreOneIn },
        to: games,
        take(batch) {
          for (const one of batch) played[at][one.number] = one;
        },
      }),
    );
    const finished = await playRuns(context, runs, () => this.onProgress(this.rules, this.games));
    this.games += played.reduce((sum, own) => sum + own.length, 0);
    return finished ? played : undefined;
  }

  private rewardOf({ payoff, lead }: ContestGame): number {
    if (this.game.goal === 'points') return lead / (2 * this.usualLead);
    const ahead = 0.5 + (0.5 * lead) / (Math.abs(lead) + this.usualLead);
    return (1 - WEIGHT_OF_THE_LEAD) * payoff + WEIGHT_OF_THE_LEAD * ahead;
  }

  private async rewards(context: RunContext, lists: readonly Rule[][], games: number): Promise<number[][] | undefined> {
    return (await this.play(context, lists, games))?.map((own) => own.map((one) => this.rewardOf(one)));
  }

  private async candidates(context: RunContext, step: number): Promise<Rule[][] | undefined> {
    const { game, setup, rules } = this;
    const oneIn = rules.length === 0 ? 1 : Math.max(2, Math.min(6, Math.round(this.choices / 3)));
    const games = Math.min(12 * step, Math.ceil((MOST_EXPLORATIONS * oneIn) / this.choices));
    const [played] = (await this.play(context, [rules], games, oneIn)) ?? [];
    if (!played) return undefined;
    this.usualLead ||= mean(played.map(({ lead }) => Math.abs(lead))) || 1;
    this.choices = Math.max(1, mean(played.map(({ choices }) => choices)));
    // A game is judged against those with the same seat and rivals.
    const kinds = 3 * setup.bots.length;
    const usual = Array.from({ length: kinds }, (_, kind) =>
      mean(played.filter(({ number }) => number % kinds === kind).map((one) => this.rewardOf(one))),
    );
    const outcomes = played.flatMap((one) =>
      one.explorations.map((explored) => ({ ...explored, advantage: this.rewardOf(one) - usual[one.number % kinds] })),
    );
    const distinct = (lists: Rule[][]): Rule[][] => [
      ...new Map(lists.map((list) => [JSON.stringify(list), list])).values(),
    ];
    const { numbers } = featuresOf(game, setup.bots.length, setup.options);
    const added = distinct(additions(rules, outcomes, numbers)).slice(0, ADDITIONS);
    return distinct([rules, ...added, ...adjustments(rules, outcomes)]).slice(1);
  }

  /** Says whether the list changed, or nothing if the time ran out. */
  async improve(context: RunContext, step: number): Promise<boolean | undefined> {
    const lists = await this.candidates(context, step);
    if (!lists) return undefined;
    let field = lists.map((rules) => ({ rules, total: 0 }));
    for (let games = step; field.length > 1; games *= 2) {
      const rewards = await this.rewards(
        context,
        field.map(({ rules }) => rules),
        games,
      );
      if (!rewards) return undefined;
      for (const [at, entry] of field.entries()) {
        entry.total += games * (mean(rewards[at]) - COST_OF_A_RULE * sizeOf(entry.rules));
      }
      field = field.sort((a, b) => b.total - a.total).slice(0, Math.ceil(field.length / 3));
    }
    if (field.length === 0) return false;
    // The winner of a race is partly lucky, so it meets the standing list in new games.
    const [{ rules }] = field;
    const final = await this.rewards(context, [rules, this.rules], 6 * step);
    if (!final) return undefined;
    const { gain, error } = pairedGain(final[0], final[1]);
    const growth = sizeOf(rules) - sizeOf(this.rules);
    const isBetter = gain - COST_OF_A_RULE * growth > (growth > 0 ? 1.7 : 0.7) * error;
    if (isBetter) this.rules = rules;
    return isBetter;
  }

  /** Drops, one at a time, each rule that cannot be shown to earn its place. */
  async prune(context: RunContext, games: number): Promise<boolean> {
    while (this.rules.length > 0) {
      const { rules } = this;
      const shorter = rules.map((_, at) => rules.toSpliced(at, 1));
      const rewards = await this.rewards(context, [rules, ...shorter], games);
      if (!rewards) return false;
      const earnings = shorter.map((_, at) => pairedGain(rewards[0], rewards[at + 1]).gain);
      const least = Math.min(...earnings);
      if (least > COST_OF_A_RULE) break;
      this.rules = shorter[earnings.indexOf(least)];
    }
    return true;
  }
}

/** `mostStep` bounds the work: a round costs about 60 games for each of its step. The setup's bots only count the seats. */
export async function searchStrategy(
  context: RunContext,
  game: Game,
  setup: Setup,
  mostStep: number,
  onProgress: (rules: Rule[], games: number) => void = () => {},
): Promise<Search> {
  const climber = new Climber(game, setup, onProgress);
  const climbing = partOf(context, 0.8);
  let step = Math.min(FIRST_STEP, mostStep);
  let lastStep = step;
  let finished = true;
  for (let round = 0; round < MOST_ROUNDS && step <= mostStep; round++) {
    const changed = isOver(climbing) ? undefined : await climber.improve(climbing, step);
    finished = changed !== undefined;
    if (!finished) break;
    lastStep = step;
    step = Math.ceil(step * (changed ? 1.15 : 2));
  }
  const pruned = await climber.prune(context, 6 * lastStep);
  return { rules: climber.rules, games: climber.games, finished: finished && pruned };
}
