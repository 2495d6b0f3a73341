import type { Bot, Level } from '../../../engine/contract/index.ts';
import { perOptions } from '../../../engine/options.ts';
import { type Bugs, type BugsOpen, type BugsOptions, DRAW, GENTLE_PENALTY, STOP } from '../state.ts';

/**
 * With two seats and no `gentle`, whoever draws the last stinkbug loses, so the game can be solved. For each pile this
 * tells whether to draw: the choice that does best against a rival who tosses a coin. A perfect rival gains under a
 * tenth of a point on it.
 */
const solved = perOptions(({ bugs, ants, stinkbugs }: BugsOptions) => {
  const size = (bugs + 1) * (ants + 1) * (stinkbugs + 1);
  const place = (b: number, a: number, s: number): number => (s * (ants + 1) + a) * (bugs + 1) + b;
  // My chance of winning when I must draw from a pile, and when my rival must.
  const mine = new Float64Array(size);
  const theirs = new Float64Array(size);
  const myChoice = (pile: number): number => Math.max(mine[pile], theirs[pile]);
  const theirChoice = (pile: number): number => (mine[pile] + theirs[pile]) / 2;
  for (let s = 1; s <= stinkbugs; s++) {
    for (let a = 0; a <= ants; a++) {
      for (let b = 0; b <= bugs; b++) {
        const afterDraw = (choice: typeof myChoice, next: Float64Array, lastStinkbug: number): number =>
          ((b > 0 ? b * choice(place(b - 1, a, s)) : 0) +
            (a > 0 ? a * next[place(b, a - 1, s)] : 0) +
            s * (s > 1 ? choice(place(b, a, s - 1)) : lastStinkbug)) /
          (b + a + s);
        mine[place(b, a, s)] = afterDraw(myChoice, theirs, 0);
        theirs[place(b, a, s)] = afterDraw(theirChoice, mine, 1);
      }
    }
  }
  return (b: number, a: number, s: number): boolean => mine[place(b, a, s)] > theirs[place(b, a, s)];
});

/** How many bugs the last stinkbug is as bad as, where its holder cannot win. Found by simulation. */
const STINKBUG_COST = 20;

export function shouldDraw(open: BugsOpen): boolean {
  const { options, bugsLeft, antsLeft, stinkbugsLeft } = open;
  if (open.seats === 2 && !options.gentle && stinkbugsLeft > 0) {
    return solved(options)(bugsLeft, antsLeft, stinkbugsLeft);
  }
  const stinkbugRisk = stinkbugsLeft !== 1 ? 0 : options.gentle ? GENTLE_PENALTY : STINKBUG_COST;
  const antRisk = options.antsSteal ? antsLeft * open.turnBugs : 0;
  return bugsLeft > stinkbugRisk + antRisk;
}

/** Of ten choices, how many a bot thinks about. For the rest it tosses a coin. */
const CARE = { easy: 1, medium: 6, hard: 10 };

export function bot(level: Exclude<Level, 'random'>): Bot<Bugs> {
  return {
    choose({ open }, _memory, chance) {
      if (open.mustDraw) return DRAW;
      const draws = chance.below(10) < CARE[level] ? shouldDraw(open) : chance.below(2) === 0;
      return draws ? DRAW : STOP;
    },
  };
}
