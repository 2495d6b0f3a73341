import { SmallSet } from '../../../engine/small-set.ts';
import { type CardSet, cardsIn, firstCard, removeCard, suitCount, VALUES } from '../../../kit/cards/card-set.ts';
import type { Card } from '../../../kit/cards/cards.ts';

export interface GroupingOptions {
  sameSuit: boolean;
  wrap: boolean;
}

export interface Group {
  kind: 'four' | 'sequence';
  cards: Card[];
  points: number;
}

export interface Grouping {
  score: number;
  groups: Group[];
  loose: Card[];
}

const ACES = VALUES - 1;
const ALL_VALUES = SmallSet.below(VALUES);
const FOUR_POINTS = 10;
const SHORTEST = 4;
const sequencePoints = (length: number): number => 5 + 2 * (length - SHORTEST);

// The search counts gain: what a group scores, and the point that each of its cards no longer costs.
const FOUR_GAIN = FOUR_POINTS + 4;
/** A sequence gains this for every card but its first. */
const STEP_GAIN = 3;

/** Suits aside, a hand is its count of each value: the digits of one number in base 5. */
const DIGITS = Int32Array.from({ length: VALUES }, (_, value) => 5 ** value);

/** One thing that can be done with cards: group them, or leave one loose. */
interface Use {
  values: number[];
  mask: number;
  key: number;
  gain: number;
}

function useOf(values: number[], gain: number): Use {
  const mask = values.reduce((bits, value) => SmallSet.with(bits, value), 0);
  return { values, mask, key: values.reduce((key, value) => key + DIGITS[value], 0), gain };
}

/** Longest first. One that starts on an ace never turns the corner, and may end on another ace. */
function allSequences(wrap: boolean): Use[] {
  const sequences: Use[] = [];
  for (let length = VALUES + 1; length >= SHORTEST; length--) {
    for (let first = 0; first < VALUES; first++) {
      const fits = first === ACES || first + length <= VALUES || (wrap && length < VALUES);
      const values = Array.from({ length }, (_, step) => (first + step) % VALUES);
      if (fits) sequences.push(useOf(values, sequencePoints(length) + length));
    }
  }
  return sequences;
}

const MOST_REMEMBERED = 200_000;

/** The exact best gain of a hand whose suits do not matter. It tries every use of the lowest card, and remembers. */
class Search {
  private readonly uses: Use[][];
  private readonly counts = new Int32Array(VALUES);
  /** For each hand met, its best gain times 256, plus the use that leads to it. */
  private readonly known = new Map<number, number>();

  constructor(wrap: boolean) {
    const sequences = allSequences(wrap);
    this.uses = Array.from({ length: VALUES }, (_, value) => [
      useOf([value, value, value, value], FOUR_GAIN),
      ...sequences.filter(({ values }) => values.includes(value)),
      useOf([value], 0),
    ]);
  }

  /** Of the cards in these suits. With `taken`, it also lists the uses that give that gain. */
  gain(hand: CardSet, suits: number, taken?: Use[]): number {
    if (this.known.size > MOST_REMEMBERED) this.known.clear();
    let present = 0;
    for (let value = 0; value < VALUES; value++)
      if ((hand[value] & suits) !== 0) present = SmallSet.with(present, value);
    const useful = inFourRunning(present);
    let key = 0;
    for (let value = 0; value < VALUES; value++) {
      const count = suitCount(hand[value] & suits);
      this.counts[value] = count === 4 || SmallSet.has(useful, value) ? count : 0;
      key += this.counts[value] * DIGITS[value];
    }
    const gain = this.best(key);
    while (taken && key > 0) {
      const use = this.uses[this.counts.findIndex((count) => count > 0)][(this.known.get(key) ?? 0) & 255];
      taken.push(use);
      this.add(use, -1);
      key -= use.key;
    }
    return gain;
  }

  private add({ values }: Use, change: number): void {
    for (let index = 0; index < values.length; index++) this.counts[values[index]] += change;
  }

  /** No grouping gains more: a card with none of the value below to follow is loose, or starts a sequence. */
  private ceiling(): number {
    const { counts } = this;
    let gain = 0;
    let starts = 0;
    let deepest = 0;
    for (let value = 0; value < VALUES; value++) {
      const count = counts[value];
      gain += count === 4 ? FOUR_GAIN : count * STEP_GAIN;
      if (count === 4) continue;
      starts += Math.max(0, count - counts[value === 0 ? ACES : value - 1]);
      if (value !== ACES) deepest = Math.max(deepest, count);
    }
    return gain - STEP_GAIN * Math.max(starts, deepest);
  }

