import type { Summary } from '../../client/http.ts';
import type { Table } from '../../host/table.ts';

export function summarise({ ledger, acting }: Table): Summary {
  return {
    game: ledger.round?.plan.game ?? '',
    round: ledger.roundNumber,
    status: ledger.status,
    paused: ledger.paused,
    story: ledger.isStory,
    headline: ledger.round?.result?.headline ?? null,
    seats: ledger.players().map(({ name, picture = 0 }, seat) => ({
      member: ledger.places[seat].member,
      name,
      picture,
      acting: acting.includes(seat),
    })),
  };
}

/** A game master who has only prepared scenes has started too: that is work to lose. */
export const hasStarted = ({ ledger }: Table): boolean =>
  ledger.status !== 'waiting' || ledger.past.length > 0 || (ledger.isStory && ledger.entries > 1);
