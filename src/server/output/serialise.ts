import { timeSlices } from '../limits/time-slices.ts';
import { jsonSlices } from './json-slices.ts';

export interface Slice {
  text: string;
  isLast: boolean;
}

interface Turn {
  /** When its value's first slice was asked for. */
  since: number;
  take(): void;
}

const waiting: Turn[] = [];
/** All values together are one long job, so that hundreds of readers do not crowd out a table that is being opened. */
const pause = timeSlices();
let isOldestsTurn = false;

/**
 * Every other turn goes to the oldest value, and the rest go round. So a short value never waits for a long one to end,
 * and when hundreds of long ones start together, the first are finished before their readers give up.
 */
async function giveTurns(): Promise<void> {
  while (waiting.length > 0) {
    await pause();
    isOldestsTurn = !isOldestsTurn;
    const oldest = waiting.reduce((best, { since }, index) => (since < waiting[best].since ? index : best), 0);
    waiting.splice(isOldestsTurn ? oldest : 0, 1)[0].take();
  }
}

/** Gives a function that makes the next slice of a value's JSON, in its turn. The value must not change meanwhile. */
export function serialise(value: unknown): () => Promise<Slice> {
  const slices = jsonSlices(value);
  const since = performance.now();
  return () =>
    new Promise((resolve, reject) => {
      function take(): void {
        try {
          const { value: text, done = false } = slices.next();
          resolve({ text, isLast: done });
        } catch (error) {
          reject(error);
        }
      }
      if (waiting.push({ since, take }) === 1) void giveTurns();
    });
}
