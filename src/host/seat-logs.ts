import type { GameEvent } from '../engine/contract/index.ts';
import type { Match } from '../engine/match.ts';
import { includes, type Seat } from '../engine/seats.ts';
import { pageOf } from './paging.ts';
import type { Page } from './protocol.ts';

interface Kept {
  events: readonly GameEvent[];
  /** How many told events it has taken in. */
  heard: number;
  end?: Page<GameEvent>;
}

/** Each seat's `Match.log`, which is worked out only as far as it is new, and shared among those who ask. */
export class SeatLogs {
  private readonly kept = new Map<Seat, Kept>();

  constructor(private readonly match: Match) {}

  /** The list never changes. */
  of(seat: Seat): readonly GameEvent[] {
    const { told, over } = this.match;
    const { events, heard } = this.kept.get(seat) ?? { events: [], heard: 0 };
    if (heard === told.length) return events;
    const longer = events.slice();
    for (let index = heard; index < told.length; index++) {
      const { audience, event, undone } = told[index];
      if (!undone && includes(audience, seat) && (over || !event.fleeting)) longer.push(event);
    }
    this.kept.set(seat, { events: longer, heard: told.length });
    return longer;
  }

  endOf(seat: Seat): Page<GameEvent> {
    const events = this.of(seat);
    const kept = this.kept.get(seat) ?? { events, heard: 0 };
    kept.end ??= pageOf(events);
    return kept.end;
  }

  /** A take-back, or the end of the game, changes what the logs already hold. */
  forget(): void {
    this.kept.clear();
  }
}
