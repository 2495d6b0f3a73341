// Lays out every pile in a way that fits what a seat knows, each way about as often as it is likely.
import { type Chance, SeededChance } from '../../engine/chance.ts';
import { Arrangement, type Network } from './arrangement.ts';
import { componentsOf, type Knowledge, type Slot, unplaced } from './knowledge.ts';

/** Shuffling until all fits is exact. It is used where so many of so many shuffles do. */
const [TRIALS, ENOUGH_FITS] = [96, 4];
/** Otherwise a Markov chain runs, from one of so many arrangements that were each found apart. */
const STARTS = 12;
const MOST_STEPS = 1000;
const REPAIRS = 6;

/** One set of connected mixes, with the pile and the place at which each of its outputs lies. */
class Sampler {
  private readonly arrangement: Arrangement;
  private readonly starts: (Arrangement | undefined)[] = [];
  private readonly isEasy: boolean;
  /** False where no arrangement that fits was found. */
  readonly works: boolean;

  constructor(
    private readonly network: Network,
    readonly ends: readonly { output: number; pile: number; at: number }[],
  ) {
    this.arrangement = new Arrangement(network);
    // A generator of its own, so that what is imagined does not depend on what was imagined before.
    const chance = new SeededChance(0);
    let fits = network.allowed.every((kinds) => kinds === null) ? ENOUGH_FITS : 0;
    for (let trial = 0; trial < TRIALS && fits < ENOUGH_FITS; trial++) if (this.arrangement.deal(chance, true)) fits++;
    this.isEasy = fits === ENOUGH_FITS;
    this.works = this.isEasy || this.start(0) !== undefined;
  }

  fill(piles: number[][], chance: Chance): void {
    const { arrangement } = this;
    if (this.isEasy) {
      while (!arrangement.deal(chance, true));
    } else {
      arrangement.copy(this.start(chance.below(STARTS)) as Arrangement);
      for (let steps = Math.min(MOST_STEPS, 100 + 6 * this.network.size); steps > 0; steps--) arrangement.step(chance);
    }
    for (const { output, pile, at } of this.ends) piles[pile][at] = arrangement.card[output];
  }

  private start(number: number): Arrangement | undefined {
    if (this.starts[number]) return this.starts[number];
    const chance = new SeededChance(1, number);
    const found = new Arrangement(this.network);
    const { size } = this.network;
    let fits = false;
    for (let attempt = 0; attempt < (number === 0 ? REPAIRS : 1) && !fits; attempt++) {
      fits = found.deal(chance, false) || found.repair(chance, (100 + 2 * size) << attempt);
    }
    for (let steps = fits ? 20 * size : 0; steps > 0; steps--) found.step(chance);
    this.starts[number] = fits ? found : this.starts[0];
    return this.starts[number];
  }
}

function samplerFor(knowledge: Knowledge, members: readonly number[], kindCount: number): Sampler {
  const { mixes, groups, piles } = knowledge;
  const size = members.reduce((total, mix) => total + mixes[mix].inputs.length, 0);
  const [first, width, source, feeds] = [0, 0, 0, -1].map((value) => new Int32Array(size).fill(value));
  const allowed: Network['allowed'] = new Array(size).fill(null);
  const nextOutput = new Map<number, number>();
  const masks = new Map<Slot, Uint8Array | null>();
  const maskOf = (slot: Slot): Uint8Array | null => {
    if (!masks.has(slot)) {
      const kinds = slot >= 0 ? [slot] : groups[~slot].kinds;
      const mask = kinds && new Uint8Array(kindCount);
      for (const kind of kinds ?? []) (mask as Uint8Array)[kind] = 1;
      masks.set(slot, mask);
    }
    return masks.get(slot) ?? null;
  };
  const claim = (mix: number, slot: Slot): number => {
    const output = nextOutput.get(mix) as number;
    nextOutput.set(mix, output + 1);
    allowed[output] = maskOf(slot);
    return output;
  };
  let place = 0;
  for (const mix of members) {
    const { inputs, seen } = mixes[mix];
    first.fill(place, place, place + inputs.length);
    width.fill(inputs.length, place, place + inputs.length);
    nextOutput.set(mix, place);
    for (const kind of seen) claim(mix, kind);
    for (const slot of inputs) {
      source[place] = slot >= 0 ? slot : ~claim(groups[~slot].mix, slot);
      if (slot < 0) feeds[~source[place]] = place;
      place++;
    }
  }
  const ends = piles.flatMap((slots, pile) =>
    slots.flatMap((slot, at) =>
      slot < 0 && nextOutput.has(groups[~slot].mix) ? { output: claim(groups[~slot].mix, slot), pile, at } : [],
    ),
  );
  return new Sampler({ size, first, width, source, feeds, allowed }, ends);
}

/** Forgets the ways that some mixes' cards went, and keeps which cards they are. */
function blurred(knowledge: Knowledge, members: readonly number[], keepsKinds: boolean): Knowledge {
  const inputs = unplaced(members.map((mix) => knowledge.mixes[mix]));
  const groups = knowledge.groups.map(({ mix, kinds }) => ({
    mix: members.includes(mix) ? 0 : -1,
    kinds: keepsKinds ? kinds : null,
  }));
  return { ...knowledge, mixes: [{ inputs, seen: [] }], groups };
}

export interface Prepared {
  changes: number;
  samplers: Sampler[];
  /** Whether it had to forget something, as no arrangement that fits it all was found in time. */
  isBlurred: boolean;
}

const PREPARED = new WeakMap<Knowledge, Prepared>();

export function prepare(knowledge: Knowledge, kindCount: number): Prepared {
  const known = PREPARED.get(knowledge);
  if (known?.changes === knowledge.changes) return known;
  const components = new Map<number, number[]>();
  for (const [mix, component] of componentsOf(knowledge).entries()) {
    if (knowledge.mixes[mix].inputs.length > 0) components.set(component, [...(components.get(component) ?? []), mix]);
  }
  const prepared: Prepared = { changes: knowledge.changes, samplers: [], isBlurred: false };
  for (const members of components.values()) {
    let sampler = samplerFor(knowledge, members, kindCount);
    if (sampler.ends.length === 0) continue;
    for (const keepsKinds of [true, false]) {
      if (sampler.works) break;
      sampler = samplerFor(blurred(knowledge, members, keepsKinds), [0], kindCount);
      prepared.isBlurred = true;
    }
    prepared.samplers.push(sampler);
  }
  PREPARED.set(knowledge, prepared);
  return prepared;
}

/** Every pile's cards, from bottom to top. */
export function samplePiles(knowledge: Knowledge, kindCount: number, chance: Chance): number[][] {
  const piles = knowledge.piles.map((slots) => slots.slice());
  for (const sampler of prepare(knowledge, kindCount).samplers) sampler.fill(piles, chance);
  return piles;
}
