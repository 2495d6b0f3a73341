// What one seat knows of where the cards are, from what it saw.
//
// A card in a pile is either known, or one of a mix's cards. A mix is made by a shuffle, or when a card leaves a hand
// that the seat does not see: its cards come out in any order, each as likely. Mixes form a graph, since a card that
// came out of one can go into another. Seeing a card takes it out of the graph wherever only one source fits, so the
// graph stays small, and in most games every mix is simply a list of known cards.

/** A kind of card, from 0; or `~group` for a card that is not known. */
export type Slot = number;

export interface Mix {
  inputs: Slot[];
  /** Cards that were seen to come out, where more than one input could have been each. */
  seen: number[];
}

/** Unknown cards that cannot be told apart: they came out of one mix, and are known to be among the same kinds. */
export interface Group {
  mix: number;
  kinds: number[] | null;
}

/** Plain data. A mix's inputs come only from earlier mixes. */
export interface Knowledge {
  piles: Slot[][];
  mixes: Mix[];
  groups: Group[];
  /** Goes up with each change, so that what is worked out from it can be kept. */
  changes: number;
}

export const knowing = (piles: Slot[][]): Knowledge => ({ piles, mixes: [], groups: [], changes: 0 });

const allows = ({ kinds }: Group, kind: number): boolean => kinds === null || kinds.includes(kind);
const isKnown = (slot: Slot): boolean => slot >= 0;

function groupSlot({ groups }: Knowledge, mix: number, kinds: number[] | null): Slot {
  const text = String(kinds);
  const found = groups.findIndex((group) => group.mix === mix && String(group.kinds) === text);
  return ~(found >= 0 ? found : groups.push({ mix, kinds }) - 1);
}

const common = ({ kinds }: Group, others: readonly number[]): number[] =>
  kinds ? kinds.filter((kind) => others.includes(kind)) : [...others];

/** The slot, known also to be among some kinds. */
function limited(knowledge: Knowledge, slot: Slot, kinds: readonly number[] | null): Slot {
  if (isKnown(slot) || kinds === null) return slot;
  const group = knowledge.groups[~slot];
  return groupSlot(knowledge, group.mix, common(group, kinds));
}

/** The most cards of a kind that can still come out of a mix. `bounds` keeps what has been worked out. */
function mostOf(knowledge: Knowledge, mix: number, kind: number, bounds: number[]): number {
  if (bounds[mix] !== undefined) return bounds[mix];
  const { inputs, seen } = knowledge.mixes[mix];
  const byParent = new Map<number, number>();
  let most = 0;
  for (const slot of inputs) {
    if (slot === kind) most++;
    const group = isKnown(slot) ? undefined : knowledge.groups[~slot];
    if (group && allows(group, kind)) byParent.set(group.mix, (byParent.get(group.mix) ?? 0) + 1);
  }
  for (const [parent, count] of byParent) most += Math.min(count, mostOf(knowledge, parent, kind, bounds));
  for (const other of seen) if (other === kind) most--;
  bounds[mix] = most;
  return most;
}

/** The place of an input that a card among `kinds` must have been, if all that it could have been are alike. */
function onlySource(knowledge: Knowledge, { inputs }: Mix, kinds: readonly number[]): number {
  const fits = (slot: Slot): boolean => {
    if (isKnown(slot)) return kinds.includes(slot);
    const group = knowledge.groups[~slot];
    return kinds.some((kind) => allows(group, kind) && mostOf(knowledge, group.mix, kind, []) > 0);
  };
  const unfit = new Set<Slot>();
  let found = -1;
  for (let at = 0; at < inputs.length; at++) {
    const slot = inputs[at];
    if (slot === inputs[found] || (!isKnown(slot) && unfit.has(slot))) continue;
    if (fits(slot)) {
      if (found >= 0) return -1;
      found = at;
    } else if (!isKnown(slot)) unfit.add(slot);
  }
  return found;
}

function narrowOnce(knowledge: Knowledge, slot: Slot, kinds: readonly number[]): Slot {
  if (isKnown(slot)) return slot;
  const group = knowledge.groups[~slot];
  const mix = knowledge.mixes[group.mix];
  const allowed = common(group, kinds);
  const source = onlySource(knowledge, mix, allowed);
  if (source >= 0) return narrowOnce(knowledge, mix.inputs.splice(source, 1)[0], allowed);
  if (allowed.length !== 1) return groupSlot(knowledge, group.mix, allowed);
  mix.seen.push(allowed[0]);
  return allowed[0];
}

/** Learns that one card is among some kinds, and gives what now stands for it. */
export function narrow(knowledge: Knowledge, slot: Slot, kinds: readonly number[]): Slot {
  if (isKnown(slot)) return slot;
  const narrowed = narrowOnce(knowledge, slot, kinds);
  if (!isKnown(narrowed)) return narrowed;
  // With one more of its kind placed, an earlier doubt about that kind may be settled.
  for (const mix of knowledge.mixes) {
    const source = mix.seen.includes(narrowed) ? onlySource(knowledge, mix, [narrowed]) : -1;
    if (source < 0) continue;
    mix.seen.splice(mix.seen.indexOf(narrowed), 1);
    narrowOnce(knowledge, mix.inputs.splice(source, 1)[0], [narrowed]);
  }
  return narrowed;
}

