// Nothing is concluded from a handful of games. What could not be found out is said, with the time that it would take.
import type { Game, Level } from '../../engine/contract/index.ts';
import { msPerGame, type Run } from '../run/batches.ts';

export const LEAST_GAMES = 30;

export interface Unknown {
  what: string;
  /** Those that were played. */
  games: number;
  /** One thread's time for enough games, roughly, or null if nothing like them was timed. */
  seconds: number | null;
}

export const isBuiltInBot = (game: Game, level: Level): boolean =>
  level === 'random' || game.bot?.(level) !== undefined;

export function unknownOf(what: string, run: Run, games: number, wanted = LEAST_GAMES): Unknown {
  return { what, games, seconds: run.to === 0 ? null : Math.ceil((wanted * msPerGame(run)) / 1000) || null };
}

export function unknownSentence({ what, games, seconds }: Unknown): string {
  const time = seconds !== null && seconds > 150 ? `${Math.ceil(seconds / 60)} minutes` : `${seconds} s`;
  const played =
    games === 0 ? 'no game was finished' : `only ${games} ${games === 1 ? 'game was' : 'games were'} played`;
  return `${what}: ${played}${seconds === null ? '' : `; enough would take ${games === 0 ? 'at least' : 'about'} ${time} on one thread`}.`;
}
