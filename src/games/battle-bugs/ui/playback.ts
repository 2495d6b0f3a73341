import { useEffect, useRef, useState } from 'preact/hooks';
import { playSound } from '../../../kit/ui/motion/sound.ts';
import { tempo } from '../../../kit/ui/motion/tempo.ts';
import { isDecided } from '../rules/round.ts';
import type { Act, BattleEvent, Bug, Hit, RoundEvent } from '../state/index.ts';
import { BEAT_MS } from '../words/timing.ts';

/** One picture of a round's film. */
export interface Beat {
  kind: keyof typeof BEAT_MS;
  bugs: Bug[];
  acts?: Act[];
  hits?: Hit[];
}

function beatsOf(film: RoundEvent): Beat[] {
  const beats: Beat[] = [{ kind: 'plans', bugs: film.before }];
  for (const { acts, moved, hits, after } of film.steps) {
    beats.push({ kind: 'move', bugs: moved, acts });
    if (hits.length > 0) beats.push({ kind: 'hit', bugs: after, hits });
  }
  if (film.pricked.length > 0) beats.push({ kind: 'thorns', bugs: film.after });
  if (isDecided(film.after)) beats.push({ kind: 'result', bugs: film.after });
  return beats;
}

const SOUNDS = { plans: 'flip', move: 'step', hit: 'hit', thorns: 'bad', result: 'good' } as const;

export interface Showing {
  film: RoundEvent;
  beat: Beat;
  /** Counts the beats. */
  index: number;
}

export interface Playback {
  showing?: Showing;
  show(film: RoundEvent | undefined): void;
}

/** Plays each new round's film, beat by beat. It runs on when a rival's lock brings a new frame. */
export function usePlayback(events: readonly BattleEvent[], roundsPlayed: number): Playback {
  const [, redraw] = useState(0);
  const cursor = useRef<{ roundsPlayed?: number; film?: RoundEvent; index: number; asked?: boolean }>({ index: 0 });
  if (cursor.current.roundsPlayed !== roundsPlayed) {
    cursor.current = { roundsPlayed, film: events.findLast((event) => event.type === 'round'), index: 0 };
  }
  const { film, index } = cursor.current;
  const beat = film && beatsOf(film)[index];

  function wind(to: RoundEvent | undefined, at: number): void {
    Object.assign(cursor.current, { film: to, index: at });
    redraw((count) => count + 1);
  }

  useEffect(() => {
    if (!beat) return;
    playSound(SOUNDS[beat.kind]);
    // A film that the player asks for plays at its own speed, even where pauses are turned off.
    const scale = cursor.current.asked ? 1 : tempo.scale;
    const timer = setTimeout(() => cursor.current.film === film && wind(film, index + 1), BEAT_MS[beat.kind] * scale);
    return () => clearTimeout(timer);
  }, [film, index]);

  function show(chosen: RoundEvent | undefined): void {
    cursor.current.asked = true;
    wind(chosen, 0);
  }

  return { showing: film && beat && { film, beat, index }, show };
}
