// The bot that plays any game from its rules alone.
import type { Bot, Game, Level } from '../engine/contract/index.ts';
import { legalMoves } from '../engine/moves.ts';
import type { Options } from '../engine/options.ts';
import { drawPlace, shares } from './policy/policy.ts';
import { type Practice, preparationOf } from './preparation.ts';
import { type Effort, Search } from './search/search.ts';

export type Skill = Exclude<Level, 'random'>;

interface Style {
  effort: Effort;
  practice: Practice;
  /** In a solved game, the share of its moves that it makes at random. */
  slips: number;
  /** Where the policy has learned something, it plays that and does not search, with this share of slips. */
  habitSlips?: number;
}

export const STYLES: Record<Skill, Style> = {
  easy: { effort: { iterations: 12, work: 30_000 }, practice: 'short', slips: 0.5, habitSlips: 0.25 },
  medium: { effort: { iterations: 100, work: 60_000, positions: 150 }, practice: 'short', slips: 0.2 },
  hard: {
    effort: { iterations: 3000, work: 500_000, positions: 10_000, followsLuck: true },
    practice: 'long',
    slips: 0,
  },
};

/** With `patience`, a move waits only so many milliseconds for solving or learning, which the next move takes up again. */
export function generalBot(game: Game, skill: Skill, patience?: number, effort = STYLES[skill].effort): Bot {
  const { practice, slips, habitSlips } = STYLES[skill];
  const iterations = game.iterations?.[skill];
  const budget = iterations === undefined ? {} : { iterations: Math.max(1, Math.floor(iterations)), work: Infinity };
  let search: Search | undefined;
  return {
    choose(view, memory, chance) {
      const moves = legalMoves(game, view);
      if (moves.length === 1) return moves[0];
      const { seats, options } = view.open;
      const { table, policy, values } = preparationOf(game, seats, options as Options).upTo(practice, patience);
      const mix = table?.mixFor(view, memory, slips);
      if (mix?.length === moves.length) return moves[drawPlace(mix, mix.length, chance)];
      if (habitSlips !== undefined && policy?.lessons.isInformed) {
        policy.weigh(view, Int32Array.from(moves), moves.length);
        const habits = moves.map((_, at) => (1 - habitSlips) * shares[at] + habitSlips / moves.length);
        return moves[drawPlace(habits, moves.length, chance)];
      }
      search ??= new Search(game, { ...effort, ...budget });
      return search.choose(view, memory, chance, policy, values);
    },
  };
}
