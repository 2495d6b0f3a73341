import { useEffect } from 'preact/hooks';
import type { BoardProps } from '../board.ts';
import type { DraftState } from './drafts.ts';
import { useSyncedDraft } from './synced-draft.ts';

type Drafting = Pick<BoardProps, 'drafting'>;

/**
 * `useState` for a move that is being put together. The value, which is plain JSON, survives a reload, follows
 * the player to another device, and goes back to `initial` once the seat has moved. A board has one such draft.
 *
 * @example
 * const [chosen, setChosen] = useBoardDraft<string[]>(props, []);
 */
export function useBoardDraft<Value>({ drafting }: Drafting, initial: Value): DraftState<Value> {
  return useSyncedDraft(drafting?.draft, initial);
}

/**
 * Like `useBoardDraft`, but the value lasts until the game ends: for standing orders, or a player's own notes.
 * No other seat is sent it. A board has one such memo.
 *
 * @example
 * const [suspects, setSuspects] = useBoardMemo<string[]>(props, []);
 */
export function useBoardMemo<Value>({ drafting }: Drafting, initial: Value): DraftState<Value> {
  return useSyncedDraft(drafting?.memo, initial);
}

/**
 * Tells the table what to play if the turn clock, or the game's own timer, runs out. Include the move that ends the turn, or a bot finishes it.
 * With no moves, a bot plays the whole turn.
 *
 * @example
 * useTimeoutMoves(props, chosen.length > 0 ? [...chosen, 'done'] : []);
 */
export function useTimeoutMoves(board: Drafting & Pick<BoardProps, 'canAct'>, moves: readonly string[]): void {
  const { drafting, canAct } = board;
  useEffect(() => {
    if (canAct) drafting?.playOnTimeout(moves);
  }, [drafting?.playOnTimeout, canAct, moves.join('\n')]);
}
