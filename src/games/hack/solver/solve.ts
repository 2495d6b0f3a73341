import type { Move } from '../../../engine/contract/index.ts';
import { SmallSet } from '../../../engine/small-set.ts';
import { FIFTH, HAND, type Tableau } from '../state/tableau.ts';
import { distance, routeTo } from './distance.ts';
import { ANY_SLACK, GoalSearch } from './search.ts';

/** Most deals have a goal within this much slack, and a search that starts so tight is far shorter. */
const TIGHT_PASSES = 3;
/** Hands to try in going through the splits. Only a deal with very many, badly jumbled, needs more. */
const PATIENCE = 1_000_000;

/** Strict moves cannot fill a short suit stack. Where there is none they reach any goal as fast as free moves do. */
export const isDoomed = (layout: Tableau, strict: boolean): boolean =>
  strict && layout.stacks.some((stack, index) => index !== FIFTH && SmallSet.size(stack) < HAND);

export function canBeWon(layout: Tableau, strict: boolean): boolean {
  return !isDoomed(layout, strict) && new GoalSearch(layout).bySplits(ANY_SLACK) !== undefined;
}

/** The five hands, by stack, that take the fewest moves to make. */
export function nearestGoal(layout: Tableau, strict: boolean): number[] | undefined {
  if (isDoomed(layout, strict)) return undefined;
  const search = new GoalSearch(layout);
  for (let slack = 0; ; slack++) {
    if (slack === TIGHT_PASSES) {
      const nearest = search.bySplits(slack, PATIENCE);
      if (!search.wasCutShort) return nearest;
      if (!search.bySplits(ANY_SLACK)) return undefined;
    }
    const goal = search.byStacks(slack);
    if (goal) return goal;
  }
}

/** The fewest moves that win, or null where none do. */
export function parOf(layout: Tableau, strict: boolean): number | null {
  const goal = nearestGoal(layout, strict);
  return goal ? distance(layout.stacks, goal) : null;
}

/** A shortest way to win, or null where there is none. */
export function solve(layout: Tableau, strict: boolean): Move[] | null {
  const goal = nearestGoal(layout, strict);
  return goal ? routeTo(layout.stacks, goal) : null;
}

/** Why a layout that the solver gave up on cannot be won. */
export function whyNot(layout: Tableau): string {
  return canBeWon(layout, false)
    ? 'One of the first four stacks is short, and strict moves cannot fill it.'
    : 'These cards do not split into five hands.';
}
