import { useEffect, useState } from 'preact/hooks';
import { tempo } from './tempo.ts';

export interface Beats<Beat> {
  /** What is being shown. The last one stays when all are done. */
  now: Beat | undefined;
  /** Those that have begun, `now` included, and those still to come. */
  past: readonly Beat[];
  coming: readonly Beat[];
  /** The last one has had its time. */
  done: boolean;
  /** Changes with each beat: a `frame` for `useFlights`. */
  key: string;
}

/** Goes through what one frame holds, one thing at a time, so that a board can show each in turn. */
export function useBeats<Beat>(frame: number, beats: readonly Beat[], lengthOf: (beat: Beat) => number): Beats<Beat> {
  const [progress, setProgress] = useState({ frame, ended: 0 });
  const timed = progress.frame === frame ? progress.ended : 0;
  const ended = tempo.scale === 0 ? beats.length : timed;
  const done = ended >= beats.length;
  useEffect(() => {
    if (done) return;
    const timer = setTimeout(() => setProgress({ frame, ended: ended + 1 }), lengthOf(beats[ended]) * tempo.scale);
    return () => clearTimeout(timer);
  }, [frame, ended]);
  const begun = Math.min(ended + 1, beats.length);
  return {
    now: beats[begun - 1],
    past: beats.slice(0, begun),
    coming: beats.slice(begun),
    done,
    key: `${frame} ${begun}`,
  };
}
