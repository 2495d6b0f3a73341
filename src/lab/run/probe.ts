import { Appraiser } from '../../bots/appraiser.ts';
import { playOut } from '../../bots/playout.ts';
import { type Chance, SeededChance } from '../../engine/chance.ts';
import { type Game, MOST_MOVES, type Move, type View } from '../../engine/contract/index.ts';
import { EVERYONE } from '../../engine/seats.ts';
import { copyData, copyOpen } from '../../engine/state.ts';
import { average, difference } from '../statistics/intervals.ts';
import { addValue, meanOf, noSums, type Sums } from '../statistics/sums.ts';
import { Deadline } from './deadline.ts';
import { freshSeed, type Setup } from './setup.ts';
import { Simulator } from './simulator.ts';

/** One choice from each of some games, tried out to see whether it matters. */
export interface Probes {
  tried: number;
  mattered: number;
  /** The choice that mattered most. */
  weightiest?: { number: number; step: number; gap: number };
}

interface Choice {
  step: number;
  view: View;
  memory: unknown;
  /** The move that the bot made, then a few others. */
  moves: Move[];
}

/** A choice matters if one move wins more often than another by this much. */
export const REAL_GAP = 0.05;
const MOST_COMPARED = 4;
const PLAYOUT_MOVES = 400;
/** Each move gets so many playouts, or fewer where they are long. Neither limit depends on the clock. */
const MOST_PLAYOUTS = 600;
const MOVES_A_TRIAL = 60_000;

const legal = new Int32Array(MOST_MOVES);

/** Plays a game, and picks one of its choices evenly. */
function someChoice(simulator: Simulator, number: number, chance: Chance): Choice | undefined {
  let step = -1;
  let seen = 0;
  let choice: Choice | undefined;
  simulator.play(number, {
    afterStep: () => step++,
    beforeMove({ open, own }, seat, move) {
      const count = simulator.game.moves(open, own[seat], seat, legal);
      if (count === 1 || chance.below(++seen) > 0) return;
      const others = [...legal.subarray(0, count)].filter((other) => other !== move);
      const moves = [move];
      while (moves.length < MOST_COMPARED && others.length > 0) moves.push(chance.draw(others, EVERYONE));
      const view = { seat, open: copyOpen(open), own: copyData(own[seat]) };
      choice = { step, view, memory: copyData(simulator.memoryOf(seat)), moves };
    },
  });
  return choice;
}

/** How much better the best of the moves is than the worst, or 0 where that could be luck. */
function gapAt(game: Game, { view, memory, moves }: Choice, chance: Chance, deadline: Deadline): number {
  const appraiser = new Appraiser(game);
  appraiser.begin(game.imagine(view, memory, chance));
  function trial(move: Move, effort: number): Sums {
    const worth = noSums();
    for (let played = 0; worth.count < effort * MOST_PLAYOUTS && played < effort * MOVES_A_TRIAL; ) {
      deadline.check();
      const state = game.imagine(view, memory, chance);
      game.play(state, view.seat, move, chance);
      played += playOut(game, state, chance, PLAYOUT_MOVES);
      addValue(worth, appraiser.appraise(state)[view.seat]);
    }
    return worth;
  }
  // The two are picked on one trial and compared on another, since the best of several is partly lucky.
  const worths = moves.map((move) => meanOf(trial(move, 0.5)));
  const [best, worst] = [Math.max, Math.min].map((extreme) => moves[worths.indexOf(extreme(...worths))]);
  if (best === worst) return 0;
  const gap = difference(average(trial(best, 1)), average(trial(worst, 1)));
  return gap.low > 0 ? gap.value : 0;
}

export function addProbes(into: Probes, { tried, mattered, weightiest }: Probes): void {
  into.tried += tried;
  into.mattered += mattered;
  const known = into.weightiest;
  if (weightiest && (!known || (weightiest.gap - known.gap || known.number - weightiest.number) > 0)) {
    into.weightiest = weightiest;
  }
}

export function probeGames(game: Game, setup: Setup, from: number, to: number, deadline = new Deadline()): Probes {
  const simulator = new Simulator(game, setup, deadline);
  const probes: Probes = { tried: 0, mattered: 0 };
  deadline.each(from, to, (number) => {
    const chance = new SeededChance(freshSeed(setup.seed, 1), number);
    const choice = someChoice(simulator, number, chance);
    if (!choice) return;
    const gap = gapAt(game, choice, chance, deadline);
    const weightiest = gap >= REAL_GAP ? { number, step: choice.step, gap } : undefined;
    addProbes(probes, { tried: 1, mattered: weightiest ? 1 : 0, weightiest });
  });
  return probes;
}
