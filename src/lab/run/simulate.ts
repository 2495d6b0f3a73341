import { botName } from '../../engine/bot-spec.ts';
import type { BotSpec, Game } from '../../engine/contract/index.ts';
import { average, rate, share } from '../statistics/intervals.ts';
import type { Sums } from '../statistics/sums.ts';
import { playRuns, type Run, type RunContext, stopwatch } from './batches.ts';
import type { Setup } from './setup.ts';
import { addTally, emptyTally, type Tally } from './tally.ts';

/** All are null for a measure that no game counted toward, and the interval is for one that only one did. */
export interface Spread {
  mean: number | null;
  min: number | null;
  max: number | null;
  low: number | null;
  high: number | null;
  games: number;
}

export interface Summary {
  games: number;
  moves: number;
  seats: { bot: BotSpec; wins: number; low: number; high: number; score?: Pick<Spread, 'mean' | 'low' | 'high'> }[];
  measures: Record<string, Spread>;
  /** Moves a game. */
  length: Spread;
  endings: { ending: string; share: number; low: number; high: number }[];
}

export interface Simulation extends Summary {
  seconds: number;
}

const finite = (value: number): number | null => (Number.isFinite(value) ? value : null);

function spreadOf(sums: Sums): Spread {
  const { value, low, high } = average(sums);
  const [mean, min, max] = [value, sums.min, sums.max].map(finite);
  return { mean, min, max, low: finite(low), high: finite(high), games: sums.count };
}

export function summarise(game: Game, setup: Setup, tally: Tally): Summary {
  return {
    games: tally.games,
    moves: tally.moves,
    seats: setup.bots.map((bot, index) => {
      const { value, low, high } = share(tally.wins[index]);
      const seat = { bot: botName(bot), wins: value, low, high };
      if (!game.score) return seat;
      const scored = spreadOf(tally.scores[index]);
      return { ...seat, score: { mean: scored.mean, low: scored.low, high: scored.high } };
    }),
    measures: Object.fromEntries(game.measures.map(({ name }, index) => [name, spreadOf(tally.measures[index])])),
    length: spreadOf(tally.length),
    endings: [...tally.endings]
      .sort(([a, seenA], [b, seenB]) => seenB.count - seenA.count || (a < b ? -1 : 1))
      .map(([ending, { count }]) => {
        const { value, low, high } = rate(count, tally.games);
        return { ending, share: value, low, high };
      }),
  };
}

export type TallyRun = Run<'tally'> & { tally: Tally };

/** A run of games whose tally grows as they are played. */
export function tallyRun(game: Game, setup: Setup, games: number): TallyRun {
  const tally = emptyTally(game, setup);
  return { kind: 'tally', setup, to: games, tally, take: (batch) => addTally(tally, batch) };
}

export async function simulate(
  context: RunContext,
  game: Game,
  setup: Setup,
  games: number,
  onProgress?: (done: number) => void,
): Promise<Simulation> {
  const run = tallyRun(game, setup, games);
  const watch = stopwatch();
  await playRuns(context, [run], onProgress);
  const seconds = watch();
  const { games: played, moves, ...rest } = summarise(game, setup, run.tally);
  return { games: played, moves, seconds, ...rest };
}
