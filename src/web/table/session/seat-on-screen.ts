import { useRef, useState } from 'preact/hooks';
import type { Game, GameEvent } from '../../../engine/contract/index.ts';
import type { Seat } from '../../../engine/seats.ts';
import { type Frame, type SeatFrame, seatDue } from './frame.ts';
import { kindOf } from './table-kind.ts';

export interface SeatOnScreen {
  /** Nothing while the curtain is down, or before the game begins. */
  sight?: SeatFrame;
  /** The seat that the curtain waits for. */
  awaited?: Seat;
  pass(): void;
}

/** Which of this device's seats has the screen. It changes only once the last move has been followed. */
export function useSeatOnScreen(game: Game | undefined, frame: Frame, settled: boolean): SeatOnScreen {
  const [, redraw] = useState(0);
  const held = useRef<{ round: number; seat?: Seat }>({ round: frame.table.round });
  if (held.current.round !== frame.table.round) held.current = { round: frame.table.round };
  const holder = held.current;
  const current = holder.seat === undefined ? undefined : frame.sights.get(holder.seat);
  // A race is for everybody at once, so nobody passes the device in one.
  const keeps = current && (!settled || current.view.open.mode === 'race');
  const due = keeps ? holder.seat : seatDue(frame, holder.seat);
  const pass = (): void => {
    holder.seat = due;
    redraw((count) => count + 1);
  };
  if (!game || due === undefined) return { pass };
  const needsCurtain = kindOf(game).needsCurtain && frame.sights.size > 1 && frame.table.status === 'playing';
  if (needsCurtain && due !== holder.seat) {
    // Forgotten, so that the last hand does not come back if its seat is due again with the device passed on.
    holder.seat = undefined;
    return { awaited: due, pass };
  }
  holder.seat = due;
  return { sight: frame.sights.get(due), pass };
}

export interface News {
  /** Goes up with each view that is drawn. */
  count: number;
  /** What led here from the view that was drawn before, or nothing after a jump. */
  events: readonly GameEvent[];
  /** What a listener has not heard yet, jumps included. */
  unheard: readonly GameEvent[];
}

const MOST_UNHEARD = 12;

export function useNews(sight: SeatFrame | undefined, seatsHearApart: boolean): News {
  const last = useRef({ serial: 0, count: 0, events: [], unheard: [] } as News & { serial: number });
  const heard = useRef(new Map<Seat, number>()).current;
  if (sight && sight.serial !== last.current.serial) {
    const listener = seatsHearApart ? sight.view.seat : 0;
    const leadsOn = sight.follows === 0 || sight.follows === last.current.serial;
    const missed = sight.log.slice(sight.follows && (heard.get(listener) ?? 0)).slice(-MOST_UNHEARD);
    const events = leadsOn ? sight.events : [];
    heard.set(listener, sight.log.length);
    last.current = {
      serial: sight.serial,
      count: last.current.count + 1,
      events,
      unheard: events.length > 0 ? events : missed,
    };
  }
  return last.current;
}
