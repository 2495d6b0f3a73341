import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { connectTable } from '../../client/table-client.ts';
import { myTable, rememberTable } from '../my-tables.ts';
import { ROOT, type Route, setFragment } from '../router.ts';
import { StoryTable } from '../story/StoryTable.tsx';
import type { Connect, Session } from './session/session.ts';
import { TablePage, useSession } from './TablePage.tsx';

const MOST_TOKENS = 16;

const connectServer: Connect = (id, tokens, handlers) => connectTable(ROOT.href, id, tokens, handlers, { paged: true });

/** A link that moves a seat carries its tokens in the fragment, which no server sees. They leave the address at once. */
function adoptTokens(id: string, fragment: URLSearchParams): void {
  const given = fragment
    .get('keys')
    ?.split(',')
    .filter((token) => /^[\w-]{8,128}$/.test(token));
  if (!given) return;
  const known = myTable(id)?.tokens ?? [];
  // A link can add to what this device holds, but never push any of it out.
  const room = Math.max(1, MOST_TOKENS - known.length);
  rememberTable(id, { tokens: [...new Set([...known, ...given.slice(0, room)])] });
  setFragment('');
}

/** The session at the online table that the address names. */
function useOnlineSession({ path, fragment }: Route): Session {
  const id = path[1] ?? '';
  useMemo(() => adoptTokens(id, fragment), [id, fragment]);
  return useSession(id, false, connectServer);
}

export default function OnlinePage({ place }: { place: Route }): JSX.Element {
  const session = useOnlineSession(place);
  const story = session.latest.value?.table.story;
  return story ? <StoryTable session={session} story={story} /> : <TablePage session={session} />;
}
