import { describeEvent } from '../engine/events.ts';
import { type Seat, SPECTATOR } from '../engine/seats.ts';
import type { Core } from './core.ts';
import type { Draft, Report } from './protocol.ts';

export function reportFor({ projection, play, result }: Core, seat: Seat, draft: Draft | null): Report {
  const names = projection.names();
  const sight = play?.sight(seat);
  const events = play
    ?.takeNews(seat)
    .map((event) => ({ ...event, text: describeEvent(play.match.game, event, names) }));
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
    events: events ?? [],
    moves: sight?.moves ?? [],
    ...(sight && sight.forms.length > 0 && { forms: sight.forms }),
    at: sight?.at ?? 0,
    ...(draft && { draft }),
    over: projection.status === 'over',
    ...(result && { payoffs: result.payoffs, outcome: { headline: result.headline, detail: result.detail } }),
  };
}
