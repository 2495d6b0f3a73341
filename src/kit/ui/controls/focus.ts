import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

type Item = HTMLElement | SVGElement;

const CONTROLS = 'button:not(:disabled), [role="button"], [role="gridcell"][tabindex]';

function centreOf(item: Item): { x: number; y: number } {
  const { left, top, width, height } = item.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** The nearest item on the screen above (-1) or below (1). */
function verticalNeighbour(items: readonly Item[], from: Item, direction: number): Item | undefined {
  const start = centreOf(from);
  const leastRise = from.getBoundingClientRect().height / 3;
  let best: Item | undefined;
  let bestCost = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const { x, y } = centreOf(item);
    const rise = (y - start.y) * direction;
    const cost = rise + 2 * Math.abs(x - start.x);
    if (rise > leastRise && cost < bestCost) [best, bestCost] = [item, cost];
  }
  return best;
}

function itemForKey(key: string, items: readonly Item[], from: Item): Item | undefined {
  const index = items.indexOf(from);
  if (key === 'ArrowLeft') return items.at(index - 1);
  if (key === 'ArrowRight') return items[(index + 1) % items.length];
  if (key === 'ArrowUp' || key === 'ArrowDown') return verticalNeighbour(items, from, key === 'ArrowUp' ? -1 : 1);
  if (key === 'Home') return items[0];
  return key === 'End' ? items.at(-1) : undefined;
}

/**
 * Makes the controls inside an element one stop for Tab. Left and right go through them in order, up and down go by
 * where they are on the screen, and Home and End go to the ends. When the focused one goes away, the one that takes
 * its place gets the focus, at once or as soon as there is one.
 */
export function useArrowFocus(ref: RefObject<Element | null>, selector = CONTROLS): void {
  const last = useRef<{ item?: Item; index: number; held: boolean }>({ index: 0, held: false });

  useLayoutEffect(() => {
    const group = ref.current;
    if (!group) return;
    const place = last.current;
    const items = (): Item[] => [...group.querySelectorAll<Item>(selector)];

    function settle(): void {
      const all = items();
      const stop = place.item && all.includes(place.item) ? place.item : all[Math.min(place.index, all.length - 1)];
      for (const item of all) item.tabIndex = item === stop ? 0 : -1;
      const active = document.activeElement;
      const dropped = active === document.body || active?.matches(':disabled');
      if (place.held && dropped) stop?.focus({ preventScroll: true });
    }

    function onFocus({ target }: Event): void {
      const index = items().indexOf(target as Item);
      place.held = index >= 0;
      if (index < 0) return;
      place.item = target as Item;
      place.index = index;
      settle();
    }

    function onPointer({ target }: Event): void {
      if (!group?.contains(target as Node)) place.held = false;
    }

    function onKey(event: Event): void {
      const { key, altKey, ctrlKey, metaKey, defaultPrevented, target } = event as KeyboardEvent;
      const all = items();
      if (altKey || ctrlKey || metaKey || defaultPrevented || !all.includes(target as Item)) return;
      const next = itemForKey(key, all, target as Item);
      if (!next) return;
      event.preventDefault();
      next.focus();
    }

    settle();
    const listening = new AbortController();
    document.addEventListener('focusin', onFocus, { signal: listening.signal });
    document.addEventListener('pointerdown', onPointer, { signal: listening.signal });
    group.addEventListener('keydown', onKey, { signal: listening.signal });
    return () => listening.abort();
  });
}
