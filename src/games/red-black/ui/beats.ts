import type { RedBlackEvent } from '../state.ts';
import { pace, TURN_MS } from '../words.ts';

type Draw = RedBlackEvent & { type: 'draw' };

/** A draw is shown card by card (`turning`), then whole (`drawn`), and then goes to the hand (the event itself). */
export type Beat = RedBlackEvent | { type: 'turning'; draw: Draw; count: number } | { type: 'drawn'; draw: Draw };

const GATHER_MS = 400;

export function beatsOf(events: readonly RedBlackEvent[]): Beat[] {
  return events.flatMap((event): Beat[] => {
    if (event.type !== 'draw') return pace(event) > 0 ? [event] : [];
    const turns = event.colours.map((_, index): Beat => ({ type: 'turning', draw: event, count: index + 1 }));
    return [...turns, { type: 'drawn', draw: event }, event];
  });
}

export function lengthOf(beat: Beat): number {
  if (beat.type === 'turning') return TURN_MS;
  if (beat.type === 'drawn') return pace(beat.draw) - beat.draw.colours.length * TURN_MS - GATHER_MS;
  return beat.type === 'draw' ? GATHER_MS : pace(beat);
}

/** The draw that lies on the table during a beat, and how many of its cards are turned. */
export function drawOnTable(beat: Beat | undefined): { draw: Draw; count: number } | undefined {
  if (beat?.type === 'turning') return beat;
  return beat?.type === 'drawn' ? { draw: beat.draw, count: beat.draw.colours.length } : undefined;
}
