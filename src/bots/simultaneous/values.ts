// Learns what positions are worth under the best play, in a game for two that is mostly secret moves at once.
// It is fitted value iteration: from the last step to the first, solve sample positions by the next step's fit, and fit those.
import { pick, SeededChance } from '../../engine/chance.ts';
import type { Game, State } from '../../engine/contract/index.ts';
import { legalMoves } from '../../engine/moves.ts';
import type { Options } from '../../engine/options.ts';
import { firstSeat } from '../../engine/seats.ts';
import { copyState, viewOf } from '../../engine/state.ts';
import { playsForPoints, worthOf } from '../appraiser.ts';
import { featuresOf } from '../features/index.ts';
import { Moments } from '../policy/evidence.ts';
import type { Policy } from '../policy/policy.ts';
import { Induction, type Judge, MOST_CANDIDATES, moveByPolicy, offersIn, startsStep } from './induction.ts';
import { type MatrixSolution, solveZeroSum } from './matrix.ts';
import { orderMatters } from './piles.ts';
import { type Offers, StateNumbers } from './state-numbers.ts';
import { fitPolynomial } from './stepwise.ts';

const MOST_STEPS = 40;
const MOST_GAMES = 600;
/** A step that fewer of the sample games reach is not fitted. */
const LEAST_SAMPLES = 100;
/** Pairs of moves in all the samples together. */
const MOST_PAIRS = 200_000;
/** As `workOfMove` counts it. Where positions cost far more than usual, the earliest steps go without a fit. */
const MOST_WORK = 20_000_000;
/** In the samples a seat makes one of these shares of its moves at random, so that the fit covers odd play too. */
const SLIPS = [0, 0.2, 0.5];
/** A fit that leaves more of the variance than this is no better than playouts. */
const MOST_UNEXPLAINED = 0.15;
const ITERATIONS = 60;
/** How much the size of a lead counts beside the win itself. It keeps play sensible once a game is decided. */
const MARGIN_WEIGHT = 0.1;

interface Sample {
  state: State;
  offers: Offers;
}

type Fit = (state: State, offers: Offers) => number;

interface StepFit {
  /** What the first seat has still to gain on the second. */
  gain: Fit;
  /** How far the final lead may be from that forecast, as a standard deviation. */
  spread: number;
}

/** Close to twice the normal distribution function, less 1, in arithmetic that every engine does alike. */
function squash(deviations: number): number {
  const stretched = deviations * (0.8 + 0.17 * deviations * deviations);
  return stretched / Math.sqrt(1 + stretched * stretched);
}

export class Values implements Judge {
  readonly fits: (StepFit | undefined)[] = [];
  /** The first step that has a fit. */
  from = Number.POSITIVE_INFINITY;
  /** Whether they leave a policy little to do: every step has a fit, and no seat is dealt moves that the other cannot see. */
  areEnough = false;
  /** Whether leads are in points. If not, a win is a lead of 1. */
  private readonly countsScores: boolean;

  constructor(
    private readonly game: Game,
    private readonly clock: Fit,
    private readonly usualLead: number,
    /** Whether the order of a face-up pile can matter. */
    readonly ordered: boolean,
  ) {
    this.countsScores = playsForPoints(game) || usualLead > 0;
  }

  /** About how many steps lie behind a position. */
  stepOf(state: State, offers: Offers): number {
    return Math.max(0, Math.round(this.clock(state, offers)));
  }

  lead(state: State): number {
    const { game } = this;
    if (this.countsScores) return (game.score?.(state, 0) ?? 0) - (game.score?.(state, 1) ?? 0);
    return state.open.mode === 'over' ? worthOf(game, state.open, 0) - worthOf(game, state.open, 1) : 0;
  }

  finalLead(state: State, offers: Offers, step: number): number | undefined {
    const fit = this.fits[step];
    return fit && this.lead(state) + fit.gain(state, offers);
  }

  ofEnd(state: State): number {
    const { game } = this;
    const lead = this.lead(state);
    const isOver = state.open.mode === 'over';
    return this.worth(lead, isOver ? worthOf(game, state.open, 0) - worthOf(game, state.open, 1) : Math.sign(lead));
  }

  ofStep(state: State, offers: Offers, step: number): number | undefined {
    const lead = this.finalLead(state, offers, step);
    return lead === undefined ? lead : this.worth(lead, squash(lead / (this.fits[step] as StepFit).spread));
  }

  /** Where the rounds to come owe nothing to this one, and so favour nobody. */
  ofRoundEnd(state: State): number {
    const lead = this.lead(state);
    return this.worth(lead, squash(lead / this.usualLead));
  }

  private worth(lead: number, win: number): number {
    if (playsForPoints(this.game) || !this.countsScores) return lead;
    return (1 - MARGIN_WEIGHT) * win + (MARGIN_WEIGHT * lead) / this.usualLead;
  }
}