/** Learns that every one of some cards is among these kinds. */
export const limitAll = (knowledge: Knowledge, slots: readonly Slot[], kinds: readonly number[]): Slot[] =>
  slots.map((slot) => limited(knowledge, slot, kinds));

/** Whether the card is sure to be among these kinds. */
export function isAmong(knowledge: Knowledge, slot: Slot, kinds: readonly number[]): boolean {
  if (isKnown(slot)) return kinds.includes(slot);
  return knowledge.groups[~slot].kinds?.every((kind) => kinds.includes(kind)) ?? false;
}

const stillToCome = ({ inputs, seen }: Mix): number => inputs.length - seen.length;

/** For each mix, the first of those that share cards with it. */
export function componentsOf({ mixes, groups }: Knowledge): number[] {
  const parents = mixes.map((_, mix) => mix);
  const root = (mix: number): number => (parents[mix] === mix ? mix : root(parents[mix]));
  for (const [mix, { inputs }] of mixes.entries()) {
    for (const slot of inputs) {
      if (isKnown(slot)) continue;
      const [a, b] = [root(mix), root(groups[~slot].mix)];
      parents[Math.max(a, b)] = Math.min(a, b);
    }
  }
  return parents.map((_, mix) => root(mix));
}

/** The cards of some mixes that nobody has placed: those that went in known, less those seen to come out. */
export function unplaced(mixes: readonly Mix[]): number[] {
  const cards = mixes.flatMap(({ inputs }) => inputs.filter(isKnown));
  for (const { seen } of mixes) for (const kind of seen) cards.splice(cards.indexOf(kind), 1);
  return cards;
}

/** The same cards, in no order, with any mix that they hold all of replaced by what went into it. */
function opened(knowledge: Knowledge, given: readonly Slot[]): Slot[] {
  const { mixes, groups } = knowledge;
  let slots = [...given];
  for (const slot of new Set(given)) {
    if (isKnown(slot)) continue;
    const { mix: number, kinds } = groups[~slot];
    const mix = mixes[number];
    const others = slots.filter((other) => other !== slot);
    if (mix.seen.length > 0 || slots.length - others.length !== mix.inputs.length) continue;
    slots = [...others, ...limitAll(knowledge, mix.inputs, kinds as number[])];
    mix.inputs = [];
  }
  if (slots.every(isKnown) || mixes.length < 2) return slots;
  const components = componentsOf(knowledge);
  const componentOf = (slot: Slot): number => (isKnown(slot) ? -1 : components[groups[~slot].mix]);
  for (const component of new Set(slots.map(componentOf))) {
    const members = mixes.filter((_, mix) => components[mix] === component);
    const others = slots.filter((slot) => componentOf(slot) !== component);
    let loose = 0;
    for (const mix of members) loose += stillToCome(mix) - mix.inputs.filter((slot) => !isKnown(slot)).length;
    if (component < 0 || slots.length - others.length !== loose) continue;
    slots = [...others, ...unplaced(members)];
    for (const mix of members) Object.assign(mix, { inputs: [], seen: [] });
  }
  return slots;
}

const areAlike = (slots: readonly Slot[]): boolean => slots.every((slot) => slot === slots[0]);

/** Loses track of which of some cards is which, and gives what now stands for each. */
export function mixed(knowledge: Knowledge, slots: readonly Slot[]): Slot[] {
  if (areAlike(slots)) return [...slots];
  const inputs = opened(knowledge, slots);
  if (areAlike(inputs)) return inputs;
  const mix = knowledge.mixes.push({ inputs, seen: [] }) - 1;
  const slot = ~(knowledge.groups.push({ mix, kinds: null }) - 1);
  return slots.map(() => slot);
}

/** Drops the mixes and groups that no card refers to, once there are enough to be worth it. */
export function compact(knowledge: Knowledge): void {
  const { mixes, groups, piles } = knowledge;
  const live = mixes.filter(({ inputs }) => inputs.length > 0);
  if (mixes.length + groups.length < 3 * live.length + 16) return;
  const numbers = new Map(live.map((mix, number) => [mix, number]));
  const kept = new Map<Slot, Slot>();
  knowledge.mixes = live;
  knowledge.groups = [];
  for (const slots of [...piles, ...live.map(({ inputs }) => inputs)]) {
    for (const [at, slot] of slots.entries()) {
      if (isKnown(slot)) continue;
      const { mix, kinds } = groups[~slot];
      if (!kept.has(slot)) kept.set(slot, ~(knowledge.groups.push({ mix: numbers.get(mixes[mix]) ?? -1, kinds }) - 1));
      slots[at] = kept.get(slot) as Slot;
    }
  }
}
