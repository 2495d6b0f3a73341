import { SmallSet } from '../../../engine/small-set.ts';
import { copyData } from '../../../engine/state.ts';
import { MOST_BUGS } from '../options.ts';
import { ARENAS, opposite, RING, ROCK, WAIT, WALL, type Way } from '../state/arena.ts';
import type { Act, Bug, Field, Film, Hit } from '../state/index.ts';

export const LONGEST_RUN = 2;
export const THORN_DAMAGE = 2;

const NOWHERE = -3;
const SLOTS = 2 * MOST_BUGS;

// Working space for one round, by bug. Bots play thousands of rounds for each plan, so none is allocated.
const ways = new Int8Array(SLOTS);
/** The square that a bug tries to enter: `WALL`, `ROCK`, or `NOWHERE` if it waits. */
const wants = new Int8Array(SLOTS);
const moving = new Uint8Array(SLOTS);
const runs = new Uint8Array(SLOTS);
const stunned = new Uint8Array(SLOTS);
/** The bugs that a bug rams, as a bit mask. */
const victims = new Uint8Array(SLOTS);
const shovedTo = new Int8Array(SLOTS);
/** Rams that shove this bug. */
const shoves = new Uint8Array(SLOTS);
const harm = new Uint8Array(SLOTS);

function bugOn(bugs: readonly Bug[], square: number): number {
  for (let bug = 0; bug < bugs.length; bug++) if (bugs[bug].square === square && bugs[bug].health > 0) return bug;
  return -1;
}

export function isStanding(bugs: readonly Bug[], side: number): boolean {
  for (let bug = 0; bug < bugs.length; bug++) if (bugs[bug].side === side && bugs[bug].health > 0) return true;
  return false;
}

export const isDecided = (bugs: readonly Bug[]): boolean => !isStanding(bugs, 0) || !isStanding(bugs, 1);

function turnAll(bugs: Bug[], beside: Int8Array, plans: readonly (readonly Way[])[], step: number): void {
  for (let index = 0; index < bugs.length; index++) {
    const bug = bugs[index];
    const way = bug.health > 0 && !stunned[index] && step < plans[index].length ? plans[index][step] : WAIT;
    if (way !== bug.facing) runs[index] = 0;
    if (way !== WAIT) bug.facing = way;
    ways[index] = way;
    wants[index] = way === WAIT ? NOWHERE : beside[bug.square * 4 + way];
    moving[index] = wants[index] >= 0 ? 1 : 0;
  }
}

function isBlocked(bugs: readonly Bug[], bug: number): boolean {
  for (let other = 0; other < bugs.length; other++) {
    if (other === bug || bugs[other].health === 0) continue;
    if (wants[other] === wants[bug]) return true;
    if (bugs[other].square === wants[bug] && (!moving[other] || wants[other] === bugs[bug].square)) return true;
  }
  return false;
}

function moveAll(bugs: Bug[]): void {
  for (let changed = true; changed; ) {
    changed = false;
    for (let bug = 0; bug < bugs.length; bug++) {
      if (moving[bug] && isBlocked(bugs, bug)) {
        moving[bug] = 0;
        changed = true;
      }
    }
  }
  for (let bug = 0; bug < bugs.length; bug++) {
    if (!moving[bug]) continue;
    bugs[bug].square = wants[bug];
    if (runs[bug] < LONGEST_RUN) runs[bug]++;
  }
}

/** Fills `victims`, and says whether anybody rams. */
function findRams(bugs: readonly Bug[], beside: Int8Array): boolean {
  let any = 0;
  for (let bug = 0; bug < bugs.length; bug++) {
    victims[bug] = 0;
    if (wants[bug] < 0) continue;
    const ahead = beside[bugs[bug].square * 4 + ways[bug]];
    for (let enemy = 0; enemy < bugs.length; enemy++) {
      if (bugs[enemy].side === bugs[bug].side || bugs[enemy].health === 0) continue;
      const clash = wants[enemy] === wants[bug] && bugOn(bugs, wants[bug]) < 0;
      if (clash || bugs[enemy].square === ahead) victims[bug] = SmallSet.with(victims[bug], enemy);
    }
    any |= victims[bug];
  }
  return any !== 0;
}

const rams = (bug: number, victim: number): boolean => SmallSet.has(victims[bug], victim);
const shoveTarget = (bugs: readonly Bug[], beside: Int8Array, by: number, victim: number): number =>
  beside[bugs[victim].square * 4 + ways[by]];

/** How many of this step's shoves would put a bug on this square. */
function shovesOnto(bugs: readonly Bug[], beside: Int8Array, square: number): number {
  let count = 0;
  for (let by = 0; by < bugs.length; by++) {
    for (let victim = 0; victim < bugs.length; victim++) {
      if (rams(by, victim) && !rams(victim, by) && shoveTarget(bugs, beside, by, victim) === square) count++;
    }
  }
  return count;
}

