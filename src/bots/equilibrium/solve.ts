// Finds an equilibrium of a sequence form, and says how far any strategy is from one.
import type { Seat } from '../../engine/seats.ts';
import type { InformationSet, SequenceForm } from './sequence-form.ts';

/** For each sequence, the chance of its last move in its information set. It holds both seats' play. */
export type Profile = Float64Array;

/** Every move is taken to have this much chance at least, so that a seat also learns to answer mistakes. */
const TREMBLE = 1e-9;
/** In sequences and ends visited. It is about a second. */
const MOST_WORK = 1.5e8;
const ITERATIONS_A_CHECK = 50;
const MOST_ITERATIONS = 5000;
/** Of the range of results. */
const CLOSE_ENOUGH = 1e-5;

export function uniformProfile({ sets, sequences }: SequenceForm): Profile {
  const profile = new Float64Array(sequences);
  for (const { first, count } of sets) profile.fill(1 / count, first, first + count);
  return profile;
}

/** For each sequence, the chance that its own seat plays all of it. */
export function reachOf({ sets, sequences }: SequenceForm, profile: Profile, tremble = 0): Float64Array {
  const reach = new Float64Array(sequences);
  reach[0] = 1;
  for (const { parent, first, count } of sets) {
    for (let at = first; at < first + count; at++) reach[at] = reach[parent] * (profile[at] + tremble);
  }
  return reach;
}

/** What each of a seat's sequences earns from the games that end with it. The second seat earns what the first loses. */
function earnings({ ends, sequences }: SequenceForm, seat: Seat, reach: Float64Array): Float64Array {
  const values = new Float64Array(sequences);
  const [own, other] = [ends.of[seat], ends.of[1 - seat]];
  const { luck, worth } = ends;
  const sign = seat === 0 ? 1 : -1;
  for (let end = 0; end < own.length; end++) values[own[end]] += sign * luck[end] * worth[end] * reach[other[end]];
  return values;
}

/** What the first seat gets when it, and then when the second seat, makes the best response to the other's play. */
export function bestResponses(form: SequenceForm, profile: Profile): [most: number, least: number] {
  const reach = reachOf(form, profile);
  const [first, second] = [0, 1].map((seat) => {
    const values = earnings(form, seat, reach);
    for (let index = form.sets.length - 1; index >= 0; index--) {
      const set = form.sets[index];
      if (set.seat === seat) values[set.parent] += bestOf(values, set, 1);
    }
    return values[0];
  });
  return [first, -second];
}

/** What the first seat gets when both play a profile. */
export function valueOfProfile(form: SequenceForm, profile: Profile): number {
  const reach = reachOf(form, profile);
  return earnings(form, 0, reach).reduce((sum, earned, sequence) => sum + earned * reach[sequence], 0);
}

/** What a best response gains, as a mean of the two seats: half of NashConv. */
export function exploitability(form: SequenceForm, profile: Profile): number {
  const [most, least] = bestResponses(form, profile);
  return Math.max(0, (most - least) / 2);
}

function bestOf(values: Float64Array, { first, count }: InformationSet, sign: number): number {
  let best = values[first];
  for (let at = first + 1; at < first + count; at++) if (sign * values[at] > sign * best) best = values[at];
  return best;
}

/** Sets one information set's chances in proportion to the positive weights, or evenly if there are none. */
function normalise(weights: Float64Array, { first, count }: InformationSet, profile: Profile): void {
  let total = 0;
  for (let at = first; at < first + count; at++) if (weights[at] > 0) total += weights[at];
  for (let at = first; at < first + count; at++) profile[at] = total > 0 ? Math.max(0, weights[at]) / total : 1 / count;
}

/** Where nothing is hidden the best moves are known exactly, from the ends backwards. Of two wins it takes the sooner. */
function backwardInduction({ sets, sequences, ends }: SequenceForm, middle: number): Profile {
  const values = new Float64Array(sequences);
  const profile = new Float64Array(sequences);
  for (const [end, after] of ends.after.entries()) {
    values[after] += ends.luck[end] * (ends.worth[end] - middle) * (1 - 1e-10 * ends.moves[end]);
  }
  for (const set of sets.toReversed()) {
    const best = bestOf(values, set, set.seat === 0 ? 1 : -1);
    values[set.after] += best;
    for (let at = set.first; at < set.first + set.count; at++)
      profile[at] = Number(Math.abs(values[at] - best) <= 1e-13 * set.luck);
    normalise(profile, set, profile);
  }
  return profile;
}

/** Discounted counterfactual regret minimisation (Brown and Sandholm, 2019), with the seats taking turns. */
function* minimiseRegret(form: SequenceForm, range: number): Generator<void, Profile> {
  const [now, mean] = [uniformProfile(form), uniformProfile(form)];
  const [regrets, sums] = [new Float64Array(form.sequences), new Float64Array(form.sequences)];
  const lastFirst = [0, 1].map((seat) => form.sets.filter((set) => set.seat === seat).reverse());
  const iterations = Math.min(MOST_ITERATIONS, MOST_WORK / (2 * form.ends.luck.length + 6 * form.sequences));
  for (let iteration = 1; ; iteration++) {
    const weight = iteration * Math.sqrt(iteration);
    for (const [seat, sets] of lastFirst.entries()) {
      const reach = reachOf(form, now, TREMBLE);
      const values = earnings(form, seat, reach);
      for (const set of sets) {
        const end = set.first + set.count;
        let expected = 0;
        for (let at = set.first; at < end; at++) expected += now[at] * values[at];
        values[set.parent] += expected;
        for (let at = set.first; at < end; at++) {
          const regret = regrets[at] + values[at] - expected;
          regrets[at] = regret * (regret > 0 ? weight / (weight + 1) : 0.5);
          sums[at] += iteration * iteration * reach[at];
        }
        normalise(regrets, set, now);
      }
    }
    if (iteration % ITERATIONS_A_CHECK !== 0) continue;
    for (const set of form.sets) normalise(sums, set, mean);
    if (iteration >= iterations || exploitability(form, mean) <= CLOSE_ENOUGH * range) return mean;
    yield;
  }
}

/** Pauses now and then. */
export function* solve(form: SequenceForm): Generator<void, Profile> {
  const least = form.ends.worth.reduce((a, b) => Math.min(a, b));
  const most = form.ends.worth.reduce((a, b) => Math.max(a, b));
  if (form.sets.every(({ positions }) => positions === 1)) return backwardInduction(form, (least + most) / 2);
  return yield* minimiseRegret(form, most - least);
}
