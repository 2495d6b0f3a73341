import type { Move, View } from '../../../engine/contract/index.ts';
import type { Seat } from '../../../engine/seats.ts';
import { counted } from '../../../engine/words.ts';
import { WAY_NAMES, type Way } from '../state/arena.ts';
import type { BattleBugs, BattleOpen, Draft } from '../state/index.ts';
import { nextCost, priceOf, SPEED, STATS, statOf } from '../state/upgrades.ts';

export const LOCK = 0;
const FIRST_BUY = 1;
export const FIRST_STEP = FIRST_BUY + STATS.length;
const WAYS = WAY_NAMES.length;

export const buyMove = (stat: number): Move => FIRST_BUY + stat;
/** `bug` counts among the mover's own, from 0. */
export const stepMove = (bug: number, way: Way): Move => FIRST_STEP + bug * WAYS + way;
export const isStep = (move: Move): boolean => move >= FIRST_STEP;
export const statBought = (move: Move): number => move - FIRST_BUY;
export const bugStepped = (move: Move): number => Math.floor((move - FIRST_STEP) / WAYS);
export const wayStepped = (move: Move): Way => (move - FIRST_STEP) % WAYS;

export function addToDraft(draft: Draft, move: Move): void {
  if (isStep(move)) draft.plans[bugStepped(move)].push(wayStepped(move));
  else draft.build[statBought(move)]++;
}

export const speedOf = (open: BattleOpen, seat: Seat): number => statOf(open.options, open.sides[seat].build, SPEED);

/** The points that a seat would have left with this build. */
export const pointsLeft = (open: BattleOpen, seat: Seat, build: readonly number[]): number =>
  open.sides[seat].points + priceOf(open.sides[seat].build) - priceOf(build);

const isAlive = (open: BattleOpen, seat: Seat, bug: number): boolean =>
  open.bugs[seat * open.options.bugs + bug].health > 0;

export function listMoves(open: BattleOpen, own: Draft, seat: Seat, out: Int32Array): number {
  let count = 0;
  out[count++] = LOCK;
  if (open.phase === 'shop') {
    const points = pointsLeft(open, seat, own.build);
    for (let stat = 0; stat < STATS.length; stat++)
      if (nextCost(own.build, stat) <= points) out[count++] = buyMove(stat);
    return count;
  }
  const speed = speedOf(open, seat);
  for (let bug = 0; bug < own.plans.length; bug++) {
    if (own.plans[bug].length === speed || !isAlive(open, seat, bug)) continue;
    for (let way = 0; way < WAYS; way++) out[count++] = stepMove(bug, way);
  }
  return count;
}

export function refusal({ open, own, seat }: View<BattleBugs>, move: Move): string | undefined {
  if (move === LOCK) return undefined;
  if (!isStep(move)) {
    if (open.phase !== 'shop') return 'Upgrades are bought between battles.';
    const [cost, points] = [nextCost(own.build, statBought(move)), pointsLeft(open, seat, own.build)];
    return cost > points ? `That upgrade costs ${counted(cost, 'point')}, and you have ${points}.` : undefined;
  }
  const bug = bugStepped(move);
  if (open.phase !== 'plan') return 'The battle is over. Buy upgrades, then lock.';
  if (bug >= own.plans.length) return `You have only ${counted(own.plans.length, 'bug')}.`;
  if (!isAlive(open, seat, bug)) return 'That bug is out of this battle.';
  if (own.plans[bug].length === speedOf(open, seat)) {
    return `That bug's speed allows only ${counted(speedOf(open, seat), 'step')}.`;
  }
}
