import { expose } from 'comlink';
import type { Level } from '../../engine/contract/index.ts';
import { helpOf } from '../../engine/scene-help.ts';
import { checkedOptions } from '../../engine/setup.ts';
import { addTally, emptyTally, tallyGames } from '../../lab/run/tally.ts';
import { loadGame } from '../load-game.ts';

export interface OddsQuestion {
  game: string;
  options: Record<string, unknown>;
  /** A bot that plays as itself, or null for a seat whose player's strength is varied. */
  seats: (Level | null)[];
}

export interface OddsColumn {
  strong: boolean;
  help: boolean;
  games: number;
  /** How many games had each ending. */
  counts: Record<string, number>;
}

export type OddsAnswer = { columns: OddsColumn[]; done: boolean } | { error: string };

const ENOUGH_GAMES = 2000;
const LONGEST_MS = 20_000;
const SLICE_MS = 60;

async function simulate(question: OddsQuestion, onOdds: (odds: OddsAnswer) => unknown): Promise<void> {
  const game = await loadGame(question.game);
  const sceneHelp = helpOf(game);
  const runs = [false, true].flatMap((strong) =>
    (sceneHelp ? [false, true] : [false]).map((help) => {
      const given = sceneHelp ? { ...question.options, [sceneHelp.option]: help } : question.options;
      const bots = question.seats.map((level) => level ?? (strong ? 'hard' : 'easy'));
      const options = checkedOptions(game, bots.length, given);
      const setup = { game: { id: question.game }, bots, options, seed: 1, rotate: false };
      return { strong, help, setup, tally: emptyTally(game, setup) };
    }),
  );
  const deadline = performance.now() + LONGEST_MS;
  for (let done = false; !done; ) {
    for (const { setup, tally } of runs) {
      const sliceEnd = performance.now() + SLICE_MS;
      while (tally.games < ENOUGH_GAMES && performance.now() < sliceEnd) {
        addTally(tally, tallyGames(game, setup, tally.games, tally.games + 1));
      }
    }
    done = performance.now() > deadline || runs.every(({ tally }) => tally.games >= ENOUGH_GAMES);
    const columns = runs.map(({ strong, help, tally }) => {
      const counts = Object.fromEntries([...tally.endings].map(([ending, { count }]) => [ending, count]));
      return { strong, help, games: tally.games, counts };
    });
    await onOdds({ columns, done });
  }
}

export type Simulate = typeof simulate;

expose(simulate);
