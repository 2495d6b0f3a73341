import { useEffect } from 'preact/hooks';
import { getSummaries, MOST_SUMMARIES } from '../../client/http.ts';
import { forgetTable, myTables, rememberTable } from '../my-tables.ts';
import { ROOT } from '../router.ts';

const EVERY_MS = 10_000;

async function refresh(): Promise<void> {
  const tables = myTables()
    .filter(({ local }) => !local)
    .slice(0, MOST_SUMMARIES);
  if (tables.length === 0) return;
  const summaries = await getSummaries(
    ROOT.href,
    tables.map(({ id }) => id),
  );
  for (const { id, members, names } of tables) {
    const summary = summaries[id];
    if (summary === null) forgetTable(id);
    if (!summary) continue;
    const { game, status, paused, seats } = summary;
    const myTurn = !paused && seats.some(({ acting, member }) => acting && member !== null && members.includes(member));
    rememberTable(id, { game, status, myTurn, names: status === 'playing' ? seats.map(({ name }) => name) : names });
  }
}

/** Keeps the list of this device's online tables up to date. With no server, it stays as it was last seen. */
export function useWatchedTables(): void {
  useEffect(() => {
    const look = (): void => void refresh().catch(() => {});
    const timer = setInterval(look, EVERY_MS);
    look();
    return () => clearInterval(timer);
  }, []);
}
