import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../engine/seats.ts';
import { type Frame, seatsToAct } from '../session/frame.ts';
import type { Session } from '../session/session.ts';

export interface Mover {
  /** The seats that may move from the frame on show. */
  ready: Seat[];
  play(seat: Seat, move: string | string[]): Promise<boolean>;
}

/** Sends this device's moves. In a race, a move carries the time since the race was drawn here. */
export function useMover(session: Session, frame: Frame): Mover {
  const [, redraw] = useState(0);
  const sending = useRef(new Set<Seat>()).current;
  const { now } = session;
  const actingNow = seatsToAct(now);
  const isCurrent = (seat: Seat): boolean =>
    now.table.round === frame.table.round &&
    actingNow.includes(seat) &&
    now.sights.get(seat)?.at === frame.sights.get(seat)?.at;
  const ready = now.table.paused ? [] : seatsToAct(frame).filter((seat) => isCurrent(seat) && !sending.has(seat));

  const racing =
    !now.table.paused && session.box.value !== undefined && [...frame.sights.values()][0]?.view.open.mode === 'race';
  const raceDrawn = useRef(0);
  useLayoutEffect(() => {
    if (!racing) return;
    raceDrawn.current = performance.now();
    const painting = requestAnimationFrame(() => {
      raceDrawn.current = performance.now();
    });
    return () => cancelAnimationFrame(painting);
  }, [racing]);

  async function play(seat: Seat, move: string | string[]): Promise<boolean> {
    const at = frame.sights.get(seat)?.at;
    if (at === undefined || sending.has(seat)) return false;
    const reaction = racing ? { ms: Math.round(performance.now() - raceDrawn.current) } : {};
    sending.add(seat);
    redraw((count) => count + 1);
    // Whoever moves has seen enough of the last move.
    session.presenter.skip();
    const reply = await session.ask({
      type: 'move',
      seat,
      moves: [move].flat(),
      at,
      round: frame.table.round,
      ...reaction,
    });
    sending.delete(seat);
    redraw((count) => count + 1);
    return reply !== undefined;
  }
  return { ready, play };
}
