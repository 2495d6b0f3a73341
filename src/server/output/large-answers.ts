import { Refusal } from '../../host/protocol.ts';
import { estimateSize, isLarge, SLICE_CHARS } from './json-slices.ts';
import { type Slice, serialise } from './serialise.ts';

/** How many sockets' backlogs the answers of all tables may come to. */
const BACKLOGS_IN_ALL = 64;
/** A slice as text and as bytes, and the start of the next. */
const READER_BYTES = 4 * SLICE_CHARS;
/** Longer than an HTTP connection may stand still. It only matters where the process that asked has died. */
const ABANDONED_MS = 150_000;

interface Held {
  table: string;
  bytes: number;
  readers: number;
}

interface Parked {
  next(): Promise<Slice>;
  release(): void;
  timer: NodeJS.Timeout;
}

function listsIn(value: unknown): unknown[][] {
  if (Array.isArray(value)) return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(listsIn) : [];
}

/** The sizes of an answer's large lists, and under the answer itself that of the rest. */
function partsOf(answer: unknown): Map<unknown, number> {
  const lists = listsIn(answer).filter(isLarge);
  const rest = lists.reduce((size, list) => size - estimateSize(list), estimateSize(answer));
  return new Map([[answer, rest], ...lists.map((list) => [list, estimateSize(list)] as const)]);
}

/**
 * Bounds the memory of large answers that are on their way. An update is shared by all who are sent it, but an answer may be
 * made for one request, and stays in memory for as long as its reader takes. A list that answers share, such as a record's
 * steps, is counted once.
 */
export class LargeAnswers {
  private total = 0;
  private readonly byTable = new Map<string, number>();
  private readonly held = new Map<unknown, Held>();
  private readonly parked = new Map<number, Parked>();
  private lastKey = 0;

  constructor(private readonly backlogBytes: number) {}

  /** Refuses only a table that has its share on the way already, so that slow readers at one table cost no other its answers. */
  admit(table: string, answer: unknown): void {
    if ((this.byTable.get(table) ?? 0) <= this.backlogBytes) return;
    let more = READER_BYTES;
    for (const [part, bytes] of partsOf(answer)) if (!this.held.has(part)) more += bytes;
    if (this.total + more <= BACKLOGS_IN_ALL * this.backlogBytes) return;
    throw new Refusal(429, 'This table is sending too many long answers just now. Please try again in a moment.');
  }

  /** Counts an answer until the returned function is called. */
  hold(table: string, answer: unknown): () => void {
    const parts = partsOf(answer).set(Symbol('reader'), READER_BYTES);
    for (const [part, bytes] of parts) {
      const held = this.held.get(part) ?? { table, bytes, readers: 0 };
      this.held.set(part, held);
      if (held.readers++ === 0) this.count(table, bytes);
    }
    return () => {
      for (const part of parts.keys()) {
        const held = this.held.get(part) as Held;
        if (--held.readers > 0) continue;
        this.held.delete(part);
        this.count(held.table, -held.bytes);
      }
    };
  }

  /** Holds an answer for a reader in any process, who takes it slice by slice with the returned key. */
  park(table: string, answer: unknown): number {
    const key = ++this.lastKey;
    const timer = setTimeout(() => this.discard(key), ABANDONED_MS).unref();
    this.parked.set(key, { next: serialise(answer), release: this.hold(table, answer), timer });
    return key;
  }

  async nextSlice(key: number): Promise<Slice> {
    const parked = this.parked.get(key);
    if (!parked) throw new Refusal(503, 'This answer was not read in time.');
    parked.timer.refresh();
    return parked.next();
  }

  discard(key: number): void {
    const parked = this.parked.get(key);
    clearTimeout(parked?.timer);
    parked?.release();
    this.parked.delete(key);
  }

  private count(table: string, change: number): void {
    this.total += change;
    const bytes = (this.byTable.get(table) ?? 0) + change;
    if (bytes > 0) this.byTable.set(table, bytes);
    else this.byTable.delete(table);
  }
}

/** A parked answer, as its reader has it. */
export class SlicedAnswer {
  constructor(
    readonly next: () => Promise<Slice>,
    readonly discard: () => void,
  ) {}
}
