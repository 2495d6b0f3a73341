// Learns a policy by seeded self-play, with the policy gradient (REINFORCE; Williams, 1992).
import { SeededChance } from '../../engine/chance.ts';
import type { Game, View } from '../../engine/contract/index.ts';
import { hashData } from '../../engine/hash.ts';
import type { Options } from '../../engine/options.ts';
import { leadOf, playsForPoints, worthOf } from '../appraiser.ts';
import { type Features, featuresOf } from '../features/index.ts';
import type { Episode } from './episode.ts';
import { Baseline, Evidence, Moments } from './evidence.ts';
import { type Inputs, type Lessons, Policy, type Term } from './policy.ts';
import { playEpisode } from './self-play.ts';

/** What is known of one feature of moves. */
interface Parameter {
  /** Brings an amount, such as a cost, to about the size of a flag. */
  scale: number;
  inputRate: number;
  own: Evidence;
  /** By input. */
  withInputs: Evidence;
}

/** The places in `Parameter.own`: for the bias, and for an effect on the move's own round and on later ones. */
const [BIAS, THIS_ROUND, LATER_ROUNDS] = [0, 1, 2];
/** Random games give the scales of scores and amounts. Biases alone then give the views of sensible play their scales. */
const RANDOM_WORK = 40_000;
const BIASES_WORK = 250_000;
const WORK_A_STEP = 8000;
const MOST_INPUTS = 64;
const BIAS_RATE = 0.25;
const INPUT_RATE = 0.3;
/** Seats that choose at once chase each other round in circles if they learn quickly. */
const SECRET_INPUT_RATE = 0.12;
const INPUT_DOUBT = 2;
/** Lambda of the generalised advantage (Schulman and others, 2016): below 1, forecasts stand in for some later luck. */
const TRACE = 0.85;
const MARGIN_WEIGHT = 0.5;
/** A reward for rare choices keeps secret ones mixed. */
const SURPRISE_WEIGHT = 0.05;
/** A z-score that noise does not reach among a few hundred features. */
const CLEAR = 4.5;
/** One that it seldom reaches. A bias's score stays low, since the policy acts on it at once. */
const LIKELY = 3.2;

const NO_INPUTS: Inputs = { numbers: [], means: [], scales: [] };

export class Learner {
  policy: Policy;
  work = 0;
  private readonly features: Features;
  private readonly chance = new SeededChance(0);
  private readonly parameters: (Parameter | undefined)[] = [];
  private readonly amounts: (Moments | undefined)[] = [];
  private readonly numbers: Moments[];
  /** A hash of each number's values in order. A mean would not do: a seat's pile and its rival's have the same. */
  private readonly prints: number[];
  private readonly standings = new Moments();
  private readonly leads = new Moments();
  /** 1 for each winner who was behind in points, and otherwise 0. */
  private readonly upsets = new Moments();
  private inputs = NO_INPUTS;
  private baselines = { round: new Baseline(0), game: new Baseline(0) };
  private games = 0;

  constructor(
    private readonly game: Game,
    private readonly seats: number,
    private readonly options: Options,
  ) {
    this.features = featuresOf(game, seats, options);
    this.numbers = this.features.numbers.map(() => new Moments());
    this.prints = this.features.numbers.map(() => 0);
    this.policy = this.currentPolicy();
  }

  /** Plays a few games, and makes `policy` anew. */
  step(): void {
    const { game, chance } = this;
    const began = this.work;
    const watch = began < RANDOM_WORK ? this.noteAmounts : began < BIASES_WORK ? this.noteNumbers : undefined;
    while (this.work < began + WORK_A_STEP) {
      chance.reseed(1, this.games++);
      const state = game.start(this.seats, this.options, chance);
      const episode = playEpisode(game, state, this.features, this.policy, chance, watch);
      this.work += 50 + episode.work;
      if (watch) this.noteResult(episode);
      if (began >= RANDOM_WORK) this.learnFrom(episode);
    }
    if (began < BIASES_WORK && this.work >= BIASES_WORK) this.chooseInputs();
    this.policy = this.currentPolicy();
  }

  private readonly noteAmounts = (view: View, move: number): void => {
    const { ids, values } = this.features.readMove(move, view);
    for (const [at, id] of ids.entries()) {
      this.amounts[id] ??= new Moments();
      this.amounts[id].add(values[at]);
    }
  };

  private readonly noteNumbers = (view: View): void => {
    const values = this.features.readView(view);
    for (let at = 0; at < values.length; at++) {
      this.numbers[at].add(values[at]);
      this.prints[at] = hashData(values[at], this.prints[at]);
    }
  };

  private noteResult({ state, standings }: Episode): void {
    const { game } = this;
    for (const [seat, standing] of standings[standings.length - 1].entries()) {
      const lead = leadOf(game, state, seat);
      this.standings.add(standing);
      this.leads.add(lead);
      if (state.open.mode === 'over' && game.payoff(state.open, seat) > 0) this.upsets.add(lead >= 0 ? 0 : 1);
    }
  }

