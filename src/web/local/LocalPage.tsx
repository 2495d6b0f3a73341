import type { JSX } from 'preact';
import type { Route } from '../router.ts';
import { TablePage, useSession } from '../table/TablePage.tsx';
import { connectLocal } from './local-table.ts';

// Fetched now, so that a finished game can be replayed with no server.
import('../replay/ReplayPage.tsx').catch(() => {});

/** A table that runs in this browser: alone, against bots, or on one shared screen. */
export default function LocalPage({ place }: { place: Route }): JSX.Element {
  return <TablePage session={useSession(place.path[1] ?? '', true, connectLocal)} />;
}
