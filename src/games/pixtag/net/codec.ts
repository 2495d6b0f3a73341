import { readWord, writeWord } from '../../../engine/live.ts';
import type { Runner, Snapshot } from '../state.ts';

const HEAD_BYTES = 3;
const RUNNER_BYTES = 7;
const RUNNING = 16;
const GONE = 32;

/** 59 bytes for eight runners. Each snapshot stands alone, so any one of them is enough to join or to recover. */
export function encodeSnapshot({ it, tagger, since, runners }: Snapshot): Uint8Array {
  const bytes = new Uint8Array(HEAD_BYTES + runners.length * RUNNER_BYTES);
  bytes[0] = (it + 1) | ((tagger + 1) << 4);
  writeWord(bytes, 1, since);
  let at = HEAD_BYTES;
  for (const runner of runners) {
    writeWord(bytes, at, runner.x);
    writeWord(bytes, at + 2, runner.y);
    writeWord(bytes, at + 4, runner.itTicks);
    bytes[at + 6] = runner.heading | (runner.running ? RUNNING : 0) | (runner.gone ? GONE : 0);
    at += RUNNER_BYTES;
  }
  return bytes;
}

/** Nothing where the bytes are not for this many seats, as happens for a moment between rounds. */
export function decodeSnapshot(bytes: Uint8Array, tick: number, seats: number): Snapshot | undefined {
  if (bytes.length !== HEAD_BYTES + seats * RUNNER_BYTES) return undefined;
  const runners: Runner[] = [];
  for (let at = HEAD_BYTES; at < bytes.length; at += RUNNER_BYTES) {
    const flags = bytes[at + 6];
    runners.push({
      x: readWord(bytes, at),
      y: readWord(bytes, at + 2),
      heading: flags & 15,
      running: (flags & RUNNING) !== 0,
      itTicks: readWord(bytes, at + 4),
      gone: (flags & GONE) !== 0,
    });
  }
  return { tick, it: (bytes[0] & 15) - 1, tagger: (bytes[0] >> 4) - 1, since: readWord(bytes, 1), runners };
}
