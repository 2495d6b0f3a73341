import type { Entry } from '../../host/entries.ts';
import { AlreadyWritten, type Store, type StoredEntry } from '../../host/environment.ts';
import { noSuchTable } from '../../host/load.ts';
import { Refusal } from '../../host/protocol.ts';
import { timeSlices } from '../limits/time-slices.ts';
import { isLarge, jsonSlices } from '../output/json-slices.ts';
import type { NewEntry, Queries } from './database.ts';
import { PART_BYTES } from './schema.ts';
import { resultCodeOf, SQLITE_FULL } from './sqlite-driver.ts';

export interface StoreEvents {
  committed(entries: number, seconds: number): void;
  failed(error: unknown): void;
}

interface Waiting {
  entry: NewEntry;
  resolve(bytes: number): void;
  reject(error: Error): void;
}

interface Queue {
  waiting: Waiting[];
  mostInGroup: number;
  writing?: Promise<void>;
}

const POSTGRES_DISK_FULL = '53100';

function storageRefusal(error: unknown): Refusal {
  const isFull = resultCodeOf(error) === SQLITE_FULL || (error as { code?: string }).code === POSTGRES_DISK_FULL;
  const cause = isFull ? "The server's disk is full" : 'The server cannot reach its storage';
  return new Refusal(503, `${cause}, so nothing can be saved just now. Please try again in a moment.`);
}

function parsed(json: string, number: number): Entry {
  try {
    return JSON.parse(json);
  } catch {
    // The parser's own message would quote the entry, and so put cards or chat in the log.
    throw new SyntaxError(`Entry ${number} is not JSON.`);
  }
}

/** A real-time round is one entry of up to 18,000 steps. */
async function stringifyInSlices(entry: Entry): Promise<string> {
  const pause = timeSlices();
  const slices = jsonSlices(entry);
  for (let json = ''; ; await pause()) {
    const { value, done } = slices.next();
    json += value;
    if (done) return json;
  }
}

/** Commits in groups: entries that come while one commit is under way share the next, and so share its wait for the disk. */
export class GroupStore implements Store {
  private readonly small: Queue = { waiting: [], mostInGroup: 500 };
  /** A large entry takes long to write, so no move waits in its group or behind it. */
  private readonly large: Queue = { waiting: [], mostInGroup: 1 };

  constructor(
    private readonly queries: Queries,
    private readonly events?: StoreEvents,
  ) {}

  async append(table: string, number: number, entry: Entry): Promise<number> {
    const json = isLarge(entry) ? await stringifyInSlices(entry) : JSON.stringify(entry);
    return new Promise((resolve, reject) => {
      const queue = Buffer.byteLength(json) > PART_BYTES ? this.large : this.small;
      queue.waiting.push({ entry: [table, number, json], resolve, reject });
      queue.writing ??= this.writeAll(queue);
    });
  }

  async *read(table: string, from = 0, to?: number): AsyncGenerator<StoredEntry> {
    try {
      yield* this.readPages(table, from, to);
    } catch (error) {
      // A table that is being deleted has gaps, and that is no damage.
      const isDeleted = error instanceof SyntaxError && (await this.queries.rooms([table])).length === 0;
      throw isDeleted ? noSuchTable() : error;
    }
  }

  private async *readPages(table: string, from: number, to: number | undefined): AsyncGenerator<StoredEntry> {
    for (let next = from; ; ) {
      const page = await this.queries.read(table, next, to).catch((error) => Promise.reject(this.refuse(error)));
      for (const { number, entry } of page.rows) {
        if (number !== next) throw new SyntaxError(`Entry ${next} is missing.`);
        yield { entry: parsed(entry, next++), bytes: Buffer.byteLength(entry) };
      }
      if (page.isLast) return;
    }
  }

  async remove(table: string): Promise<void> {
    await this.queries.remove(table).catch((error) => Promise.reject(this.refuse(error)));
  }

  /** Resolves when nothing waits to be written. */
  async drained(): Promise<void> {
    await Promise.all([this.small.writing, this.large.writing]);
  }

  private async writeAll(queue: Queue): Promise<void> {
    // Whatever else this turn of the event loop brings joins the first group.
    await new Promise(setImmediate);
    while (queue.waiting.length > 0) {
      const group = queue.waiting.splice(0, queue.mostInGroup);
      const startedAt = performance.now();
      // Nothing else is awaited, so the next group is on its way to the disk before this one's moves are told.
      try {
        const written = await this.queries.append(group.map(({ entry }) => entry));
        this.events?.committed(group.length, (performance.now() - startedAt) / 1000);
        for (const [index, { entry, resolve, reject }] of group.entries()) {
          if (written[index]) resolve(Buffer.byteLength(entry[2]));
          else reject(new AlreadyWritten());
        }
      } catch (error) {
        const refusal = this.refuse(error);
        for (const { reject } of group) reject(refusal);
      }
    }
    queue.writing = undefined;
  }

  /** Notes a failure of the database, and gives the words for it. */
  refuse(error: unknown): Refusal {
    this.events?.failed(error);
    return storageRefusal(error);
  }
}
