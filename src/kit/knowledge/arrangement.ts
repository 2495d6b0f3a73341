// One way in which the cards could have gone through some mixes, and the ways of changing it.
import type { Chance } from '../../engine/chance.ts';

/** Connected mixes as flat lists. A mix has the same places among the inputs and among the outputs. */
export interface Network {
  size: number;
  /** By place: the first place of its mix, and how many that has. */
  first: Int32Array;
  width: Int32Array;
  /** By input: the known card that goes in, or `~output` for the output that feeds it. */
  source: Int32Array;
  /** By output: the input that it feeds, or -1. */
  feeds: Int32Array;
  /** By output: which kinds it may be, or null for any. */
  allowed: (Uint8Array | null)[];
}

export class Arrangement {
  /** By input: the output that its card takes. */
  readonly exit: Int32Array;
  /** By output: its card. */
  readonly card: Int32Array;

  constructor(readonly network: Network) {
    this.exit = new Int32Array(network.size);
    this.card = new Int32Array(network.size);
  }

  copy(other: Arrangement): void {
    this.exit.set(other.exit);
    this.card.set(other.card);
  }

  /** Shuffles every mix, and says whether all fits. With `givesUp` it stops at the first card that does not. */
  deal(chance: Chance, givesUp: boolean): boolean {
    const { size, first, width, source, allowed } = this.network;
    const { exit, card } = this;
    const inputs = scratch(size);
    let fits = true;
    for (let place = 0; place < size; place++) inputs[place] = place;
    for (let output = 0; output < size; output++) {
      const other = output + chance.below(first[output] + width[output] - output);
      const input = inputs[other];
      inputs[other] = inputs[output];
      exit[input] = output;
      card[output] = source[input] >= 0 ? source[input] : card[~source[input]];
      if (allowed[output]?.[card[output]] !== 0) continue;
      if (givesUp) return false;
      fits = false;
    }
    return fits;
  }

  /** One step of a Markov chain over the arrangements that fit. Each proposal is as likely as its reverse. */
  step(chance: Chance): void {
    const { size, first, width, feeds } = this.network;
    const { exit } = this;
    const a = chance.below(size);
    const b = first[a] + chance.below(width[a]);
    const way = chance.below(4);
    if (a === b) return;
    if (way === 0) {
      // Three cards in a ring, for hands of which no two can exchange any.
      const c = first[a] + chance.below(width[a]);
      if (c === a || c === b || this.misfits(a, exit[b]) || this.misfits(b, exit[c]) || this.misfits(c, exit[a]))
        return;
      this.swap(a, b);
      this.swap(b, c);
      return;
    }
    let [x, y] = way === 1 ? [feeds[exit[a]], feeds[exit[b]]] : [-1, -1];
    while (x >= 0 && y >= 0 && first[x] !== first[y]) {
      if (first[x] < first[y]) x = feeds[exit[x]];
      else y = feeds[exit[y]];
    }
    // Two cards that meet again can exchange their ways until then, and each keep its way from there.
    const meet = x >= 0 && y >= 0;
    if (this.misfits(a, exit[b], meet ? y : -1) || this.misfits(b, exit[a], meet ? x : -1)) return;
    this.swap(a, b);
    if (meet) this.swap(x, y);
  }

  /** Local search for an arrangement that fits: each try takes a card that does not, and sends another its way. */
  repair(chance: Chance, tries: number): boolean {
    const { size, first, width, source, allowed } = this.network;
    const { exit, card } = this;
    for (let left = tries; left > 0; left--) {
      const wrong: number[] = [];
      for (let output = 0; output < size; output++) if (allowed[output]?.[card[output]] === 0) wrong.push(output);
      if (wrong.length === 0) return true;
      const output = wrong[chance.below(wrong.length)];
      const path = [exit.indexOf(output, first[output])];
      while (source[path[0]] < 0) path.unshift(exit.indexOf(~source[path[0]], first[~source[path[0]]]));
      let [best, bestRise] = [[0, 0], Infinity];
      // Now and then any exchange will do, or the search would circle.
      const isWild = chance.below(8) === 0;
      const start = isWild ? [path[chance.below(path.length)]] : path;
      for (const a of start) {
        for (let b = first[a]; b < first[a] + width[a]; b++) {
          if (a === b || (!isWild && allowed[output]?.[card[exit[b]]] === 0)) continue;
          const rise = isWild ? 0 : this.rise(a, b);
          const drawn = rise + chance.below(1024) / 1024;
          if (drawn < bestRise) [best, bestRise] = [[a, b], drawn];
        }
      }
      if (bestRise < Infinity) this.swap(best[0], best[1]);
    }
    return false;
  }

  private rise(a: number, b: number): number {
    const { exit } = this;
    return this.misfits(a, exit[b]) + this.misfits(b, exit[a]) - this.misfits(a, exit[a]) - this.misfits(b, exit[b]);
  }

  /** How often an input's card would not fit, on the way from this output to its end or to the input `until`. */
  private misfits(input: number, from: number, until = -1): number {
    const { feeds, allowed } = this.network;
    const kind = this.card[this.exit[input]];
    let count = 0;
    for (let output = from; ; output = this.exit[feeds[output]]) {
      if (allowed[output]?.[kind] === 0) count++;
      if (feeds[output] < 0 || feeds[output] === until) return count;
    }
  }

  private swap(a: number, b: number): void {
    const { exit, card } = this;
    const [fromA, fromB] = [exit[a], exit[b]];
    const [cardA, cardB] = [card[fromA], card[fromB]];
    exit[a] = fromB;
    exit[b] = fromA;
    this.carry(cardA, fromB);
    this.carry(cardB, fromA);
  }

  private carry(kind: number, from: number): void {
    const { feeds } = this.network;
    for (let output = from; ; output = this.exit[feeds[output]]) {
      this.card[output] = kind;
      if (feeds[output] < 0) return;
    }
  }
}

let spare = new Int32Array(256);

function scratch(size: number): Int32Array {
  if (spare.length < size) spare = new Int32Array(2 * size);
  return spare;
}
