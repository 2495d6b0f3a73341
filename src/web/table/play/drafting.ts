import { useEffect, useMemo } from 'preact/hooks';
import type { Drafting } from '../../../kit/ui/board.ts';
import type { Frame, SeatFrame } from '../session/frame.ts';
import type { Session } from '../session/session.ts';

/** A drag changes a draft many times a second, and the table needs only the last. */
const SEND_EVERY_MS = 250;

/** Gives the board of one of this device's seats a place for its draft, and keeps the table's copy up to date. */
export function useDrafting(session: Session, { table, you, timers }: Frame, { view, at }: SeatFrame): Drafting | null {
  const { seat } = view;
  const { round } = table;
  const isMine = you.seats.includes(seat);
  const hasClock = session.now.table.clock > 0 || timers.has(seat);
  const sender = useMemo(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let latest: string[] | undefined;
    let hasBegun = false;
    const flush = (): void => {
      clearTimeout(timer);
      timer = undefined;
      // A draft that comes after its turn has ended is refused, which is no news to the player.
      if (latest) session.request({ type: 'draft', seat, at, round, moves: latest }).catch(() => {});
      latest = undefined;
    };
    const drafting: Drafting = {
      key: `move.${table.id}.${seat}`,
      position: `${round}.${at}`,
      playOnTimeout(moves) {
        hasBegun ||= moves.length > 0;
        // A page that has only been opened must not wipe what its owner drafted on another device.
        if (!hasClock || !hasBegun) return;
        latest = [...moves];
        timer ??= setTimeout(flush, SEND_EVERY_MS);
      },
    };
    return { drafting, flush };
  }, [session, seat, round, at, hasClock]);
  useEffect(() => {
    addEventListener('pagehide', sender.flush);
    return () => removeEventListener('pagehide', sender.flush);
  }, [sender]);
  return isMine ? sender.drafting : null;
}
