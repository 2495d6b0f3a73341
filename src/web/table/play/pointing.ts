import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { toast } from '../../parts/toast.tsx';
import type { Session } from '../session/session.ts';

const GLOW_MS = 3000;

export interface Pointer {
  on: boolean;
  toggle(): void;
}

/** While it is on, a tap on something in the board points at it and does nothing else. What others point at glows. */
export function usePointer(session: Session, space: RefObject<HTMLElement | null>, hasBoard: boolean): Pointer {
  const [wanted, setWanted] = useState(false);
  const on = wanted && hasBoard;
  useLayoutEffect(() => {
    const board = space.current;
    if (!on || !board) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const swallow = (event: Event): void => event.stopPropagation();
    const point = (event: Event): void => {
      event.stopPropagation();
      event.preventDefault();
      const element = event.target as Element;
      const thing =
        element.closest('[data-point]') ?? (event.type === 'keydown' ? element.querySelector('[data-point]') : null);
      const target = thing?.getAttribute('data-point');
      if (!target) return;
      void session.ask({ type: 'point', target });
      setWanted(false);
    };
    for (const type of ['pointerdown', 'pointerup', 'mousedown', 'touchstart'])
      board.addEventListener(type, swallow, options);
    board.addEventListener('click', point, options);
    board.addEventListener('keydown', (event) => ['Enter', ' '].includes(event.key) && point(event), options);
    board.toggleAttribute('data-pointing', true);
    return () => {
      listening.abort();
      board.removeAttribute('data-pointing');
    };
  }, [on]);

  const pointed = session.pointed.value;
  useEffect(() => {
    if (!pointed) return;
    const things = [...(space.current?.querySelectorAll(`[data-point="${CSS.escape(pointed.target)}"]`) ?? [])];
    if (things.length === 0) return;
    const label = things[0].getAttribute('aria-label');
    toast(label ? `${pointed.name} points at: ${label}` : `${pointed.name} is pointing.`);
    const glow = (lit: boolean): void => {
      for (const thing of things) thing.toggleAttribute('data-pointed', lit);
    };
    glow(true);
    const timer = setTimeout(() => glow(false), GLOW_MS);
    return () => {
      clearTimeout(timer);
      glow(false);
    };
  }, [pointed]);
  return { on, toggle: () => setWanted(!on) };
}
