import { describeEvent } from '../engine/events.ts';
import { type Seat, SPECTATOR } from '../engine/seats.ts';
import type { Core } from './core.ts';
import { pageOf } from './paging.ts';
import type { Draft, Report } from './protocol.ts';

/** A spectator's report has the end of the log, and says how many events come before it. */
const SPECTATOR_CHARACTERS = 512_000;

/** All but the events' texts is settled before the first pause, so it is the table at one moment. */
export async function reportFor(core: Core, seat: Seat, draft: Draft | null, before?: number): Promise<Report> {
  const { play, env } = core;
  const names = core.projection.names();
  const report = withoutEvents(core, seat, draft);
  if (!play) return report;
  const { from, items } =
    seat === SPECTATOR
      ? pageOf(play.logs.of(seat), before, SPECTATOR_CHARACTERS)
      : { from: 0, items: play.takeNews(seat) };
  const pause = env.timeSlices();
  for (const event of items) {
    report.events.push({ ...event, text: describeEvent(play.match.game, event, names) });
    await pause();
  }
  return from > 0 ? { ...report, earlier: from } : report;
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
