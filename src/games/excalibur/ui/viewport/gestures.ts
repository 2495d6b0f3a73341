import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../map/paper.ts';
import type { Size } from './camera.ts';

/** Points are in the window's pixels. */
export interface Gestures {
  /** Whether a drag from here draws, rather than pans. */
  grabs(at: Point, event: PointerEvent): boolean;
  tap(at: Point, event: PointerEvent): void;
  draw(from: Point, to: Point, stage: 'start' | 'move' | 'end' | 'cancel'): void;
  pan(from: Point, to: Point, zoom: number): void;
  hover(at: Point | null): void;
}

/** A press that moves less than this is a tap. */
const SLOP_PIXELS = 7;
const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

function listen(element: HTMLElement, latest: { current: Gestures }, signal: AbortSignal): void {
  const fingers = new Map<number, Point>();
  let start: Point = { x: 0, y: 0 };
  let mode: 'press' | 'grab' | 'draw' | 'pan' = 'press';
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  function press(event: PointerEvent): void {
    const at = pointOf(event);
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, at);
    if (fingers.size > 1 && mode === 'draw') latest.current.draw(start, at, 'cancel');
    start = at;
    if (fingers.size > 1 || event.button !== 0) mode = 'pan';
    else mode = latest.current.grabs(at, event) ? 'grab' : 'press';
  }

  function move(event: PointerEvent): void {
    const at = pointOf(event);
    const last = fingers.get(event.pointerId);
    if (!last) {
      latest.current.hover(at);
      return;
    }
    if (mode === 'press' || mode === 'grab') {
      if (gap(start, at) < SLOP_PIXELS) return;
      mode = mode === 'grab' ? 'draw' : 'pan';
      if (mode === 'draw') latest.current.draw(start, start, 'start');
    }
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, at);
    if (mode === 'draw') latest.current.draw(start, at, 'move');
    else if (!other) latest.current.pan(last, at, 1);
    else latest.current.pan(between(last, other), between(at, other), (gap(at, other) || 1) / (gap(last, other) || 1));
  }

  function release(event: PointerEvent): void {
    if (!fingers.delete(event.pointerId)) return;
    const isLifted = event.type === 'pointerup';
    if (mode === 'draw') latest.current.draw(start, pointOf(event), isLifted ? 'end' : 'cancel');
    else if (mode !== 'pan' && isLifted) latest.current.tap(start, event);
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    // A pinch on a touchpad comes as small steps with Ctrl held.
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30) * (event.ctrlKey ? 5 : 1);
    latest.current.pan(pointOf(event), pointOf(event), 2 ** (-Math.max(-200, Math.min(200, pixels)) / 400));
  }

  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', release, { signal });
  element.addEventListener('pointercancel', release, { signal });
  element.addEventListener('pointerleave', () => latest.current.hover(null), { signal });
  element.addEventListener('wheel', wheel, { signal, passive: false });
}

export function useGestures(element: RefObject<HTMLElement | null>, gestures: Gestures): void {
  const latest = useRef(gestures);
  latest.current = gestures;
  useEffect(() => {
    const listening = new AbortController();
    if (element.current) listen(element.current, latest, listening.signal);
    return () => listening.abort();
  }, []);
}

/** Null until it has been measured. */
export function useSize(element: RefObject<HTMLElement | null>): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width > 0 && contentRect.height > 0)
        setSize({ width: contentRect.width, height: contentRect.height });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return size;
}
