// The games that the search for a strategy plays.
import { leadOf, worthOf } from '../../bots/appraiser.ts';
import type { MoveReading } from '../../bots/features/index.ts';
import { featuresIn, follow, narrow } from '../../bots/strategy/bot.ts';
import { SeededChance } from '../../engine/chance.ts';
import type { BotSpec, Game, View } from '../../engine/contract/index.ts';
import { legalMoves } from '../../engine/moves.ts';
import { seatList } from '../../engine/seats.ts';
import { viewOf } from '../../engine/state.ts';
import { type Rule, strategyIn } from '../../engine/strategy.ts';
import type { Deadline } from './deadline.ts';
import { freshSeed, hasRivals, type Setup, tableOf } from './setup.ts';
import { Simulator, STALLED, type Watcher } from './simulator.ts';

export interface ContestDetail {
  /** They take turns to fill the other seats. */
  rivals: readonly BotSpec[];
  /** The strategy makes one choice in so many at random, and what came of it is noted. */
  exploreOneIn?: number;
}

/** A choice that was made at random. */
export interface Exploration {
  numbers: Float32Array;
  /** The actions that were on offer. */
  actions: string[];
  /**
   * For a rule such as `prefer roll`, put first and put last: how much likelier it makes the move that was made, in
   * units of an even chance. Times the game's reward, that is an unbiased estimate of what the rule gains here.
   */
  shifts: [rule: string, first: number, last: number][];
}

export interface ContestGame {
  number: number;
  payoff: number;
  /** In a game for points the score, and otherwise the lead. */
  lead: number;
  choices: number;
  explorations: Exploration[];
}

const MOST_FEATURES = 60;
const MOST_EXPLORED_MOVES = 400;

function explore(game: Game, rules: readonly Rule[], view: View, moves: readonly number[], made: number): Exploration {
  const features = featuresIn(game, view);
  const readings = moves.map((move) => features.readMove(move, view));
  const chanceIn = (left: MoveReading[]): number => (left.includes(readings[made]) ? moves.length / left.length : 0);
  const usual = follow(features, rules, view, readings);
  const ids = [...new Set(readings.flatMap((reading) => reading.ids))].map((id) => features.moveFeatures[id]);
  const shifts: Exploration['shifts'] = [];
  // Where there are hundreds of moves, no rule about one of them would be worth its place.
  for (const { name, kind } of ids.filter((feature) => ids.length <= MOST_FEATURES || feature.kind !== 'choice')) {
    const ways = kind === 'amount' ? (['most', 'least'] as const) : (['prefer', 'avoid'] as const);
    for (const way of ways) {
      const rule = { do: way, move: name };
      const narrowed = narrow(features, rule, readings);
      if (narrowed.length === readings.length && usual.length === 1) continue;
      const first = chanceIn(follow(features, rules, view, narrowed)) - chanceIn(usual);
      const last = chanceIn(narrow(features, rule, usual)) - chanceIn(usual);
      if (first !== 0 || last !== 0) shifts.push([`${way} ${name}`, first, last]);
    }
  }
  const actions = ids.filter(({ kind }) => kind === 'action').map(({ name }) => name);
  return { numbers: Float32Array.from(features.readView(view)), actions, shifts };
}

/** The setup's first bot is a strategy, which takes each seat in turn. With no rivals it takes them all. */
export function contestGames(
  game: Game,
  setup: Setup,
  from: number,
  to: number,
  deadline: Deadline,
  { rivals, exploreOneIn }: ContestDetail,
): ContestGame[] {
  const [spec] = setup.bots;
  const seats = setup.bots.length;
  const isContest = hasRivals(game, seats);
  const { rules } = strategyIn(spec);
  const simulators = (isContest ? rivals : [spec]).map(
    (rival) => new Simulator(game, { ...setup, bots: [spec, ...tableOf(rival, seats - 1)], rotate: true }, deadline),
  );
  const games: ContestGame[] = [];
  const chance = new SeededChance(0);
  deadline.each(from, to, (number) => {
    const simulator = simulators[Math.floor(number / seats) % simulators.length];
    const explorations: Exploration[] = [];
    let choices = 0;
    chance.reseed(freshSeed(setup.seed, 1), number);
    const explorer: Watcher = {
      replace(state, seat, move) {
        if ((isContest && simulator.botIn(seat) !== 0) || simulator.moves > STALLED) return move;
        const view = viewOf(state, seat);
        const moves = legalMoves(game, view);
        if (moves.length === 1 || moves.length > MOST_EXPLORED_MOVES) return move;
        choices++;
        if (chance.below(exploreOneIn ?? 1) > 0) return move;
        const made = chance.below(moves.length);
        explorations.push(explore(game, rules, view, moves, made));
        return moves[made];
      },
    };
    const state = simulator.play(number, exploreOneIn ? explorer : undefined);
    const seat = seatList(seats).find((each) => simulator.botIn(each) === 0) ?? 0;
    const lead = game.goal === 'points' ? (game.score?.(state, seat) ?? 0) : game.teams ? 0 : leadOf(game, state, seat);
    const payoff = simulator.moves > STALLED ? 0 : worthOf(game, state.open, seat);
    games.push({ number, payoff, lead, choices, explorations });
  });
  return games;
}
