import { useRef, useState } from 'preact/hooks';
import type { Card } from '../../../kit/cards/cards.ts';

/** A press that travels less than this is a tap. */
const TAP_PIXELS = 8;

export interface Drag {
  card: Card;
  x: number;
  y: number;
}

/** What lies under a dropped card. */
export interface Landing {
  stack: number;
  card: Card | undefined;
}

function numberAt(element: Element | undefined, name: string): number | undefined {
  const value = element?.closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
  return value ? Number(value) : undefined;
}

/** Drags the card in a `data-card` element. It stays where it was dropped until `drop` is done, and flies on from there. */
export function useDragging(enabled: boolean, drop: (card: Card, landing: Landing) => Promise<unknown>) {
  const [drag, setDrag] = useState<Drag | null>(null);
  const dragged = useRef(false);
  const latestDrop = useRef(drop);
  latestDrop.current = drop;

  function onPointerDown(down: PointerEvent): void {
    dragged.current = false;
    const card = numberAt(down.target as Element, 'card');
    if (!enabled || card === undefined || !down.isPrimary || down.button !== 0) return;
    const listening = new AbortController();
    const listen = (type: 'pointermove' | 'pointerup' | 'pointercancel', act: (event: PointerEvent) => void): void =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && act(event), { signal: listening.signal });

    listen('pointermove', ({ clientX, clientY }) => {
      const [x, y] = [clientX - down.clientX, clientY - down.clientY];
      dragged.current ||= Math.hypot(x, y) > TAP_PIXELS;
      if (dragged.current) setDrag({ card, x, y });
    });
    listen('pointercancel', () => {
      listening.abort();
      setDrag(null);
    });
    listen('pointerup', async ({ clientX, clientY }) => {
      listening.abort();
      if (!dragged.current) return;
      const under = document.elementsFromPoint(clientX, clientY).find((element) => numberAt(element, 'card') !== card);
      const stack = numberAt(under, 'stack');
      if (stack !== undefined) await latestDrop.current(card, { stack, card: numberAt(under, 'card') });
      setDrag(null);
    });
  }

  /** The click that ends a drag is no tap. One from the keyboard has no `detail`. */
  function onClickCapture(click: MouseEvent): void {
    if (dragged.current && click.detail > 0) click.stopPropagation();
  }

  return { drag, handlers: { onPointerDown, onClickCapture } };
}
