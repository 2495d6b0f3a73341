import type { Pause } from '../../host/environment.ts';

const SHORTEST_SLICE_MS = 0.75;
const LONGEST_SLICE_MS = 8;
/** Of the time that other work took since the last slice. It keeps a saturated server from starving long jobs. */
const SHARE = 0.25;

/** While people play, long jobs rest between slices. A thread that never sleeps keeps the storage thread waiting for a core. */
const REST_MS = { least: 2, most: 30 };
/** A piece of work that overran its slice, such as parsing a megabyte, is followed by a rest so many times as long. */
const REST_FOR_OVERRUN = 3;
const PLAY_LASTS_MS = 100;

const waiting: ((sliceMs: number) => void)[] = [];
let dueAt = 0;
let playedAt = Number.NEGATIVE_INFINITY;

/** Says that some table has just stored a move. */
export function notePlay(): void {
  playedAt = performance.now();
}

/** One slice for each turn of the event loop, however many jobs there are. They take turns. */
function grantSlice(): void {
  const othersMs = performance.now() - dueAt;
  waiting.shift()?.(Math.min(LONGEST_SLICE_MS, Math.max(SHORTEST_SLICE_MS, othersMs * SHARE)));
  if (waiting.length > 0) askForSlice();
}

function askForSlice(overrunMs = 0): void {
  const now = performance.now();
  const rests = now - playedAt < PLAY_LASTS_MS;
  const restMs = Math.min(REST_MS.most, REST_MS.least + Math.floor(overrunMs * REST_FOR_OVERRUN));
  dueAt = rests ? now + restMs : now;
  if (rests) setTimeout(grantSlice, restMs);
  else setImmediate(grantSlice);
}

/**
 * Cooperative scheduling for one job that may be long. The job awaits the returned function between small pieces of work.
 * Its first slice is free, so a short job never waits.
 */
export function timeSlices(): Pause {
  let endsAt: number | undefined;
  return () => {
    const now = performance.now();
    endsAt ??= now + 2 * SHORTEST_SLICE_MS;
    const overrunMs = now - endsAt;
    if (overrunMs < 0) return undefined;
    return new Promise((resolve) => {
      const resume = (sliceMs: number): void => {
        endsAt = performance.now() + sliceMs;
        resolve();
      };
      if (waiting.push(resume) === 1) askForSlice(overrunMs);
    });
  };
}
