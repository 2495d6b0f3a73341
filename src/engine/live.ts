import type { Move, Shape } from './contract/index.ts';
import type { Seat } from './seats.ts';

/** What a table needs in order to run a real-time game over a line. */
export interface LiveWire<T extends Shape = Shape> {
  /** Plain inputs are the numbers below this, which is at most 256. Input 0 does nothing. */
  plainInputs: number;
  /** The input of a seat whose player has left for good. */
  leave: Move;
  /** A plain input whose sender saw the others as they were `ticks` ago. The game caps that. */
  rewound(input: Move, ticks: number): Move;
  /** All that a screen needs of this tick. Everybody gets the same bytes. */
  encode(open: T['open']): Uint8Array;
}

declare module './contract/index.ts' {
  interface LiveRules<T extends Shape = Shape> {
    wire?: LiveWire<T>;
  }
}

export const IDLE: Move = 0;
export const TICKS_PER_SNAPSHOT = 2;

/** One tick's input, with the tick at which its sender was drawing the others. */
export interface SeenInput {
  input: Move;
  seen: number;
}

/** How far the table has got with the inputs that one connection sent for one seat. */
export interface Receipt {
  seat: Seat;
  /** The number of the last input that was played or dropped, or null before the first. */
  done: number | null;
  /** The fewest inputs left waiting after any tick since the last snapshot. */
  spare: number;
}

export type ClientFrame =
  { type: 'inputs'; seat: Seat; first: number; inputs: SeenInput[] } | { type: 'ping'; stamp: number };

export type TableFrame =
  /** `standIns` has a bit for each person's seat that a bot is playing. */
  | { type: 'snapshot'; tick: number; standIns: number; receipts: Receipt[]; world: Uint8Array }
  | { type: 'pong'; stamp: number };

// A frame's first byte is its kind. A change of layout takes a new number.
const INPUTS = 1;
const PING = 2;
const SNAPSHOT = 3;
const PONG = 4;

const MOST_INPUTS_IN_A_FRAME = 16;
const NOTHING_DONE = 0xff;

/** Input numbers, ticks and stamps travel as 16 bits. This is `a - b` for two that are close. */
export const wrappedGap = (a: number, b: number): number => ((a - b) << 16) >> 16;

export const readWord = (bytes: Uint8Array, at: number): number => bytes[at] | (bytes[at + 1] << 8);

export function writeWord(bytes: Uint8Array, at: number, word: number): void {
  bytes[at] = word;
  bytes[at + 1] = word >> 8;
}

export function writeClientFrame(frame: ClientFrame): Uint8Array {
  if (frame.type === 'ping') return Uint8Array.of(PING, frame.stamp, frame.stamp >> 8);
  const inputs = frame.inputs.flatMap(({ input, seen }) => [input, seen, seen >> 8]);
  return Uint8Array.of(INPUTS, frame.seat, frame.first, frame.first >> 8, ...inputs);
}

/** Nothing for bytes that are no frame. */
export function readClientFrame(bytes: Uint8Array): ClientFrame | undefined {
  if (bytes[0] === PING && bytes.length === 3) return { type: 'ping', stamp: readWord(bytes, 1) };
  const count = (bytes.length - 4) / 3;
  if (bytes[0] !== INPUTS || !Number.isInteger(count) || count < 1 || count > MOST_INPUTS_IN_A_FRAME) return undefined;
  const inputs: SeenInput[] = [];
  for (let at = 4; at < bytes.length; at += 3) inputs.push({ input: bytes[at], seen: readWord(bytes, at + 1) });
  return { type: 'inputs', seat: bytes[1], first: readWord(bytes, 2), inputs };
}

export function writeTableFrame(frame: TableFrame): Uint8Array {
  if (frame.type === 'pong') return Uint8Array.of(PONG, frame.stamp, frame.stamp >> 8);
  const bytes = new Uint8Array(5 + frame.receipts.length * 4 + frame.world.length);
  bytes[0] = SNAPSHOT;
  writeWord(bytes, 1, frame.tick);
  bytes[3] = frame.standIns;
  bytes[4] = frame.receipts.length;
  let at = 5;
  for (const { seat, done, spare } of frame.receipts) {
    bytes[at] = seat;
    bytes[at + 1] = done === null ? NOTHING_DONE : spare;
    writeWord(bytes, at + 2, done ?? 0);
    at += 4;
  }
  bytes.set(frame.world, at);
  return bytes;
}

/** Nothing for bytes that are no frame. */
export function readTableFrame(bytes: Uint8Array): TableFrame | undefined {
  if (bytes[0] === PONG && bytes.length === 3) return { type: 'pong', stamp: readWord(bytes, 1) };
  const worldAt = 5 + bytes[4] * 4;
  if (bytes[0] !== SNAPSHOT || !(bytes.length >= worldAt)) return undefined;
  const receipts: Receipt[] = [];
  for (let at = 5; at < worldAt; at += 4) {
    const begun = bytes[at + 1] !== NOTHING_DONE;
    receipts.push({ seat: bytes[at], done: begun ? readWord(bytes, at + 2) : null, spare: begun ? bytes[at + 1] : 0 });
  }
  return { type: 'snapshot', tick: readWord(bytes, 1), standIns: bytes[3], receipts, world: bytes.subarray(worldAt) };
}
