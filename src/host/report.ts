import type { GameEvent } from '../engine/contract/index.ts';
import { describeEvent } from '../engine/events.ts';
import { type Seat, SPECTATOR } from '../engine/seats.ts';
import type { Core } from './core.ts';
import type { Pause } from './environment.ts';
import { pageOf } from './paging.ts';
import { type Draft, type Page, Refusal, type Report } from './protocol.ts';

/** A spectator's report has the end of the log, and says how many events come before it. */
const SPECTATOR_PAGES = { count: 32, characters: 16_000 };
const FEW_EVENTS = 1000;
const MOST_AT_ONCE = 8;

async function endOfLog(log: readonly GameEvent[], before: number, pause: Pause): Promise<Page<GameEvent>> {
  let from = before;
  for (let pages = 0; pages < SPECTATOR_PAGES.count && from > 0; pages++) {
    ({ from } = pageOf(log, from, SPECTATOR_PAGES.characters));
    await pause();
  }
  return { from, items: log.slice(from, before) };
}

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
    const pause = core.env.timeSlices();
    const log = seat === SPECTATOR ? play.logs.of(seat) : play.takeNews(seat);
    const weight = log.length > FEW_EVENTS ? 1 : 0;
    count(weight);
    try {
      const { from, items } =
        seat === SPECTATOR ? await endOfLog(log, before ?? log.length, pause) : { from: 0, items: log };
      for (const event of items) {
        report.events.push({ ...event, text: describeEvent(play.match.game, event, names) });
        await pause();
      }
      return from > 0 ? { ...report, earlier: from } : report;
    } finally {
      count(-weight);
    }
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
