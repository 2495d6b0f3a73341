import type { Game } from '../../../engine/contract/index.ts';

/** What the table page does differently for a turn-based and a real-time game. */
export interface TableKind {
  /** The board plays by a `LiveLine`, and shows its own chat and news, so it gets the whole width. */
  boardRunsItself: boolean;
  /** There are moves: to show one after another, to hint at, to put a clock on and to graph. A seat can resign. */
  hasMoves: boolean;
  /** A shared screen shows one seat at a time, behind a curtain. */
  needsCurtain: boolean;
  /** The host may change the game before it has ended. */
  changesMidGame: boolean;
}

const REAL_TIME: TableKind = { boardRunsItself: true, hasMoves: false, needsCurtain: false, changesMidGame: true };

/** The one place where the page asks which kind a game is. A table whose game has not loaded counts as turn-based. */
export function kindOf(game: Game | undefined): TableKind {
  if (game?.live) return REAL_TIME;
  return { boardRunsItself: false, hasMoves: true, needsCurtain: game?.secrets ?? false, changesMidGame: false };
}

export const afterLeaving = ({ hasMoves }: TableKind, whom: 'you' | 'them'): string =>
  hasMoves
    ? `In a game that has begun, a bot plays on for ${whom}.`
    : `A round that has begun goes on without ${whom}.`;
