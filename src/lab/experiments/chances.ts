import { Appraiser, worthOf } from '../../bots/appraiser.ts';
import type { Game, Level, State } from '../../engine/contract/index.ts';
import type { GameRecord } from '../../engine/record.ts';
import { playStep, replay } from '../../engine/replay.ts';
import { type Seat, seatList } from '../../engine/seats.ts';
import { copyState } from '../../engine/state.ts';
import { hasRivals, tableOf } from '../run/setup.ts';
import { Simulator } from '../run/simulator.ts';
import { addValue, meanOf, noSums, type Sums, varianceOf } from '../statistics/sums.ts';

export interface ChancePoint {
  /** How many of the record's steps had been played. */
  step: number;
  /** Each seat's share of the win from here, 0 to 1. */
  chances: number[];
}

export interface TurningPoint {
  /** The swing came between these two points. */
  from: number;
  step: number;
  /** The seat whose chances rose most or, where none rose, fell most. */
  seat: Seat;
  swing: number;
}

export interface Chances {
  points: ChancePoint[];
  /** In order of play. */
  turningPoints: TurningPoint[];
  /** The bots that played on from each point, and how many times they did. */
  level: Level;
  playouts: number;
  /** Some playouts were too long to finish and were judged by the score, so the graph is a rough guide. */
  rough: boolean;
  /** In a ladder of contests, what one is called. The chances are then those of winning the one in hand. */
  contest?: string;
  /** The game has better and worse wins, so the chances are what `Game.worth` is expected to be. */
  graded?: true;
}

interface Position {
  step: number;
  state: State;
  memories: unknown[];
  /** In a ladder of contests, how many have finished. */
  contest: number | undefined;
  /** Of each seat's payoffs. */
  sums: Sums[];
}

const MOST_POINTS = 100;
const MOST_PLAYOUTS = 2000;
/** Fewer than this from each point would draw mostly noise. */
const WANTED_PLAYOUTS = 40;
const MOST_TURNING_POINTS = 4;
const LEAST_SWING = 0.15;

function positionsAlong(game: Game, record: GameRecord): { positions: Position[]; payoffs?: number[] } {
  const match = replay(game, record, 0);
  const seats = seatList(record.seats);
  const stride = Math.max(1, Math.ceil(record.steps.length / MOST_POINTS));
  const positions: Position[] = [];
  for (let step = 0; step <= record.steps.length; step++) {
    if (step > 0) playStep(match, record.steps[step - 1]);
    if (match.over || (step % stride !== 0 && step < record.steps.length)) continue;
    const memories = seats.map((seat) => match.memory(seat));
    positions.push({
      step,
      state: copyState(match.state),
      memories,
      contest: game.contests?.finished(match.state.open)?.length,
      sums: seats.map(noSums),
    });
  }
  if (!match.over) return { positions };
  // A seat that resigned gets nothing, whatever the state is worth.
  const worth = (payoff: number, seat: Seat): number =>
    payoff > 0 ? (game.worth?.(match.state.open, seat) ?? payoff) : 0;
  return { positions, payoffs: match.payoffs().map(worth) };
}

/** Plays on from a position to the end of the game, or of its contest. `payoffs` is absent if it was cut short. */
function playOut(
  simulator: Simulator,
  number: number,
  from: Position,
  most: number,
): { state: State; payoffs?: number[] } {
  const { game } = simulator;
  const { contest } = from;
  const state = copyState(from.state);
  const ofContest = (): number[] | undefined =>
    contest === undefined ? undefined : game.contests?.finished(state.open)?.[contest];
  simulator.resume(
    number,
    state,
    from.memories,
    most,
    contest === undefined ? undefined : () => ofContest() !== undefined,
  );
  const isOver = state.open.mode === 'over';
  return {
    state,
    payoffs: ofContest() ?? (isOver ? from.sums.map((_, seat) => worthOf(game, state.open, seat)) : undefined),
  };
}

