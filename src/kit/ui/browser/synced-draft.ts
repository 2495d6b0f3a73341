import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { KeptText } from '../board.ts';
import { type DraftState, useDraft } from './drafts.ts';

const VERSION = 1;

/** Devices' clocks differ, so which copy is the newer is told by counting changes. */
interface Copy<Value> {
  version: number;
  revision: number;
  value: Value;
}

const revisionOf = (copy: Copy<unknown> | null): number => (copy?.version === VERSION && copy.revision) || 0;

function parse<Value>(text: string): Copy<Value> | null {
  try {
    return JSON.parse(text);
  } catch {
    // None yet, or a script's own note.
    return null;
  }
}

/** `useDraft` with a second copy at the table. The newer of the two counts. Without `kept`, it is `useState`. */
export function useSyncedDraft<Value>(kept: KeptText | undefined, initial: Value): DraftState<Value> {
  const [local, setLocal] = useDraft<Copy<Value> | null>(kept?.key ?? null, null, kept?.context);
  const remote = useMemo(() => parse<Value>(kept?.atTable ?? ''), [kept?.atTable]);
  const newest = useRef(local);
  newest.current = revisionOf(remote) > revisionOf(local) ? remote : local;
  const current = (): Value => {
    const value = revisionOf(newest.current) > 0 ? newest.current?.value : undefined;
    return value === undefined ? initial : value;
  };

  useLayoutEffect(() => {
    if (newest.current !== local) setLocal(newest.current);
    // This also replaces an older copy that is still waiting to be sent.
    if (revisionOf(newest.current) > 0) kept?.send(JSON.stringify(newest.current));
  }, [newest.current, revisionOf(remote) < revisionOf(local) && revisionOf(remote)]);

  function set(value: Value): void {
    if (JSON.stringify(value) === JSON.stringify(current())) return;
    newest.current = { version: VERSION, revision: revisionOf(newest.current) + 1, value };
    setLocal(newest.current);
  }
  return [current(), set];
}
