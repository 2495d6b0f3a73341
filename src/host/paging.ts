// Lists that grow with a table's life are sent from their end, a page at a time.
import { sizeOf } from './json-size.ts';
import type { Patch } from './patch.ts';
import type { Page } from './protocol.ts';

/** Nearly every game's whole log is shorter, so it comes at once. */
const PAGE_CHARACTERS = 256_000;

/** The items just before the one numbered `before`: at least one, if there is any. */
export function pageOf<Item>(list: readonly Item[], before = list.length, characters = PAGE_CHARACTERS): Page<Item> {
  const end = Math.min(before, list.length);
  let from = end;
  for (let left = characters; from > 0 && left > 0; ) left -= sizeOf(list[--from], left);
  return { from, items: list.slice(from, end) };
}

/**
 * The patch of a list that changes only at its end, from its ends alone. It is for a reader whose copy leaves out the first
 * `skipped` items.
 */
export function patchOfEnd(before: Page<unknown>, after: Page<unknown>, skipped: number): Patch | undefined {
  const changes: Patch[] = [];
  after.items.forEach((item, index) => {
    const number = after.from + index;
    if (item !== before.items[number - before.from]) changes.push(number - skipped, [item]);
  });
  const length = after.from + after.items.length;
  return changes.length > 0 || length !== before.from + before.items.length ? [length - skipped, changes] : undefined;
}
