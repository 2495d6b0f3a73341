// How far a layout is from a goal, which gives every card a home stack.
//
// Draw an arrow from each stray card's stack to its home. Each arrow costs a move, but a ring of arrows costs one less
// than its length, since its last swap brings two cards home. No move does better than that, so the distance is the
// number of arrows less the most rings that share no arrow.
import type { Move } from '../../../engine/contract/index.ts';
import { SmallSet } from '../../../engine/small-set.ts';
import { put, shift, swap } from '../notation.ts';
import { HAND, STACKS } from '../state/tableau.ts';

const arrow = (from: number, to: number): number => from * STACKS + to;

/** The rings that begin with this path, whose first stack is their lowest. Each is a mask of its arrows. */
function ringsFrom(path: number[]): number[] {
  const ring = path.reduce((mask, from, index) => SmallSet.with(mask, arrow(from, path[(index + 1) % path.length])), 0);
  const onward = [0, 1, 2, 3, 4].filter((stack) => stack > path[0] && !path.includes(stack));
  return [...(path.length >= 3 ? [ring] : []), ...onward.flatMap((stack) => ringsFrom([...path, stack]))];
}

const LONG_RINGS = [0, 1, 2].flatMap((stack) => ringsFrom([stack]));
const arrows = new Int32Array(STACKS * STACKS);

/** `present` has a bit for each kind of arrow of which `arrows` holds any. */
function mostLongRings(present: number, first: number): number {
  let most = 0;
  for (let index = first; index < LONG_RINGS.length; index++) {
    const ring = LONG_RINGS[index];
    if (ring & ~present) continue;
    let left = present;
    for (let rest = ring; rest; rest = SmallSet.rest(rest))
      if (--arrows[SmallSet.first(rest)] === 0) left ^= rest & -rest;
    most = Math.max(most, 1 + mostLongRings(left, index));
    for (let rest = ring; rest; rest = SmallSet.rest(rest)) arrows[SmallSet.first(rest)]++;
  }
  return most;
}

export function distance(stacks: readonly number[], goal: readonly number[]): number {
  let moves = 0;
  let present = 0;
  for (let a = 0; a < STACKS; a++) {
    for (let b = a + 1; b < STACKS; b++) {
      // Pairing off opposite arrows first never loses a ring.
      const there = SmallSet.size(SmallSet.intersection(stacks[a], goal[b]));
      const back = SmallSet.size(SmallSet.intersection(stacks[b], goal[a]));
      moves += Math.max(there, back);
      if (there === back) continue;
      const unpaired = there > back ? arrow(a, b) : arrow(b, a);
      arrows[unpaired] = Math.abs(there - back);
      present = SmallSet.with(present, unpaired);
    }
  }
  return moves - mostLongRings(present, 0);
}

/**
 * A move that brings a card home and the goal one move nearer. It places only from an overfull stack to a short one,
 * so it is legal under strict moves too, wherever those can win at all.
 */
export function stepTowards(stacks: readonly number[], goal: readonly number[]): Move {
  const candidates: Move[] = [];
  for (let from = 0; from < STACKS; from++) {
    for (let strays = SmallSet.difference(stacks[from], goal[from]); strays; strays = SmallSet.rest(strays)) {
      const slot = SmallSet.first(strays);
      const home = goal.findIndex((hand) => SmallSet.has(hand, slot));
      if (SmallSet.size(stacks[from]) > HAND && SmallSet.size(stacks[home]) < HAND) candidates.unshift(put(slot, home));
      for (let rest = SmallSet.difference(stacks[home], goal[home]); rest; rest = SmallSet.rest(rest))
        candidates.push(swap(slot, SmallSet.first(rest)));
    }
  }
  const now = distance(stacks, goal);
  for (const move of candidates) {
    const after = [...stacks];
    shift(after, move);
    if (distance(after, goal) < now) return move;
  }
  throw new Error('The cards are all home already.');
}

/** The fewest moves that reach the goal. */
export function routeTo(stacks: readonly number[], goal: readonly number[]): Move[] {
  const now = [...stacks];
  return Array.from({ length: distance(stacks, goal) }, () => {
    const move = stepTowards(now, goal);
    shift(now, move);
    return move;
  });
}
