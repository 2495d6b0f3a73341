import { type Chance, SeededChance } from '../engine/chance.ts';
import type { BotSpec, Game, State, View } from '../engine/contract/index.ts';
import { showsSomething } from '../engine/events.ts';
import { mayAct } from '../engine/moves.ts';
import { RecordingChance } from '../engine/recorded-chance.ts';
import { viewOf } from '../engine/state.ts';
import { makeBot } from './levels.ts';

/** Slow work for another thread. A bot's job holds its seat's view and memory, and nothing else of the game. */
export type BotJob = { game: string; version: number | string } & (
  | { kind: 'move'; level: BotSpec; view: View; memory: unknown; seed: number }
  | { kind: 'judge'; state: State }
);

/** A bot's move or batch as texts, or a verdict. */
export type Answer = string[] | number;

/** Runs `runBotJob` somewhere that does not hold up the table. */
export type Thinker = (job: BotJob, table: string) => Promise<Answer>;

const LONGEST_DRAFT = 1000;
/** How long a move at a table waits while its bot solves or learns the game. That work goes on at the next move. */
const PATIENCE_MS = 700;

/** A bot's next move or, in a game of drafts, all of its moves up to the first that draws chance. */
export function chooseMoves(game: Game, level: BotSpec, view: View, memory: unknown, chance: Chance): string[] {
  const bot = makeBot(game, level, { patience: PATIENCE_MS });
  if (!game.drafts) return [game.write(bot.choose(view, memory, chance), view)];
  const state = game.imagine(view, memory, chance);
  const draws = new RecordingChance(chance);
  const texts: string[] = [];
  let showed = false;
  do {
    const drafted = viewOf(state, view.seat);
    const move = bot.choose(drafted, memory, chance);
    texts.push(game.write(move, drafted));
    game.play(state, view.seat, move, draws, (_audience, event) => {
      showed ||= showsSomething(event);
    });
  } while (!showed && draws.results.length === 0 && mayAct(viewOf(state, view.seat)) && texts.length < LONGEST_DRAFT);
  return texts;
}

export function runBotJob(game: Game, job: BotJob): Answer {
  if (job.kind === 'move') return chooseMoves(game, job.level, job.view, job.memory, new SeededChance(job.seed));
  if (!game.judge) throw new Error(`${game.info.name} asks for a verdict, but has no judge.`);
  return game.judge(job.state);
}