/** Fills `shovedTo`. A shove fails where the square is not free, or another shove wants the same bug or square. */
function findShoves(bugs: readonly Bug[], beside: Int8Array): void {
  for (let victim = 0; victim < bugs.length; victim++) {
    let target = NOWHERE;
    shoves[victim] = 0;
    for (let by = 0; by < bugs.length; by++) {
      if (!rams(by, victim) || rams(victim, by)) continue;
      shoves[victim]++;
      target = shoveTarget(bugs, beside, by, victim);
    }
    const free = shoves[victim] === 1 && target >= 0 && bugOn(bugs, target) < 0;
    shovedTo[victim] = free && shovesOnto(bugs, beside, target) === 1 ? target : NOWHERE;
  }
}

function dealDamage(field: Field, hits: Hit[] | undefined): void {
  const { bugs } = field;
  for (let victim = 0; victim < bugs.length; victim++) {
    harm[victim] = 0;
    for (let by = 0; by < bugs.length; by++) {
      if (!rams(by, victim)) continue;
      const { ram } = bugs[by];
      const { shell, facing } = bugs[victim];
      const flank = facing === opposite(ways[by]) ? 0 : 1;
      const shove = rams(victim, by) ? 'none' : shovedTo[victim] === NOWHERE ? 'pinned' : 'shoved';
      const damage = Math.max(1, ram + runs[by] + flank - shell) + (shove === 'pinned' ? 1 : 0);
      hits?.push({ by, victim, ram, run: runs[by], flank, shell, shove, damage });
      harm[victim] += damage;
      stunned[by] = 1;
      stunned[victim] = 1;
    }
  }
  for (let victim = 0; victim < bugs.length; victim++) {
    const lost = Math.min(harm[victim], bugs[victim].health);
    bugs[victim].health -= lost;
    field.ramDamage += lost;
    if (shovedTo[victim] !== NOWHERE) bugs[victim].square = shovedTo[victim];
  }
}

function actsOf(bugs: readonly Bug[], plans: readonly (readonly Way[])[], step: number): Act[] {
  return bugs.flatMap(({ health }, bug): Act[] => {
    if (health === 0 || stunned[bug] || step >= plans[bug].length) return [];
    const stopped = wants[bug] === WALL ? 'wall' : wants[bug] === ROCK ? 'rock' : 'blocked';
    return [{ bug, way: ways[bug], result: ways[bug] === WAIT ? 'waited' : moving[bug] ? 'moved' : stopped }];
  });
}

function anyPlanGoesOn(bugs: readonly Bug[], plans: readonly (readonly Way[])[], step: number): boolean {
  for (let bug = 0; bug < bugs.length; bug++) if (!stunned[bug] && step < plans[bug].length) return true;
  return false;
}

function prick(field: Field, film: Film | undefined): void {
  const { bugs } = field;
  for (let bug = 0; bug < bugs.length; bug++) {
    if (bugs[bug].health === 0 || RING[bugs[bug].square] >= field.thorns) continue;
    const lost = Math.min(THORN_DAMAGE, bugs[bug].health);
    bugs[bug].health -= lost;
    field.thornDamage += lost;
    film?.pricked.push(bug);
  }
}

/** Plays one plan for each bug, step by step, and then the thorns. `film`, if given, is filled with what happened. */
export function playRound(field: Field, plans: readonly (readonly Way[])[], film?: Film): void {
  const { bugs } = field;
  const { beside } = ARENAS[field.arena];
  for (let bug = 0; bug < bugs.length; bug++) {
    runs[bug] = 0;
    stunned[bug] = 0;
  }
  for (let step = 0; anyPlanGoesOn(bugs, plans, step); step++) {
    turnAll(bugs, beside, plans, step);
    moveAll(bugs);
    const shot = film && { acts: actsOf(bugs, plans, step), moved: copyData(bugs), hits: [] };
    const rammed = findRams(bugs, beside);
    if (rammed) {
      findShoves(bugs, beside);
      dealDamage(field, shot?.hits);
    }
    if (shot) film.steps.push({ ...shot, after: copyData(bugs) });
    if (rammed && isDecided(bugs)) return;
  }
  prick(field, film);
}

/** Plays a round, and returns its film. */
export function filmRound(field: Field, plans: readonly (readonly Way[])[]): Film {
  const film: Film = { before: copyData(field.bugs), steps: [], pricked: [], after: [] };
  playRound(field, plans, film);
  return { ...film, after: copyData(field.bugs) };
}
