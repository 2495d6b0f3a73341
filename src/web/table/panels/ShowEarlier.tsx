import type { JSX } from 'preact';
import type { Earlier } from '../session/use-earlier.ts';

export function ShowEarlier({ earlier, what }: { earlier: Earlier<unknown>; what: string }): JSX.Element | null {
  if (!earlier.hasMore) return null;
  return (
    <p class="row">
      <button type="button" class="button small" disabled={earlier.isFetching} onClick={() => earlier.fetch('page')}>
        {earlier.isFetching ? 'Fetching…' : `Show earlier ${what}`}
      </button>
    </p>
  );
}
