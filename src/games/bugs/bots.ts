import type { Bot, Level } from '../../engine/contract.ts';
import { perOptions } from '../../engine/options.ts';
import { type Bugs, type BugsOpen, type BugsOptions, DRAW, GENTLE_PENALTY, STOP } from './rules.ts';

/**
 * With two seats and no `gentle`, whoever draws the last stinkbug loses. For each pile this gives the exact chance that
 * a player who must draw from it wins, when both play perfectly.
 */
export const exactChances = perOptions(({ bugs, ants, stinkbugs }: BugsOptions) => {
  const table = new Float64Array((bugs + 1) * (ants + 1) * (stinkbugs + 1));
  const place = (b: number, a: number, s: number): number => (s * (ants + 1) + a) * (bugs + 1) + b;
  const drawing = (b: number, a: number, s: number): number => table[place(b, a, s)];
  const choosing = (b: number, a: number, s: number): number => Math.max(drawing(b, a, s), 1 - drawing(b, a, s));
  for (let s = 1; s <= stinkbugs; s++) {
    for (let a = 0; a <= ants; a++) {
      for (let b = 0; b <= bugs; b++) {
        const afterBug = b > 0 ? b * choosing(b - 1, a, s) : 0;
        const afterAnt = a > 0 ? a * (1 - drawing(b, a - 1, s)) : 0;
        const afterStinkbug = s > 1 ? s * choosing(b, a, s - 1) : 0;
        table[place(b, a, s)] = (afterBug + afterAnt + afterStinkbug) / (b + a + s);
      }
    }
  }
  return drawing;
});

/** How many bugs the last stinkbug is as bad as, where its holder cannot win. Found by simulation. */
const STINKBUG_COST = 8;

export function shouldDraw(open: BugsOpen): boolean {
  const { options, bugsLeft, antsLeft, stinkbugsLeft } = open;
  if (open.seats === 2 && !options.gentle && stinkbugsLeft > 0) {
    return exactChances(options)(bugsLeft, antsLeft, stinkbugsLeft) > 0.5 + 1e-12;
  }
  const stinkbugRisk = stinkbugsLeft !== 1 ? 0 : options.gentle ? GENTLE_PENALTY : STINKBUG_COST;
  const antRisk = options.antsSteal ? antsLeft * open.turnBugs : 0;
  return bugsLeft > stinkbugRisk + antRisk;
}

/** Of ten choices, how many a bot thinks about. For the rest it tosses a coin. */
const CARE = { easy: 2, medium: 6, hard: 10 };

export function bot(level: Exclude<Level, 'random'>): Bot<Bugs> {
  return {
    choose({ open }, _memory, chance) {
      if (open.mustDraw) return DRAW;
      const draws = chance.below(10) < CARE[level] ? shouldDraw(open) : chance.below(2) === 0;
      return draws ? DRAW : STOP;
    },
  };
}
