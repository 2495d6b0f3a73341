import type { GameEvent } from '../../../engine/contract/index.ts';
import { includes, type Seat } from '../../../engine/seats.ts';
import { GrowingList } from '../../../host/growing-list.ts';
import type { Mirror } from '../../../host/mirror.ts';
import type { Draft, Sight, Standing, TableInfo, Update } from '../../../host/protocol.ts';
import { shownResult } from './shown-result.ts';

export interface Timer {
  kind: 'game' | 'turn';
  /** On the clock of `performance.now()`. */
  endsAt: number;
  total: number;
}

/** The game as one seat, or a spectator, had it at one moment. */
export interface SeatFrame extends Sight {
  /** Differs for each new view. */
  serial: number;
  /** The serial of the view that `events` lead from, or 0 where there was none. */
  follows: number;
  events: readonly GameEvent[];
  log: readonly GameEvent[];
  /** The log, with the fleeting events that this page has shown. */
  seen(): readonly GameEvent[];
  /** The start of the log is still on its way. */
  isPartial: boolean;
}

/** All that this device knew of a table at one moment. Nothing in it changes afterwards. */
export interface Frame {
  table: TableInfo;
  you: Standing;
  sights: ReadonlyMap<Seat, SeatFrame>;
  timers: ReadonlyMap<Seat, Timer>;
  /** The unfinished turns that the table keeps for this device's seats. */
  drafts: ReadonlyMap<Seat, Draft>;
  memos: ReadonlyMap<Seat, string>;
  /** The seats whose sights differ from those of the frame before. */
  changed: ReadonlySet<Seat>;
  /** This frame is the start of a race, or follows a gap. */
  urgent: boolean;
}

/** Gathers the updates that arrive together, such as one step as each of this device's seats saw it, into one frame. */
export class FrameBuilder {
  private sights = new Map<Seat, SeatFrame>();
  private readonly seen = new Map<Seat, GrowingList<GameEvent>>();
  private changed = new Set<Seat>();
  private urgent = false;
  private waiting = false;
  private serial = 0;

  constructor(
    private readonly mirror: Mirror,
    private readonly deliver: (frame: Frame) => void,
  ) {}

  apply(update: Update): void {
    const isStep = Array.isArray(update);
    if (isStep ? this.changed.has(update[0]) : update.type === 'earlier') this.flush();
    const round = this.mirror.table?.round;
    const perspectives = this.mirror.apply(update);
    if (this.mirror.table?.round !== round || (!isStep && update.type === 'sights')) {
      this.sights.clear();
      this.urgent = true;
    }
    for (const perspective of perspectives) {
      const { sight, events, earlier } = perspective;
      const { seat, open } = sight.view;
      const before = isStep ? this.sights.get(seat) : undefined;
      const seen = (before && this.seen.get(seat)) ?? new GrowingList(perspective.log);
      if (before) seen.add(events);
      this.seen.set(seat, seen);
      this.urgent ||= open.mode === 'race' && before?.view.open.mode !== 'race';
      this.sights.set(seat, {
        ...sight,
        events,
        // Only a frame that is drawn pays for a copy.
        get log() {
          return perspective.log;
        },
        seen: seen.asItIs(),
        isPartial: Boolean(earlier),
        serial: ++this.serial,
        follows: before?.serial ?? 0,
      });
      this.changed.add(seat);
    }
    if (!this.waiting) queueMicrotask(() => this.flush());
    this.waiting = true;
  }

  private flush(): void {
    const { table, you, countdowns, drafts, memos } = this.mirror;
    if (!this.waiting) return;
    this.waiting = false;
    if (!table) return;
    const { changed, urgent } = this;
    this.changed = new Set();
    this.urgent = false;
    this.deliver({
      table: table.result ? { ...table, result: shownResult(table.result) } : table,
      you,
      sights: new Map(this.sights),
      timers: new Map(countdowns),
      drafts: new Map(drafts),
      memos: new Map(memos),
      changed,
      urgent,
    });
  }
}

/** This device's seats that the game waits for. */
export function seatsToAct({ table, you, sights }: Frame): Seat[] {
  if (table.status !== 'playing') return [];
  return you.seats.filter((seat) => {
    const open = sights.get(seat)?.view.open;
    return open && open.mode !== 'live' && includes(open.acting, seat) && !table.seats[seat]?.resigned;
  });
}

/** The seat that should have the screen: the one that has it while it acts, or else the next that acts. */
export function seatDue(frame: Frame, holder: Seat | undefined): Seat | undefined {
  const acting = seatsToAct(frame);
  const holds = holder !== undefined && frame.sights.has(holder);
  if (holds && (acting.length === 0 || acting.includes(holder))) return holder;
  return acting.find((seat) => holds && seat > holder) ?? acting[0] ?? [...frame.sights.keys()][0];
}

export const namesAt = (table: TableInfo): string[] => table.seats.map((seat) => seat.name);

/** One person plays, among bots or alone, and no story rides on it. */
export const isPractice = ({ table, you }: Frame): boolean =>
  !table.story && you.seats.length === 1 && table.seats.filter((seat) => seat.kind === 'human').length === 1;