/** The strongest of the game's own bots that is quick enough, or else random play for as long as there is time. */
function affordablePlay(
  game: Game,
  record: GameRecord,
  from: Position,
  ms: number,
): { simulator: Simulator; most: number } {
  const simulatorOf = (level: Level): Simulator => {
    const bots = tableOf(level, record.seats);
    return new Simulator(game, { game: { id: record.game }, bots, options: record.options, seed: 1, rotate: false });
  };
  /** How many moves fit in the time, or Infinity if a whole game does. Trials lengthen, so a slow bot costs little. */
  function reach(simulator: Simulator): number {
    for (let most = 4, strikes = 0; ; ) {
      const began = performance.now();
      const { payoffs } = playOut(simulator, strikes, from, most);
      const spent = performance.now() - began;
      if (spent <= ms && payoffs) return Number.POSITIVE_INFINITY;
      // Code is slow the first few times that it runs.
      if (spent <= ms) most *= 4;
      else if (++strikes === 4 || spent > 100 * ms) return Math.ceil((simulator.moves * ms) / spent);
    }
  }
  for (const level of ['hard', 'medium', 'easy'] as const) {
    const simulator = game.bot?.(level) && simulatorOf(level);
    if (simulator && reach(simulator) === Number.POSITIVE_INFINITY) return { simulator, most: 100_000 };
  }
  const simulator = simulatorOf('random');
  return { simulator, most: Math.max(20, Math.min(100_000, reach(simulator))) };
}

/** Partners each have the whole of their side's chance, so a side counts once. */
function sumOverSides(game: Game, state: State, worth: readonly number[]): number {
  if (game.teams && !game.teamOf) return 1;
  const bySide = new Map(worth.map((part, seat) => [game.teamOf?.(state, seat) ?? seat, part]));
  return [...bySide.values()].reduce((sum, part) => sum + part);
}

function turningPointsOf(
  points: readonly ChancePoint[],
  errorAt: (index: number, seat: Seat) => number,
  beginsContest: (index: number) => boolean,
): TurningPoint[] {
  const found = points.slice(1).flatMap(({ step, chances }, index) => {
    if (beginsContest(index + 1)) return [];
    const swings = chances.map((chance, seat) => chance - points[index].chances[seat]);
    const rise = Math.max(...swings);
    const swing = rise > 0 ? rise : Math.min(...swings);
    const seat = swings.indexOf(swing);
    const noise = 3 * Math.hypot(errorAt(index, seat), errorAt(index + 1, seat));
    return Math.abs(swing) >= Math.max(LEAST_SWING, noise) ? [{ from: points[index].step, step, seat, swing }] : [];
  });
  return found
    .sort((a, b) => Math.abs(b.swing) - Math.abs(a.swing))
    .slice(0, MOST_TURNING_POINTS)
    .sort((a, b) => a.step - b.step);
}

/**
 * Each seat's chances along a record, with all cards known, found by letting bots play on from each point.
 * Every slice plays once more from all points and yields a firmer graph. `ms` is the time that it is sized for.
 */
export function* chanceSlices(game: Game, record: GameRecord, ms: number): Generator<Chances, void> {
  const { positions, payoffs } = positionsAlong(game, record);
  const ending = payoffs ? [{ step: record.steps.length, chances: payoffs }] : [];
  if (positions.length === 0) {
    yield { points: ending, turningPoints: [], level: 'random', playouts: 0, rough: false };
    return;
  }
  // A playout from the start is about twice as long as the average one.
  const { simulator, most } = affordablePlay(
    game,
    record,
    positions[0],
    (2 * ms) / (positions.length * WANTED_PLAYOUTS),
  );
  const appraiser = new Appraiser(game);
  appraiser.begin(positions[0].state);
  const errorAt = (index: number, seat: Seat): number => {
    const sums = positions[index]?.sums[seat];
    return sums ? Math.sqrt((varianceOf(sums) + 1 / sums.count) / sums.count) : 0;
  };
  const contest = positions[0].contest !== undefined && game.contests?.name;
  const beginsContest = (index: number): boolean =>
    index < positions.length && positions[index].contest !== positions[index - 1].contest;
  let rough = false;
  for (let playouts = 1; playouts <= MOST_PLAYOUTS; playouts++) {
    for (const position of positions) {
      const { state, payoffs: played } = playOut(simulator, playouts, position, most);
      const worth = played ?? [...appraiser.appraise(state)];
      const cutShort = !played;
      const whole = cutShort && hasRivals(game, record.seats) ? sumOverSides(game, state, worth) : 1;
      rough ||= cutShort;
      for (const [seat, sums] of position.sums.entries()) addValue(sums, worth[seat] / whole);
    }
    const points = [...positions.map(({ step, sums }) => ({ step, chances: sums.map(meanOf) })), ...ending];
    const turningPoints = turningPointsOf(points, errorAt, beginsContest);
    yield {
      points,
      turningPoints,
      level: simulator.setup.bots[0] as Level,
      playouts,
      rough,
      ...(contest && { contest }),
      ...(game.worth && { graded: true }),
    };
  }
}
