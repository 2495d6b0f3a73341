import { type Chance, fraction } from '../../../engine/chance.ts';
import type { Bot, Level, Move } from '../../../engine/contract/index.ts';
import { GIVE_UP, GLITCH, swap } from '../notation.ts';
import { stepTowards } from '../solver/distance.ts';
import { GoalSearch } from '../solver/search.ts';
import { canBeWon, isDoomed, nearestGoal } from '../solver/solve.ts';
import type { Hack, HackOpen } from '../state/index.ts';
import { CARDS, dealtTableau, stackOf } from '../state/tableau.ts';

/** After a false call a player knows that there is a way, and looks this many times as long. */
const SECOND_WIND = 3;

function carelessSwap({ stacks }: HackOpen, chance: Chance): Move {
  for (;;) {
    const a = chance.below(CARDS);
    const b = chance.below(CARDS);
    if (stackOf(stacks, a) !== stackOf(stacks, b)) return swap(a, b);
  }
}

/** With no plan, a player pushes cards about before calling a glitch, and again before giving up. */
function stumped(open: HackOpen, chance: Chance): Move {
  if (open.moves < (open.refuted ? 10 : 3)) return carelessSwap(open, chance);
  return open.refuted ? GIVE_UP : GLITCH;
}

/** Tries only so many hands before settling on a plan, and now and then loses the thread. */
function person(patience: number, slips: number): Bot<Hack> {
  return {
    choose({ open }, _memory, chance) {
      if (isDoomed(open, open.options.strictMoves)) return stumped(open, chance);
      // Planning from the deal, which never changes, keeps the bot to one plan.
      const goal = new GoalSearch(dealtTableau(open.cards)).bySplits(0, patience * (open.refuted ? SECOND_WIND : 1));
      if (!goal) return stumped(open, chance);
      return fraction(chance) < slips ? carelessSwap(open, chance) : stepTowards(open.stacks, goal);
    },
  };
}

const exact: Bot<Hack> = {
  choose({ open }) {
    const goal = nearestGoal(open, open.options.strictMoves);
    if (goal) return stepTowards(open.stacks, goal);
    // Under strict moves, a seat taken over from somebody else may hold a good deal that they have spoilt.
    return canBeWon(dealtTableau(open.cards), open.options.strictMoves) ? GIVE_UP : GLITCH;
  },
};

const BOTS = { easy: person(14, 0.12), medium: person(60, 0.04), hard: exact };

export const bot = (level: Exclude<Level, 'random'>): Bot<Hack> => BOTS[level];
