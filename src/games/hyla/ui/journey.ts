import { useEffect, useRef } from 'preact/hooks';
import { useBeats } from '../../../kit/ui/motion/beats.ts';
import { prefersStillness } from '../../../kit/ui/motion/flights.ts';
import { playSound, type SoundName } from '../../../kit/ui/motion/sound.ts';
import type { HylaEvent, HylaOpen } from '../state.ts';
import { FRIEND_MS, HOP_MS, ROLL_MS } from '../words.ts';

/** A picture on the way from one view to the next. */
interface Still {
  open: HylaOpen;
  ms: number;
  sound?: SoundName;
}

const SOUNDS: Partial<Record<HylaEvent['type'], SoundName>> = {
  hyla: 'collect',
  event: 'pop',
  draw: 'flip',
  close: 'good',
  drop: 'bad',
  ease: 'bad',
  finish: 'good',
};

function walk(before: HylaOpen, to: number): Still[] {
  const from = before.walkers[before.turn].square;
  return Array.from({ length: to - from + 1 }, (_, hops) => ({
    open: {
      ...before,
      walkers: before.walkers.with(before.turn, { ...before.walkers[before.turn], square: from + hops }),
    },
    ms: hops === 0 ? ROLL_MS : HOP_MS,
    sound: hops === 0 ? 'dice' : 'step',
  }));
}

function stillsBetween(before: HylaOpen, after: HylaOpen, events: readonly HylaEvent[]): Still[] {
  const has = (type: HylaEvent['type']): boolean => events.some((event) => event.type === type);
  const sound = events.map((event) => SOUNDS[event.type]).findLast(Boolean);
  if (prefersStillness()) return [{ open: after, ms: 0, sound }];
  if (has('roll')) return [...walk(before, after.walkers[before.turn].square), { open: after, ms: 0, sound }];
  if (!has('leave') || events.length === 1) return [{ open: after, ms: 0, sound }];
  // The last effort ends the event by itself, but what it bought should still be seen there.
  const lingering = { ...before, walkers: after.walkers, drawn: before.drawn + (has('draw') ? 1 : 0) };
  return [
    { open: lingering, ms: FRIEND_MS, sound },
    { open: after, ms: 0 },
  ];
}

/** The game as it should look now: the die rolls and the pawn hops before the new view shows. */
export function useJourney(open: HylaOpen, events: readonly HylaEvent[], frame: number): HylaOpen {
  const journey = useRef<{ frame?: number; open: HylaOpen; stills: Still[] }>({ open, stills: [] });
  if (journey.current.frame !== frame) {
    journey.current = { frame, open, stills: stillsBetween(journey.current.open, open, events) };
  }
  const { now, coming, key } = useBeats(frame, journey.current.stills, (still) => still.ms);
  useEffect(() => now?.sound && playSound(now.sound), [key]);
  return now && coming.length > 0 ? now.open : open;
}
