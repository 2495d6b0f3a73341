import { useEffect, useRef, useState } from 'preact/hooks';
import type { BoardProps } from '../../../kit/ui/board.ts';
import { playSound, type SoundName } from '../../../kit/ui/motion/sound.ts';
import type { Excalibur, WarEvent } from '../state.ts';
import { type Beat, beatsOf, fallenIn, lastTurnOfRival } from './playback.ts';

const SOUNDS: Partial<Record<WarEvent['type'], SoundName>> = {
  muster: 'pop',
  roll: 'dice',
  halt: 'step',
  fight: 'dice',
  volley: 'dice',
  siege: 'dice',
  taken: 'alert',
  freed: 'good',
  seized: 'collect',
  burn: 'shuffle',
  executed: 'bad',
};
/** When the dice have settled, as in marks.css. */
const BLOW_MS = 700;

export interface Playback {
  beat: Beat | undefined;
  /** Changes when the picture jumps back, so that nobody is seen to walk backwards. */
  take: number;
  skip(): void;
  /** Absent until the rival has had a turn. */
  watchAgain: (() => void) | undefined;
  /** Says that the next events are of this player's own making. */
  expectOwn(): void;
}

/** Shows new events one after another, and the rival's last turn to a player who has just come back. */
export function usePlayback({ view, events, log, skip }: BoardProps<Excalibur>): Playback {
  const { open, seat } = view;
  const rivalsTurn = lastTurnOfRival(log, seat);
  const [, redraw] = useState(0);
  // In a ref, so that a new view is never drawn for a moment before the events that lead to it.
  const reel = useRef({ beats: [] as Beat[], seen: -1, take: 0, isOwn: false }).current;

  if (log.length !== reel.seen) {
    const hasReturned = reel.seen < 0 && open.turn === seat && open.mode !== 'over' && log.at(-1)?.type === 'turn';
    const from = hasReturned && rivalsTurn >= 0 ? rivalsTurn : Math.max(reel.seen, log.length - events.length);
    if (events.length === 0) reel.take++;
    reel.beats = from < log.length ? beatsOf(open.options, log, from, reel.isOwn) : [];
    reel.seen = log.length;
    reel.isOwn = false;
  }

  function show(beats: Beat[]): void {
    reel.beats = beats;
    redraw((count) => count + 1);
  }

  const [beat] = reel.beats;
  useEffect(() => {
    if (!beat) return;
    const sound = SOUNDS[beat.event.type];
    if (sound) playSound(sound);
    if (fallenIn(beat.event).length > 0) playSound('hit', BLOW_MS);
    const timer = setTimeout(() => reel.beats[0] === beat && show(reel.beats.slice(1)), beat.ms);
    return () => clearTimeout(timer);
  }, [beat]);

  function watchAgain(): void {
    reel.take++;
    show(beatsOf(open.options, log, rivalsTurn));
  }

  return {
    beat,
    take: reel.take,
    skip() {
      show([]);
      skip();
    },
    watchAgain: rivalsTurn >= 0 ? watchAgain : undefined,
    expectOwn() {
      reel.isOwn = true;
    },
  };
}
