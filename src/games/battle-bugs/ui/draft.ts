import type { Move } from '../../../engine/contract/index.ts';
import { copyData } from '../../../engine/state.ts';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { useBoardDraft, useTimeoutMoves } from '../../../kit/ui/browser/board-draft.ts';
import { read, write } from '../notation.ts';
import { emptyDraft } from '../rules/index.ts';
import { addToDraft, LOCK, refusal } from '../rules/moves.ts';
import type { BattleBugs, Draft } from '../state/index.ts';

/** A seat's choices while they can still be changed. They are played with the lock. */
export interface Drafter {
  draft: Draft;
  /** The moves of the draft that the table has not had yet. */
  added: readonly Move[];
  /** What a hint would have the draft be. */
  advised?: Draft;
  allows(move: Move): boolean;
  set(moves: readonly Move[]): void;
  /** Takes back the last move that passes the test. */
  undo(test: (move: Move) => boolean): void;
  lock(): void;
}

export function useDrafter(board: BoardProps<BattleBugs>): Drafter {
  const { view, canAct, hint, play } = board;
  const { open, seat } = view;
  const own = view.own ?? emptyDraft(open, 0);
  const phase = JSON.stringify([seat, open.roundsPlayed, open.phase, own]);
  const [stored, store] = useBoardDraft<{ phase: string; moves: readonly Move[] }>(board, { phase, moves: [] });
  const added = stored.phase === phase ? stored.moves : [];
  const set = (moves: readonly Move[]): void => store({ phase, moves });

  function draftWith(moves: readonly Move[]): Draft {
    const draft = copyData(own);
    for (const move of moves) addToDraft(draft, move);
    return draft;
  }

  const draft = draftWith(added);
  const batch = [...added, LOCK].map((move) => write(move, view));
  useTimeoutMoves(board, added.length > 0 ? batch : []);
  return {
    draft,
    added,
    advised: hint.length > 0 ? draftWith(hint.flatMap((text) => read(text) || [])) : undefined,
    allows: (move) => canAct && refusal({ open, seat, own: draft }, move) === undefined,
    set,
    undo: (test) => set(added.filter((_, index) => index !== added.findLastIndex(test))),
    lock: () => void (canAct && play(batch)),
  };
}
