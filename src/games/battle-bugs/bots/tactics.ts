import { type Chance, SeededChance } from '../../../engine/chance.ts';
import { copyData } from '../../../engine/state.ts';
import { playRound } from '../rules/round.ts';
import { ARENAS, distance, mirrorSquare, mirrorWay, RING, trail, WAIT, type Way } from '../state/arena.ts';
import type { Bug, Field } from '../state/index.ts';
import type { Mind, Taste } from '../state/rivals.ts';
import { type Idea, ideasFor } from './ideas.ts';
import { unexploitableMix } from './mix.ts';

/** A round to plan for side 0. Seat 1 plans in the mirror, so that neither seat has the better bot. */
export interface Problem {
  field: Field;
  speeds: number[];
  /** The rings of thorns in the round after this one. */
  nextThorns: number;
  mind: Mind;
}

export interface Strategy {
  ideas: Idea[];
  shares: number[];
}

/** What a typical ram adds for its run and its angle. */
const USUAL_BONUS = 1.5;
const RING_WORTH = 0.015;
const THORN_THREAT = 0.04;
const TASTE_WORTH = 0.15;
const LEAST_VARIETY = 40;
/** Between equal bugs, trading blows is safe and ends in a draw. These two make a bot play for a clean hit instead. */
const DRAW_DISLIKE = 0.4;
const USUAL_FEAR = 0.2;

/** The same bugs seen in a mirror, with the sides swapped. */
export function mirrorBugs(bugs: readonly Bug[]): Bug[] {
  const half = bugs.length / 2;
  return [...bugs.slice(half), ...bugs.slice(0, half)].map((bug) => ({
    ...bug,
    side: 1 - bug.side,
    square: mirrorSquare(bug.square),
    facing: mirrorWay(bug.facing),
  }));
}

/** The damage that a side could deal before it fell, roughly. */
function might(bugs: readonly Bug[], side: number): number {
  const half = bugs.length >> 1;
  const blow = Math.max(1, bugs[side * half].ram + USUAL_BONUS - bugs[(1 - side) * half].shell);
  let health = 0;
  let alive = 0;
  for (let bug = side * half; bug < (side + 1) * half; bug++) {
    health += bugs[bug].health;
    if (bugs[bug].health > 0) alive++;
  }
  // A bug with any health left still needs a whole blow to finish it.
  return (health + alive) * blow * (alive + 1);
}

function groundHeld(bugs: readonly Bug[], nextThorns: number): number {
  let worth = 0;
  for (let index = 0; index < bugs.length; index++) {
    const { health, square, side } = bugs[index];
    if (health === 0) continue;
    const ground = RING_WORTH * RING[square] - THORN_THREAT * Math.max(0, nextThorns - RING[square]);
    worth += side === 0 ? ground : -ground;
  }
  return (2 * worth) / bugs.length;
}

/** What each pair of ideas is worth to side 0, by playing it out under the real rules. */
function payoffsOf({ field, nextThorns, mind }: Problem, mine: Idea[], theirs: Idea[]): Float64Array {
  const { fury = 0, fear = USUAL_FEAR } = mind.style;
  const trial = copyData(field);
  const { bugs } = trial;
  const half = bugs.length >> 1;
  const [myMight, theirMight] = [might(bugs, 0), might(bugs, 1)];
  const plans = [...mine[0], ...theirs[0]];
  const payoffs = new Float64Array(mine.length * theirs.length);
  let cell = 0;
  for (const idea of mine) {
    for (const reply of theirs) {
      for (let bug = 0; bug < bugs.length; bug++) {
        plans[bug] = bug < half ? idea[bug] : reply[bug - half];
        bugs[bug].square = field.bugs[bug].square;
        bugs[bug].facing = field.bugs[bug].facing;
        bugs[bug].health = field.bugs[bug].health;
      }
      playRound(trial, plans);
      const me = might(bugs, 0);
      const them = might(bugs, 1);
      const lead = me + them === 0 ? -DRAW_DISLIKE : (me - them) / (me + them);
      const temper = (fury * (1 - them / theirMight) - fear * (1 - me / myMight)) / 2;
      payoffs[cell++] = lead + temper + (me > 0 && them > 0 ? groundHeld(bugs, nextThorns) : 0);
    }
  }
  return payoffs;
}

/** How much of each habit a plan shows, from about 0 to 1. */
export function habitsOf(field: Field, bug: Bug, plan: readonly Way[]): Required<Omit<Taste, 'fury' | 'fear'>> {
  const arena = ARENAS[field.arena];
  const end = trail(arena, bug.square, plan).at(-1) ?? bug.square;
  const enemies = field.bugs.filter((other) => other.side !== bug.side && other.health > 0);
  const straights = plan.filter((way, step) => way !== WAIT && way === plan[step - 1]).length;
  return {
    centre: RING[end] / 3,
    near: 1 - Math.min(...enemies.map((enemy) => distance(enemy.square, end))) / 6,
    straight: straights / Math.max(1, plan.length - 1),
    waiting: plan.filter((way) => way === WAIT).length / Math.max(1, plan.length),
    cover: arena.rocks.some((rock) => distance(rock, end) === 1) ? 1 : 0,
  };
}

function tasteFor({ field, mind }: Problem, idea: Idea): number {
  let taste = 0;
  for (const [bug, plan] of idea.entries()) {
    for (const [habit, amount] of Object.entries(habitsOf(field, field.bugs[bug], plan))) {
      taste += amount * (mind.style[habit as keyof Taste] ?? 0);
    }
  }
  return (TASTE_WORTH * taste) / idea.length;
}

function weighIdeas(problem: Problem, chance: Chance): Strategy {
  const { field, speeds, mind } = problem;
  const [mine, theirs] = [0, 1].map((side) => ideasFor(field, side, speeds[side], mind.ideas, chance));
  const payoffs = payoffsOf(problem, mine, theirs);
  if (Object.keys(mind.style).length > 0) {
    for (const [row, idea] of mine.entries()) {
      const taste = tasteFor(problem, idea);
      for (let column = 0; column < theirs.length; column++) payoffs[row * theirs.length + column] += taste;
    }
  }
  return { ideas: mine, shares: [...unexploitableMix(payoffs, mine.length)] };
}

/**
 * The plans worth playing, and how often to play each. The seed decides only which plans come to mind. A mind with
 * few ideas has several tries at the problem, each as likely to be followed, or it would always do the same.
 */
export function strategyFor(problem: Problem, seed: number): Strategy {
  const chance = new SeededChance(seed);
  const tries = Array.from({ length: Math.ceil(LEAST_VARIETY / problem.mind.ideas) }, () =>
    weighIdeas(problem, chance),
  );
  return { ideas: tries.flatMap((one) => one.ideas), shares: tries.flatMap((one) => one.shares) };
}
