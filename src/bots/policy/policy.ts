import { type Chance, fraction } from '../../engine/chance.ts';
import { MOST_MOVES, type View } from '../../engine/contract/index.ts';
import type { Features } from '../features/index.ts';

/** The numbers of a view that a policy reads, each with the mean and the scale that bring it to about -1 to 1. */
export interface Inputs {
  numbers: readonly number[];
  means: readonly number[];
  scales: readonly number[];
}

/** What a move's feature adds to its merit: `bias`, and each of `weights` times its input. */
export interface Term {
  bias: number;
  inputs: readonly number[];
  weights: readonly number[];
}

/** What self-play showed of the game as a whole. */
export interface Lessons {
  /** Some moves were clearly better than others. */
  isInformed: boolean;
  /** A usual lead at the end, or 0 where the scores do not tell who wins. */
  usualLead: number;
  /** A move changes the scores of its own round and of no later one, so a playout can stop there. */
  roundsStandAlone: boolean;
}

const MOST_DEVIATIONS = 3;
const MOST_WEIGHED = 24;

/** The chances of the moves that were last weighed, which add up to 1. */
export const shares = new Float64Array(MOST_MOVES);

/** A quick way to play: the softmax of a merit that is linear in a move's features and in the view's numbers. */
export class Policy {
  /** Of the view that was last weighed. */
  readonly inputValues: Float64Array;
  private readonly effects: Float64Array;
  private readonly marks: Float64Array;
  private mark = 0;

  constructor(
    private readonly features: Features,
    private readonly inputs: Inputs,
    /** By the feature's place. */
    private readonly terms: readonly (Term | undefined)[],
    readonly lessons: Lessons,
  ) {
    this.inputValues = new Float64Array(inputs.numbers.length);
    this.effects = new Float64Array(terms.length);
    this.marks = new Float64Array(terms.length);
  }

  /** Fills `shares` for the first `count` of the legal moves. */
  weigh(view: View, legal: Int32Array, count: number): void {
    const { features, effects, marks } = this;
    const mark = ++this.mark;
    this.readInputs(view);
    let most = Number.NEGATIVE_INFINITY;
    for (let index = 0; index < count; index++) {
      const { ids, values } = features.readMove(legal[index], view);
      let merit = 0;
      for (let at = 0; at < ids.length; at++) {
        const id = ids[at];
        if (id >= marks.length || values[at] === 0) continue;
        if (marks[id] !== mark) {
          marks[id] = mark;
          effects[id] = this.effectOf(id);
        }
        merit += effects[id] * values[at];
      }
      shares[index] = merit;
      if (merit > most) most = merit;
    }
    let total = 0;
    for (let index = 0; index < count; index++) {
      shares[index] = falloff(most - shares[index]);
      total += shares[index];
    }
    for (let index = 0; index < count; index++) shares[index] /= total;
  }

  /** Fills `inputValues`, and gives them. */
  readInputs(view: View): Float64Array {
    const { numbers, means, scales } = this.inputs;
    if (numbers.length === 0) return this.inputValues;
    const read = this.features.readView(view);
    for (let at = 0; at < numbers.length; at++) {
      const value = (read[numbers[at]] - means[at]) * scales[at];
      this.inputValues[at] = Math.max(-MOST_DEVIATIONS, Math.min(MOST_DEVIATIONS, value));
    }
    return this.inputValues;
  }

  private effectOf(id: number): number {
    const term = this.terms[id];
    if (!term) return 0;
    const { inputs, weights } = term;
    let effect = term.bias;
    for (let at = 0; at < inputs.length; at++) effect += weights[at] * this.inputValues[inputs[at]];
    return effect;
  }
}

/** Close to e to the power of `-gap`, in arithmetic that every engine does alike. */
function falloff(gap: number): number {
  let power = 1 + gap / 32;
  for (let times = 0; times < 5; times++) power *= power;
  return 1 / power;
}

/** Brings a few of very many moves to the front, by lot, and says how many a quick choice should weigh. */
export function shortlist(legal: Int32Array, count: number, chance: Chance): number {
  if (count <= MOST_WEIGHED) return count;
  for (let place = 0; place < MOST_WEIGHED; place++) {
    const other = place + chance.below(count - place);
    const move = legal[other];
    legal[other] = legal[place];
    legal[place] = move;
  }
  return MOST_WEIGHED;
}

/** A place among the first `count`, picked in proportion to weights that add up to 1. */
export function drawPlace(weights: ArrayLike<number>, count: number, chance: Chance): number {
  let lot = fraction(chance);
  let last = 0;
  for (let place = 0; place < count; place++) {
    if (weights[place] > 0) last = place;
    lot -= weights[place];
    if (lot < 0) return place;
  }
  return last;
}

/** Squares `shares`. Self-play has to try poor moves, and a playout is truer with fewer of them. */
export function sharpen(count: number): void {
  let total = 0;
  for (let place = 0; place < count; place++) total += shares[place] * shares[place];
  for (let place = 0; place < count; place++) shares[place] *= shares[place] / total;
}