  private best(key: number): number {
    if (key === 0) return 0;
    const remembered = this.known.get(key);
    if (remembered !== undefined) return remembered >> 8;
    const { counts } = this;
    let present = 0;
    for (let value = 0; value < VALUES; value++) if (counts[value] > 0) present = SmallSet.with(present, value);
    const lowest = 31 - Math.clz32(present & -present);
    const uses = this.uses[lowest];
    let best = -1;
    let choice = 0;
    for (let index = counts[lowest] === 4 ? 0 : 1; index < uses.length; index++) {
      const use = uses[index];
      if ((use.mask & present) !== use.mask || (use.values.length > VALUES && counts[ACES] < 2)) continue;
      this.add(use, -1);
      const gain = use.gain + this.ceiling() > best ? use.gain + this.best(key - use.key) : -1;
      this.add(use, 1);
      if (gain > best) {
        best = gain;
        choice = index;
      }
    }
    this.known.set(key, (best << 8) | choice);
    return best;
  }
}

const rotate = (mask: number, by: number): number => ((mask << by) | (mask >> (VALUES - by))) & ALL_VALUES;

/** The values that are among four in a row, round the corner or not. */
function inFourRunning(present: number): number {
  const pairs = present & rotate(present, 1);
  const ends = pairs & rotate(pairs, 2);
  const lastTwo = ends | rotate(ends, VALUES - 1);
  return lastTwo | rotate(lastTwo, VALUES - 2);
}

const SEARCHES = [new Search(false), new Search(true)];
const ANY_SUIT = 15;
const rest: CardSet = Array.from({ length: VALUES }, () => 0);

/** With `sameSuit`, the four suits are separate hands once the values in `fours` are set aside. */
function gainBySuit(search: Search, hand: CardSet, fours: number, taken?: Use[][]): number {
  let gain = 0;
  for (let value = 0; value < VALUES; value++) {
    rest[value] = SmallSet.has(fours, value) ? 0 : hand[value];
    gain += SmallSet.has(fours, value) ? FOUR_GAIN : 0;
  }
  for (let suit = 0; suit < 4; suit++) gain += search.gain(rest, SmallSet.of(suit), taken?.[suit]);
  return gain;
}

function bestFours(search: Search, hand: CardSet): number {
  let whole = 0;
  for (let value = 0; value < VALUES; value++) if (hand[value] === ANY_SUIT) whole = SmallSet.with(whole, value);
  if (whole === 0) return 0;
  let best = 0;
  let bestGain = gainBySuit(search, hand, 0);
  for (let fours = whole; fours !== 0; fours = (fours - 1) & whole) {
    const gain = gainBySuit(search, hand, fours);
    if (gain > bestGain) {
      best = fours;
      bestGain = gain;
    }
  }
  return best;
}

export function bestScore(hand: CardSet, { sameSuit, wrap }: GroupingOptions): number {
  const search = SEARCHES[wrap ? 1 : 0];
  let score = sameSuit ? gainBySuit(search, hand, bestFours(search, hand)) : search.gain(hand, ANY_SUIT);
  for (let value = 0; value < VALUES; value++) score -= suitCount(hand[value]);
  return score;
}

export function bestGrouping(hand: CardSet, { sameSuit, wrap }: GroupingOptions): Grouping {
  const search = SEARCHES[wrap ? 1 : 0];
  const left = hand.slice();
  const groups: Group[] = [];
  function group(values: readonly number[], suits: number): void {
    if (values.length < SHORTEST) return;
    const cards = values.map((value) => {
      const card = firstCard(value, left[value] & suits);
      removeCard(left, card);
      return card;
    });
    if (values[0] === values[1]) groups.push({ kind: 'four', cards, points: FOUR_POINTS });
    else groups.push({ kind: 'sequence', cards, points: sequencePoints(cards.length) });
  }

  const taken: Use[][] = [[], [], [], []];
  if (sameSuit) {
    const fours = bestFours(search, hand);
    gainBySuit(search, hand, fours, taken);
    for (let value = 0; value < VALUES; value++)
      if (SmallSet.has(fours, value)) group([value, value, value, value], ANY_SUIT);
  } else {
    search.gain(hand, ANY_SUIT, taken[0]);
  }
  for (const [suit, uses] of taken.entries())
    for (const use of uses) group(use.values, sameSuit ? SmallSet.of(suit) : ANY_SUIT);
  const loose = cardsIn(left);
  return { score: groups.reduce((total, { points }) => total + points, -loose.length || 0), groups, loose };
}