  private chooseInputs(): void {
    const seen = new Set<number>();
    const numbers = this.numbers
      .flatMap(({ deviation }, number) => {
        // Two names for one number would count it twice.
        const print = this.prints[number];
        const isNew = deviation > 1e-6 && !seen.has(print);
        seen.add(print);
        return isNew ? [number] : [];
      })
      .slice(0, MOST_INPUTS);
    this.inputs = {
      numbers,
      means: numbers.map((number) => this.numbers[number].mean),
      scales: numbers.map((number) => 1 / this.numbers[number].deviation),
    };
    this.baselines = { round: new Baseline(numbers.length), game: new Baseline(numbers.length) };
    for (const parameter of this.parameters) if (parameter) parameter.withInputs = new Evidence(numbers.length);
  }

  private parameterOf(id: number, excess: number, isSecret: boolean): Parameter {
    this.parameters[id] ??= {
      scale: 1 / Math.max(1, this.amounts[id]?.deviation ?? Math.abs(excess)),
      inputRate: isSecret ? SECRET_INPUT_RATE : INPUT_RATE,
      own: new Evidence(3),
      withInputs: new Evidence(this.inputs.numbers.length),
    };
    return this.parameters[id];
  }

  private learnFrom({ state, decisions, standings }: Episode): void {
    const { game } = this;
    const { roundsStandAlone, usualLead } = this.policy.lessons;
    const forPoints = playsForPoints(game);
    const isOver = state.open.mode === 'over';
    const unit = forPoints || usualLead > 0 ? MARGIN_WEIGHT / (this.standings.deviation || 1) : 0;
    const last = standings[standings.length - 1];
    const baseline = roundsStandAlone ? this.baselines.round : this.baselines.game;
    /** By seat, of its next decision: the round, and by how much the baseline's forecasts correct the return. */
    const ahead: { round: number; correction: number }[] = [];
    const returns: number[] = new Array(decisions.length);
    for (let index = decisions.length - 1; index >= 0; index--) {
      const { seat, round, inputs, ids, excesses, surprise, isSecret } = decisions[index];
      const inRound = unit * (standings[round + 1][seat] - standings[round][seat]);
      const later = unit * (last[seat] - standings[round + 1][seat]);
      const won = forPoints ? 0 : (isOver ? worthOf(game, state.open, seat) : 1 / this.seats) - 1 / this.seats;
      returns[index] = roundsStandAlone ? inRound : inRound + later + won;
      const goesOn = ahead[seat] && inputs.length > 0 && (!roundsStandAlone || ahead[seat].round === round);
      const correction = goesOn ? ahead[seat].correction : 0;
      const gain = returns[index] + correction - baseline.predict(inputs);
      ahead[seat] = { round, correction: isSecret ? correction : correction - (1 - TRACE) * gain };
      const advantage = gain + SURPRISE_WEIGHT * surprise;
      for (let at = 0; at < ids.length; at++) {
        const { own, withInputs } = this.parameterOf(ids[at], excesses[at], isSecret);
        own.add(BIAS, advantage * excesses[at]);
        withInputs.addScaled(inputs, advantage * excesses[at]);
        if (round + 2 === standings.length) continue;
        own.add(THIS_ROUND, inRound * excesses[at]);
        own.add(LATER_ROUNDS, later * excesses[at]);
      }
    }
    // Afterwards, or the baseline would learn this game's result from its earlier moves.
    for (const [at, { inputs }] of decisions.entries()) baseline.learn(inputs, returns[at]);
  }

  private lessons(): Lessons {
    const strongest = (which: number): number =>
      this.parameters.reduce((most, each) => Math.max(most, Math.abs(each?.own.score(which) ?? 0)), 0);
    const later = strongest(LATER_ROUNDS);
    return {
      isInformed: this.policy?.lessons.isInformed || strongest(BIAS) > LIKELY,
      usualLead: this.upsets.mean < 0.1 ? this.leads.deviation : 0,
      roundsStandAlone: later < CLEAR && strongest(THIS_ROUND) > Math.max(CLEAR, 1.5 * later),
    };
  }

  private currentPolicy(): Policy {
    const terms = Array.from(this.parameters, (parameter): Term | undefined => {
      if (!parameter) return undefined;
      const { scale, inputRate, own, withInputs } = parameter;
      const [inputs, weights]: number[][] = [[], []];
      for (let input = 0; input < withInputs.size; input++) {
        const score = withInputs.beyond(input, INPUT_DOUBT);
        if (score === 0) continue;
        inputs.push(input);
        weights.push(inputRate * scale * score);
      }
      return { bias: BIAS_RATE * scale * own.beyond(BIAS, 0.5), inputs, weights };
    });
    return new Policy(this.features, this.inputs, terms, this.lessons());
  }
}
