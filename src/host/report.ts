import { describeEvent } from '../engine/events.ts';
import { type Seat, SPECTATOR } from '../engine/seats.ts';
import type { Core } from './core.ts';
import { pageOf } from './paging.ts';
import { type Draft, Refusal, type Report } from './protocol.ts';

/** A spectator's report has the end of the log, and says how many events come before it. */
const SPECTATOR_CHARACTERS = 512_000;
const FEW_EVENTS = 1000;
const MOST_AT_ONCE = 8;

/** Makes a table's reports. A long one takes many time slices, so each seat may have only a few in the making. */
export class Reports {
  private readonly making = new Map<Seat, number>();

  constructor(private readonly core: Core) {}

  /** All but the events' texts is settled before the first pause, so it is the table at one moment. */
  async make(seat: Seat, draft: Draft | null, before?: number): Promise<Report> {
    const { core, making } = this;
    const { play } = core;
    const count = (change: number): void => void making.set(seat, (making.get(seat) ?? 0) + change);
    if (making.get(seat) === MOST_AT_ONCE) {
      throw new Refusal(429, 'This table is busy with other long reports. Please try again in a moment.');
    }
    const names = core.projection.names();
    const report = withoutEvents(core, seat, draft);
    if (!play) return report;
    const { from, items } =
      seat === SPECTATOR
        ? pageOf(play.logs.of(seat), before, SPECTATOR_CHARACTERS)
        : { from: 0, items: play.takeNews(seat) };
    const pause = core.env.timeSlices();
    const weight = items.length > FEW_EVENTS ? 1 : 0;
    count(weight);
    try {
      for (const event of items) {
        report.events.push({ ...event, text: describeEvent(play.match.game, event, names) });
        await pause();
      }
    } finally {
      count(-weight);
    }
    return from > 0 ? { ...report, earlier: from } : report;
  }
}

function withoutEvents({ projection, play, result }: Core, seat: Seat, draft: Draft | null): Report {
  const names = projection.names();
  const sight = play?.sight(seat);
  return {
    game: projection.round?.plan.game ?? '',
    round: projection.roundNumber,
    status: projection.status,
    paused: projection.paused,
    seat: seat === SPECTATOR ? null : seat,
    seats: projection.places.map(({ kind, member }, place) => ({
      kind,
      name: kind === 'human' && member === null ? null : names[place],
    })),
    view: sight?.view ?? null,
    events: [],
    moves: sight?.moves ?? [],
    ...(sight && sight.forms.length > 0 && { forms: sight.forms }),
    at: sight?.at ?? 0,
    ...(draft && { draft }),
    over: projection.status === 'over',
    ...(result && { payoffs: result.payoffs, outcome: { headline: result.headline, detail: result.detail } }),
  };
}
