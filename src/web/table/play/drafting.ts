import { useEffect, useMemo } from 'preact/hooks';
import type { Seat } from '../../../engine/seats.ts';
import { MOST_NOTE_CHARACTERS } from '../../../host/drafts.ts';
import type { Draft } from '../../../host/protocol.ts';
import type { Drafting } from '../../../kit/ui/board.ts';
import type { Frame, SeatFrame } from '../session/frame.ts';
import type { Session } from '../session/session.ts';

/** A drag changes a draft many times a second, and the table needs only the last. */
const SEND_EVERY_MS = 250;

function draftAtTable({ now }: Session, seat: Seat, at: number): Draft | undefined {
  const draft = now.drafts.get(seat);
  return draft?.at === at ? draft : undefined;
}

/** Sends the table what has changed of a seat's draft and memo, during one chance to act. */
function senderFor(session: Session, seat: Seat, round: number, at: number) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let waiting: { moves?: string[]; note?: string; memo?: string } = {};
  let hasBegun = false;
  let lastSent: string | undefined;

  function flush(): void {
    clearTimeout(timer);
    timer = undefined;
    const kept = { moves: [], note: '', ...draftAtTable(session, seat, at) };
    const { moves = kept.moves, note = kept.note, memo } = waiting;
    waiting = { moves: waiting.moves };
    // What does not get there is still in this browser, so a refusal is no news to the player.
    if (memo !== undefined && memo !== session.now.memos.get(seat)) {
      session.request({ type: 'memo', seat, round, text: memo }).catch(() => {});
    }
    // The table's copy is known only as it was before whatever is still on its way.
    const draft = JSON.stringify([moves, note]);
    if (draft === JSON.stringify([kept.moves, kept.note]) && draft === (lastSent ?? draft)) return;
    lastSent = draft;
    session.request({ type: 'draft', seat, at, round, moves, note }).catch(() => {});
  }

  function send(change: typeof waiting): void {
    Object.assign(waiting, change);
    timer ??= setTimeout(flush, SEND_EVERY_MS);
  }

  // In place of a text that is too long the table gets none, so that no other device takes up an older one.
  const fitted = (text: string): string => (text.length > MOST_NOTE_CHARACTERS ? '' : text);
  return {
    flush,
    sendNote: (text: string) => send({ note: fitted(text) }),
    sendMemo: (text: string) => send({ memo: fitted(text) }),
    playOnTimeout(moves: readonly string[]) {
      hasBegun ||= moves.length > 0;
      // A page that has only been opened must not wipe what its owner drafted on another device.
      if (hasBegun) send({ moves: [...moves] });
    },
  };
}

/** Gives the board of one of this device's seats a place for its draft and its memo, and keeps the table's copies up to date. */
export function useDrafting(session: Session, { table, you }: Frame, { view, at }: SeatFrame): Drafting | null {
  const { seat } = view;
  const { id, round } = table;
  const sender = useMemo(() => senderFor(session, seat, round, at), [session, seat, round, at]);
  useEffect(() => {
    addEventListener('pagehide', sender.flush);
    return () => removeEventListener('pagehide', sender.flush);
  }, [sender]);
  const isThisGame = session.now.table.round === round;
  const note = (isThisGame && draftAtTable(session, seat, at)?.note) || '';
  const memo = (isThisGame && session.now.memos.get(seat)) || '';
  const drafting = useMemo(
    (): Drafting => ({
      draft: { key: `move.${id}.${seat}`, context: `${round}.${at}`, atTable: note, send: sender.sendNote },
      memo: { key: `memo.${id}.${seat}`, context: `${round}`, atTable: memo, send: sender.sendMemo },
      playOnTimeout: sender.playOnTimeout,
    }),
    [sender, note, memo],
  );
  return you.seats.includes(seat) ? drafting : null;
}
