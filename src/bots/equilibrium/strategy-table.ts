import type { View } from '../../engine/contract/index.ts';
import { hashData, hashPosition } from '../../engine/hash.ts';
import type { SequenceForm } from './sequence-form.ts';
import { type Profile, reachOf } from './solve.ts';

/** Who else has still to choose in secret is left out, since seats may do that in any order. */
const viewKey = ({ seat, open, own }: View): number => hashPosition(open, [seat, own]);

/**
 * A solved game's mixed strategy, by what a bot is handed: a view and a memory. Where those do not tell two information
 * sets apart, or the memory is missing, it gives the mean of their mixes, weighted by how often the seat plays into each.
 */
export class StrategyTable {
  private readonly mixes = new Map<number, number[]>();

  constructor(form: SequenceForm, profile: Profile) {
    const reach = reachOf(form, profile, 1e-9);
    for (const { view, memory, parent, first, count, luck } of form.sets) {
      const key = viewKey(view);
      for (const each of [key, hashData(memory, key)]) {
        const mix = this.mixes.get(each) ?? new Array(count).fill(0);
        this.mixes.set(each, mix);
        for (let at = 0; at < count; at++) mix[at] += luck * reach[parent] * profile[first + at];
      }
    }
  }

  /** The chance of each legal move, in the game's order, for a player who makes any move in a share of `slips`. */
  mixFor(view: View, memory: unknown, slips: number): number[] | undefined {
    const key = viewKey(view);
    const mix = this.mixes.get(hashData(memory, key)) ?? this.mixes.get(key);
    const total = mix?.reduce((sum, weight) => sum + weight);
    return total ? mix?.map((weight) => ((1 - slips) * weight) / total + slips / mix.length) : undefined;
  }
}
