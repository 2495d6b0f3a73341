import type { Chance } from '../../../engine/chance.ts';
import type { Bot } from '../../../engine/contract/index.ts';
import { firstSeat, type Seat } from '../../../engine/seats.ts';
import { viewOf } from '../../../engine/state.ts';
import type { BattleOptions } from '../options.ts';
import { beginBattle, play, start } from '../rules/index.ts';
import { LOCK, speedOf, stepMove } from '../rules/moves.ts';
import { ARENAS, distance, EAST, NORTH, SOUTH, squareCalled, trail, WAIT, WEST } from '../state/arena.ts';
import { type BattleBugs, type BattleOpen, NO_RIVAL } from '../state/index.ts';
import type { Build } from '../state/upgrades.ts';

export interface Bout {
  options: BattleOptions;
  bots: readonly Bot<BattleBugs>[];
  builds: readonly Build[];
  /** The campaign's rung whose mind seat 1 has. */
  rival?: number;
}

/** One battle between given builds, for tuning. The result is `results[0]`. */
export function spar({ options, bots, builds, rival = NO_RIVAL }: Bout, chance: Chance): BattleOpen {
  const state = start(2, options, chance);
  const { open } = state;
  open.rival = rival;
  for (const [seat, build] of builds.entries()) open.sides[seat].build = [...build];
  beginBattle(open, chance);
  while (open.results.length === 0) {
    const seat = firstSeat(open.acting);
    play(state, seat, bots[seat].choose(viewOf(state, seat), null, chance), chance);
  }
  return open;
}

/** A one-bug player that heads straight for a square in every round, after so many waits. */
function headingFor(goalOf: (open: BattleOpen, seat: Seat) => number, waits = 0): Bot<BattleBugs> {
  return {
    choose({ open, own, seat }) {
      const [plan] = own.plans;
      if (open.phase === 'shop' || plan.length === speedOf(open, seat)) return LOCK;
      if (plan.length < waits) return stepMove(0, WAIT);
      const gaps = [WAIT, EAST, WEST, NORTH, SOUTH].map((way) => {
        const end = trail(ARENAS[open.arena], open.bugs[seat].square, [...plan, way])[plan.length];
        return { way, gap: distance(end, goalOf(open, seat)) };
      });
      return stepMove(0, gaps.sort((a, b) => a.gap - b.gap)[0].way);
    },
  };
}

const enemySquare = (open: BattleOpen, seat: Seat): number => open.bugs[1 - seat].square;

/** Fixed tricks that a player might try against the bots. */
export const TRICKS = {
  charge: headingFor(enemySquare),
  ambush: headingFor(enemySquare, 2),
  'sit in centre': headingFor(() => squareCalled('d4')),
};
