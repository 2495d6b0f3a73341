import type { Summary } from '../../client/http.ts';
import type { Table } from '../../host/table.ts';

export function summarise({ projection, acting }: Table): Summary {
  return {
    game: projection.round?.plan.game ?? '',
    round: projection.roundNumber,
    status: projection.status,
    paused: projection.paused,
    story: projection.isStory,
    headline: projection.round?.result?.headline ?? null,
    seats: projection.players().map(({ name, picture = 0 }, seat) => ({
      member: projection.places[seat].member,
      name,
      picture,
      acting: acting.includes(seat),
    })),
  };
}

/** A game master who has only prepared scenes has started too: that is work to lose. */
export const hasStarted = ({ projection }: Table): boolean =>
  projection.status !== 'waiting' || projection.past.length > 0 || (projection.isStory && projection.entries > 1);
