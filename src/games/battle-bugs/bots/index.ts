import { type Chance, fraction, pick } from '../../../engine/chance.ts';
import type { Bot, Level, Move, View } from '../../../engine/contract/index.ts';
import { thornsIn } from '../rules/index.ts';
import { buyMove, LOCK, pointsLeft, speedOf, stepMove } from '../rules/moves.ts';
import { mirrorWay } from '../state/arena.ts';
import { type BattleBugs, NO_RIVAL } from '../state/index.ts';
import { type Mind, RIVALS } from '../state/rivals.ts';
import { nextCost, STATS } from '../state/upgrades.ts';
import type { Idea } from './ideas.ts';
import { mirrorBugs, type Problem, type Strategy, strategyFor } from './tactics.ts';

const IDEAS = { easy: 4, medium: 14, hard: 64 };

/** What an upgrade of each stat is worth in battle, by comparison. */
const UPGRADE_WORTH = [1, 1, 1, 0.6];

function hashOf(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash >>> 0;
}

function problemOf({ open, seat }: View<BattleBugs>, mind: Mind): Problem {
  const { arena, thorns } = open;
  return {
    field: { arena, thorns, bugs: seat === 0 ? open.bugs : mirrorBugs(open.bugs), ramDamage: 0, thornDamage: 0 },
    speeds: [speedOf(open, seat), speedOf(open, 1 - seat)],
    nextThorns: thornsIn(open.round + 1, open.options),
    mind,
  };
}

/** Plays the next step of a plan drawn from those that fit the draft so far, which is as good as drawing it once. */
function nextStep({ own, seat }: View<BattleBugs>, { ideas, shares }: Strategy, chance: Chance): Move {
  const turned = (way: number): number => (seat === 0 ? way : mirrorWay(way));
  const fits = (idea: Idea): boolean =>
    own.plans.every((plan, bug) => plan.every((way, step) => idea[bug][step] === turned(way)));
  let chosen: Idea | undefined;
  let total = 0;
  for (const [index, idea] of ideas.entries()) {
    if (shares[index] === 0 || !fits(idea)) continue;
    total += shares[index];
    if (fraction(chance) * total < shares[index]) chosen = idea;
  }
  const bug = chosen?.findIndex((plan, index) => plan.length > own.plans[index].length) ?? -1;
  return chosen && bug >= 0 ? stepMove(bug, turned(chosen[bug][own.plans[bug].length])) : LOCK;
}

function shop({ open, own, seat }: View<BattleBugs>, careless: boolean, chance: Chance): Move {
  const points = pointsLeft(open, seat, own.build);
  const affordable = [...STATS.keys()].filter((stat) => nextCost(own.build, stat) <= points);
  if (affordable.length === 0) return LOCK;
  if (careless) return buyMove(pick(affordable, chance));
  const bargains = affordable.map((stat) => UPGRADE_WORTH[stat] / nextCost(own.build, stat));
  const best = Math.max(...bargains);
  return buyMove(
    pick(
      affordable.filter((_, index) => bargains[index] === best),
      chance,
    ),
  );
}

export function bot(level: Exclude<Level, 'random'>): Bot<BattleBugs> {
  // A plan is several moves, and its strategy follows from the position alone, so the last two are kept: one a seat.
  const known: { key: string; strategy: Strategy }[] = [];
  return {
    choose(view, _memory, chance) {
      const { open, seat } = view;
      if (open.phase === 'shop') return shop(view, level === 'easy', chance);
      const { ideas, style } =
        seat === 1 && open.rival !== NO_RIVAL ? RIVALS[open.rival] : { ideas: IDEAS[level], style: {} };
      const problem = problemOf(view, { ideas, style });
      const key = JSON.stringify([problem, open.roundsPlayed]);
      if (known[seat]?.key !== key) known[seat] = { key, strategy: strategyFor(problem, hashOf(key)) };
      return nextStep(view, known[seat].strategy, chance);
    },
  };
}
