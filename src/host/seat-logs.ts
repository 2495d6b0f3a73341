import type { GameEvent } from '../engine/contract/index.ts';
import type { Match } from '../engine/match.ts';
import { includes, type Seat } from '../engine/seats.ts';
import { pageOf } from './paging.ts';
import type { Page } from './protocol.ts';

interface Kept {
  events: GameEvent[];
  /** How many told events it has taken in. */
  heard: number;
  /** These two hold until there is another event. */
  copy?: GameEvent[];
  end?: Page<GameEvent>;
}

/** Each seat's `Match.log`, which is worked out only as far as it is new, and shared among those who ask. */
export class SeatLogs {
  private readonly kept = new Map<Seat, Kept>();

  constructor(private readonly match: Match) {}

  /** The list grows, but what it holds never changes. */
  of(seat: Seat): readonly GameEvent[] {
    return this.upToDate(seat).events;
  }

  copyOf(seat: Seat): GameEvent[] {
    const kept = this.upToDate(seat);
    kept.copy ??= kept.events.slice();
    return kept.copy;
  }

  endOf(seat: Seat): Page<GameEvent> {
    const kept = this.upToDate(seat);
    kept.end ??= pageOf(kept.events);
    return kept.end;
  }

  private upToDate(seat: Seat): Kept {
    const { told, over } = this.match;
    const kept = this.kept.get(seat);
    if (kept?.heard === told.length) return kept;
    const events = kept?.events ?? [];
    for (let index = kept?.heard ?? 0; index < told.length; index++) {
      const { audience, event, undone } = told[index];
      if (!undone && includes(audience, seat) && (over || !event.fleeting)) events.push(event);
    }
    const longer = { events, heard: told.length };
    this.kept.set(seat, longer);
    return longer;
  }

  /** A take-back, or the end of the game, changes what the logs already hold. */
  forget(): void {
    this.kept.clear();
  }
}
