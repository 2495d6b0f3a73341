import { useMemo, useState } from 'preact/hooks';
import { BETWEEN_PAGES_MS } from '../../../client/earlier-logs.ts';
import type { Page, PagedItems } from '../../../host/protocol.ts';
import type { Session } from './session.ts';

export interface Earlier<Item> {
  /** Those that have been fetched, up to the first that the table sent by itself. */
  items: readonly Item[];
  hasMore: boolean;
  isFetching: boolean;
  /** Gives `items` with one more page, or with all the rest. It gives nothing after a failure, which the player is told of. */
  fetch(amount: 'page' | 'all'): Promise<readonly Item[] | undefined>;
}

/** The start of a long list, of which the table has left out the first `skipped` items. */
export function useEarlier<List extends 'story' | 'past'>(
  session: Session,
  list: List,
  skipped = 0,
): Earlier<PagedItems[List]> {
  type Item = PagedItems[List];
  const [isFetching, setFetching] = useState(false);
  // A new connection may leave out more, and then the fetched items no longer lead up to its first.
  const known = useMemo((): Page<Item> => ({ from: skipped, items: [] }), [skipped]);
  const fetch: Earlier<Item>['fetch'] = async (amount) => {
    setFetching(true);
    try {
      while (known.from > 0) {
        const before = known.from;
        const page = (await session.ask({ type: 'page', list, before }))?.page as Page<Item> | undefined;
        if (!page) return undefined;
        if (known.from === before) Object.assign(known, { from: page.from, items: page.items.concat(known.items) });
        if (amount === 'page') break;
        await new Promise((resolve) => setTimeout(resolve, BETWEEN_PAGES_MS));
      }
      return known.items;
    } finally {
      setFetching(false);
    }
  };
  return { items: known.items, hasMore: known.from > 0, isFetching, fetch };
}
