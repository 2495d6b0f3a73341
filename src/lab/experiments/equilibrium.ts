import { playsForPoints } from '../../bots/appraiser.ts';
import { type Solution, solveGame } from '../../bots/equilibrium/index.ts';
import {
  bestResponses,
  exploitability,
  type Profile,
  uniformProfile,
  valueOfProfile,
} from '../../bots/equilibrium/solve.ts';
import { STYLES } from '../../bots/general.ts';
import { botNames, isLevel } from '../../engine/bot-spec.ts';
import { SeededChance } from '../../engine/chance.ts';
import type { Bot, Game } from '../../engine/contract/index.ts';
import { legalMoves } from '../../engine/moves.ts';
import type { Options } from '../../engine/options.ts';

export interface Equilibrium {
  /** What the first seat gets when both play perfectly, in `unit`. */
  value: number;
  /** The true value is no further off than this. */
  error: number;
  unit: 'points' | 'wins';
  informationSets: number;
  /** For each level and each of the game's own bots: what a best response gains, as a mean of the two seats. */
  exploitability: Record<string, number>;
  /** For each bot whose mix had to be found by asking it, how often it was asked in each information set. */
  samples: Record<string, number>;
}

const MOST_SAMPLES = 400;
const MOST_QUESTIONS = 200_000;

function sampledProfile(game: Game, { form }: Solution, bot: Bot, samples: number): Profile {
  const profile = new Float64Array(form.sequences);
  const chance = new SeededChance(1);
  for (const { view, memory, first } of form.sets) {
    const moves = legalMoves(game, view);
    for (let sample = 0; sample < samples; sample++) {
      profile[first + moves.indexOf(bot.choose(view, memory, chance))] += 1 / samples;
    }
  }
  return profile;
}

/** What the general bot really plays, which it looks up by its view and memory. */
function tableProfile({ form, table }: Solution, slips: number): Profile {
  const profile = uniformProfile(form);
  for (const { view, memory, first } of form.sets) profile.set(table.mixFor(view, memory, slips) ?? [], first);
  return profile;
}

/** Solves a game with these checked options, and measures every bot against the answer. Throws `InputError` if it cannot. */
export function findEquilibrium(game: Game, seats: number, options: Options): Equilibrium {
  const solving = solveGame(game, seats, options);
  let step = solving.next();
  while (!step.done) step = solving.next();
  const solution = step.value;
  const { form } = solution;
  const samples: Record<string, number> = {};
  function profileOf(name: string): Profile {
    if (name === 'random') return uniformProfile(form);
    const skill = isLevel(name) ? (name as keyof typeof STYLES) : undefined;
    const own = skill ? game.bot?.(skill) : game.bots?.[name];
    if (!own) return tableProfile(solution, STYLES[skill ?? 'hard'].slips);
    samples[name] = Math.max(1, Math.min(MOST_SAMPLES, Math.floor(MOST_QUESTIONS / form.sets.length)));
    return sampledProfile(game, solution, own, samples[name]);
  }
  const [most, least] = bestResponses(form, solution.profile);
  const value = valueOfProfile(form, solution.profile);
  return {
    value,
    error: Math.max(0, most - value, value - least),
    unit: playsForPoints(game) ? 'points' : 'wins',
    informationSets: form.sets.length,
    exploitability: Object.fromEntries(botNames(game).map((name) => [name, exploitability(form, profileOf(name))])),
    samples,
  };
}