/** The start of each step of one game, and its end. Nothing for a game of another kind. */
function sampleGame(game: Game, options: Options, policy: Policy, number: number) {
  const chance = new SeededChance(2, number);
  const state = game.start(2, options, chance);
  const slips = [pick(SLIPS, chance), pick(SLIPS, chance)];
  const steps: Sample[] = [];
  let moves = 0;
  for (; state.open.acting !== 0 && moves < 4 * MOST_STEPS; moves++) {
    const seat = firstSeat(state.open.acting);
    const starts = startsStep(state);
    if (starts) steps.push({ state: copyState(state), offers: offersIn(game, state) });
    if (chance.below(100) >= 100 * slips[seat]) moveByPolicy(game, policy, state, seat, chance);
    else game.play(state, seat, pick(legalMoves(game, viewOf(state, seat)), chance), chance);
    // A choice of several moves has no matrix.
    if (starts && state.open.acting !== 0b10) return undefined;
  }
  const fits = state.open.mode === 'over' && steps.length <= MOST_STEPS;
  return fits ? { steps, end: state, moves } : undefined;
}

const pairsIn = ({ offers }: Sample): number =>
  Math.min(MOST_CANDIDATES, offers[0].length) * Math.min(MOST_CANDIDATES, offers[1].length);

/** The samples of each step, if the game is zero-sum and at least half of its moves are made at once. */
function* sampleSteps(game: Game, options: Options, policy: Policy): Generator<void, Sample[][] | undefined> {
  const byStep: Sample[][] = [];
  const totals = new Set<number>();
  let [pairs, others] = [0, 0];
  for (let number = 0; number < LEAST_SAMPLES || (number < MOST_GAMES && pairs < MOST_PAIRS); number++) {
    const played = sampleGame(game, options, policy, number);
    if (!played) return undefined;
    for (const [step, sample] of played.steps.entries()) {
      byStep[step] ??= [];
      byStep[step].push(sample);
      if (step > 0) pairs += pairsIn(sample);
    }
    others += played.moves - 4 * played.steps.length;
    const [first, second] = [0, 1].map((seat) => game.score?.(played.end, seat) ?? 0);
    if (playsForPoints(game)) totals.add(Math.round(1e6 * (first + second)));
    if (totals.size > 1 || (number >= 10 && others > 0)) return undefined;
    yield;
  }
  return byStep.length > 0 ? byStep : undefined;
}

function varianceOf(cells: Float64Array, { value, mixes: [rows, columns] }: MatrixSolution): number {
  const chanceOf = (at: number): number => rows[Math.floor(at / columns.length)] * columns[at % columns.length];
  return cells.reduce((sum, cell, at) => sum + chanceOf(at) * (cell - value) * (cell - value), 0);
}

/** With `swaps`, each sample also counts with its seats swapped and its target's sign changed, which evens out noise. */
function fit(numbers: StateNumbers, samples: readonly Sample[], targets: readonly number[], swaps = false) {
  const readAll = numbers.readerOf();
  const points = samples.map(({ state, offers }) => readAll(state, offers).slice());
  const polynomial = swaps
    ? fitPolynomial(
        [...points, ...points.map((point) => numbers.swapSeats(point))],
        [...targets, ...targets.map((target) => -target)],
      )
    : fitPolynomial(points, targets);
  const read = numbers.readerOf(polynomial.numbers);
  const at: Fit = (state, offers) => polynomial.at(read(state, offers));
  return { at, unexplained: polynomial.unexplained };
}

/** Pauses now and then. Gives nothing for a game of another kind. */
export function* learnValues(game: Game, options: Options, policy: Policy): Generator<void, Values | undefined> {
  const byStep = game.cooperative ? undefined : yield* sampleSteps(game, options, policy);
  if (!byStep) return undefined;
  const few = byStep.flatMap((samples, step) => samples.slice(0, 30).map((sample) => ({ ...sample, step })));
  const numbers = new StateNumbers(game, featuresOf(game, 2, options), few);
  const clock = fit(
    numbers,
    few,
    few.map(({ step }) => step),
  );
  const ordered = orderMatters(
    game,
    few.map(({ state }) => state),
  );
  const values = new Values(game, clock.at, policy.lessons.usualLead, ordered);
  const induction = new Induction(game, policy, {
    ofEnd: (state) => values.lead(state),
    ofStep: (state, offers, step) => values.finalLead(state, offers, step),
  });
  let variance = 1e-6;
  for (let step = byStep.length - 1; step > 0; step--) {
    const samples = byStep[step].filter((sample) => pairsIn(sample) > 1);
    const gains: number[] = [];
    for (const [seed, { state }] of samples.length < LEAST_SAMPLES ? [] : samples.entries()) {
      const matrix = induction.matrixOf(state, step, 0, seed);
      const solution = solveZeroSum(matrix, ITERATIONS);
      gains.push(solution.value - values.lead(state));
      variance += varianceOf(matrix.cells, solution) / samples.length;
      if (induction.work > MOST_WORK) return values;
      yield;
    }
    if (gains.length === 0) continue;
    const { at, unexplained } = fit(numbers, samples, gains, true);
    const moments = new Moments();
    for (const gain of gains) moments.add(gain);
    if (unexplained > MOST_UNEXPLAINED * moments.deviation * moments.deviation + 1e-6 * variance) return values;
    variance += unexplained;
    values.fits[step] = { gain: at, spread: Math.sqrt(variance) };
    values.from = step;
  }
  const openings = new Set(byStep[0].map(({ offers }) => offers.join(';')));
  values.areEnough =
    values.from === 1 && openings.size === 1 && pairsIn(byStep[0][0]) < MOST_CANDIDATES * MOST_CANDIDATES;
  return values;
}
