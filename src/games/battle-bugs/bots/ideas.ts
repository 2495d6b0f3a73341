import type { Chance } from '../../../engine/chance.ts';
import { ARENAS, columnOf, DX, DY, rowOf, WAIT, type Way } from '../state/arena.ts';
import type { Bug, Field } from '../state/index.ts';

/** One plan for each bug of a side. */
export type Idea = Way[][];

/** Repeats are common where few plans exist, so the search for new ones gives up after this many tries each. */
const TRIES_AN_IDEA = 4;

function leadsTowards(square: number, way: Way, goal: number): boolean {
  return DX[way] * (columnOf(goal) - columnOf(square)) + DY[way] * (rowOf(goal) - rowOf(square)) > 0;
}

/** A random walk that avoids walls and rocks, and leans towards running on and towards the goal. */
function wander(field: Field, bug: Bug, goal: number, speed: number, chance: Chance): Way[] {
  const { beside } = ARENAS[field.arena];
  const plan: Way[] = [];
  let { square } = bug;
  while (plan.length < speed) {
    const ways = [WAIT];
    for (let way = 0; way < WAIT; way++) {
      if (beside[square * 4 + way] < 0) continue;
      ways.push(way);
      if (way === plan.at(-1)) ways.push(way);
      if (leadsTowards(square, way, goal)) ways.push(way);
    }
    const way = ways[chance.below(ways.length)];
    if (way !== WAIT) square = beside[square * 4 + way];
    plan.push(way);
  }
  return plan;
}

/** Up to `count` different ideas for a side. */
export function ideasFor(field: Field, side: number, speed: number, count: number, chance: Chance): Idea[] {
  const own = field.bugs.filter((bug) => bug.side === side);
  const enemies = field.bugs.filter((bug) => bug.side !== side && bug.health > 0);
  const ideas = new Map<string, Idea>();
  for (let tried = 0; tried < count * TRIES_AN_IDEA && ideas.size < count; tried++) {
    const goal = enemies[chance.below(enemies.length)].square;
    const idea = own.map((bug) => (bug.health > 0 ? wander(field, bug, goal, speed, chance) : []));
    ideas.set(idea.join('/'), idea);
  }
  return [...ideas.values()];
}
