import { type ComponentChild, type RefObject, render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { tempo } from './tempo.ts';
import '../widgets.css';

export const FLIGHT_MS = 380;

/** An element, or the name in its `data-spot` or `data-point`. Of a list, the first that is there. */
export type Spot = string | Element | readonly string[];

export interface Flight {
  from: Spot;
  to: Spot;
  /** What flies. It is given `--card-width`, so a bare `PlayingCard` fits. */
  content: ComponentChild;
  delay?: number;
  duration?: number;
  /** Hides the element at `to` until the flight lands: it is the thing that is arriving. */
  hideTarget?: boolean;
  /** Shows at `from` during the delay: it is the thing that is about to leave. */
  waitsInSight?: boolean;
}

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

interface Box {
  element: Element;
  x: number;
  y: number;
  /** Of a card that fits here. */
  width: number;
}

function placeOf(element: Element): Box {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { element, x: left + width / 2, y: top + height / 2, width: Math.max(16, Math.min(width, height / 1.4, 150)) };
}

function placesIn(board: Element | null): Map<string, Box> {
  const places = new Map<string, Box>();
  for (const element of board?.querySelectorAll('[data-spot], [data-point]') ?? []) {
    places.set(element.getAttribute('data-spot') ?? element.getAttribute('data-point') ?? '', placeOf(element));
  }
  return places;
}

function find(spot: Spot, ...maps: Map<string, Box>[]): Box | undefined {
  if (spot instanceof Element) return placeOf(spot);
  return [spot].flat().flatMap((name) => maps.flatMap((places) => places.get(name) ?? []))[0];
}

/** Returns a function that ends the flight. */
function launch(from: Box, to: Box, flight: Flight): () => void {
  const delay = (flight.delay ?? 0) * tempo.scale;
  const duration = (flight.duration ?? FLIGHT_MS) * tempo.scale;
  const width = Math.max(from.width, to.width);
  const carrier = document.createElement('div');
  carrier.className = 'kit-flight';
  carrier.inert = true;
  carrier.style.setProperty('--card-width', `${width}px`);
  carrier.style.setProperty('--card-back', getComputedStyle(from.element).getPropertyValue('--card-back'));
  document.body.append(carrier);
  render(flight.content, carrier);
  const at = (place: Box): Keyframe => ({
    transform: `translate(${place.x}px, ${place.y}px) translate(-50%, -50%) scale(${place.width / width})`,
    visibility: 'visible',
  });
  const fill = flight.waitsInSight ? 'both' : 'forwards';
  const motion = carrier.animate([at(from), at(to)], { delay, duration, fill, easing: 'cubic-bezier(.3,.1,.2,1)' });
  const hiding = flight.hideTarget ? to.element.animate({ opacity: [0, 0] }, delay + duration) : undefined;
  const end = (): void => {
    hiding?.cancel();
    render(null, carrier);
    carrier.remove();
  };
  motion.onfinish = end;
  return end;
}

/**
 * Flies things across a board each time `frame` changes. A name in `from` means where that thing was before the
 * change, so a card can fly out of a hand that it has left. Nothing flies under reduced motion.
 */
export function useFlights(board: RefObject<Element | null>, frame: unknown, plan: () => readonly Flight[]): void {
  const before = useRef<{ frame: unknown; places: Map<string, Box> } | null>(null);
  // While rendering, the page still shows the last frame.
  if (!before.current || before.current.frame !== frame) before.current = { frame, places: placesIn(board.current) };

  // Flights belong to a frame, not to each drawing of it.
  useLayoutEffect(() => {
    const flights = prefersStillness() ? [] : plan();
    if (flights.length === 0) return;
    const now = placesIn(board.current);
    const then = before.current?.places ?? now;
    const ends = flights.flatMap((flight) => {
      const from = find(flight.from, then, now);
      const to = find(flight.to, now, then);
      return from && to ? [launch(from, to, flight)] : [];
    });
    return () => {
      for (const end of ends) end();
    };
  }, [frame]);
}
