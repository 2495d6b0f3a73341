import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Game, GameEvent } from '../../../engine/contract/index.ts';
import { type Seat, SPECTATOR } from '../../../engine/seats.ts';
import { type Frame, type SeatFrame, seatDue } from './frame.ts';
import { kindOf } from './table-kind.ts';

export interface SeatOnScreen {
  /** Nothing while the curtain is down, or before the game begins. */
  sight?: SeatFrame;
  /** The seat that the curtain waits for. */
  awaited?: Seat;
  pass(): void;
}

/** The game as everybody at this device may see it: no seat's own part, and only the events that all its seats saw. */
export function commonSight({ sights }: Frame): SeatFrame {
  const [first, ...others] = sights.values();
  const common = (eventsOf: (sight: SeatFrame) => readonly GameEvent[]): GameEvent[] => {
    const seenByOthers = others.map((sight) => new Set(eventsOf(sight).map((event) => JSON.stringify(event))));
    return eventsOf(first).filter((event) => seenByOthers.every((seen) => seen.has(JSON.stringify(event))));
  };
  const log = common((sight) => sight.log);
  const view = { seat: SPECTATOR, open: first.view.open, own: null };
  return { ...first, view, moves: [], forms: [], log, seen: () => log, events: common((sight) => sight.events) };
}

/** Calls back when the page is put away or comes back, after which anybody may be holding the device. */
function usePutAway(action: () => void): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('pagehide', action, { signal });
    addEventListener('pageshow', action, { signal });
    document.addEventListener('visibilitychange', action, { signal });
    return () => listening.abort();
  }, []);
}

/** Which of this device's seats has the screen. It changes only once the last move has been followed. */
export function useSeatOnScreen(game: Game | undefined, frame: Frame, settled: boolean, paused: boolean): SeatOnScreen {
  const [, redraw] = useState(0);
  const held = useRef<{ round: number; seat?: Seat; isShared?: boolean }>({ round: frame.table.round });
  if (held.current.round !== frame.table.round) held.current = { round: frame.table.round };
  const holder = held.current;
  const needsCurtain = kindOf(game).needsCurtain && frame.sights.size > 1 && frame.table.status === 'playing';
  const curtained = useRef(false);
  curtained.current = needsCurtain;
  usePutAway(() => {
    if (!curtained.current) return;
    held.current.seat = undefined;
    redraw((count) => count + 1);
  });
  const isRace = [...frame.sights.values()][0]?.view.open.mode === 'race';
  // Everybody looks at the screen in a race, until its result has been shown, and anybody may in a pause.
  holder.isShared = needsCurtain && (isRace || paused || (holder.isShared && !settled));
  const shared = useMemo(() => (holder.isShared ? commonSight(frame) : undefined), [holder.isShared, frame]);
  if (shared) holder.seat = undefined;

  const keeps = holder.seat !== undefined && frame.sights.has(holder.seat) && (!settled || isRace);
  const due = keeps ? holder.seat : seatDue(frame, holder.seat);
  const pass = (): void => {
    holder.seat = due;
    redraw((count) => count + 1);
  };
  if (shared) return { sight: shared, pass };
  if (!game || due === undefined) return { pass };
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
  const last = useRef({ serial: 0, count: 0, events: [], unheard: [] } as News & { serial: number; seat?: Seat });
  const heard = useRef(new Map<Seat, number>()).current;
  if (sight && (sight.serial !== last.current.serial || sight.view.seat !== last.current.seat)) {
    const listener = seatsHearApart ? sight.view.seat : 0;
    const leadsOn = sight.follows === 0 || sight.follows === last.current.serial;
    const missed = sight.log.slice(sight.follows && (heard.get(listener) ?? 0)).slice(-MOST_UNHEARD);
    const events = leadsOn ? sight.events : [];
    heard.set(listener, sight.log.length);
    last.current = {
      serial: sight.serial,
      seat: sight.view.seat,
      count: last.current.count + 1,
      events,
      unheard: events.length > 0 ? events : missed,
    };
  }
  return last.current;
}
