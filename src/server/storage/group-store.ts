import type { Entry } from '../../host/entries.ts';
import { AlreadyWritten, type Store, type StoredEntry } from '../../host/environment.ts';
import { Refusal } from '../../host/protocol.ts';
import { timeSlices } from '../limits/time-slices.ts';
import { isLarge, jsonSlices } from '../output/json-slices.ts';
import type { NewEntry, Queries } from './database.ts';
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

const MOST_IN_GROUP = 500;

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
  private readonly waiting: Waiting[] = [];
  private writing?: Promise<void>;

  constructor(
    private readonly queries: Queries,
    private readonly events?: StoreEvents,
  ) {}

  async append(table: string, number: number, entry: Entry): Promise<number> {
    const json = isLarge(entry) ? await stringifyInSlices(entry) : JSON.stringify(entry);
    return new Promise((resolve, reject) => {
      this.waiting.push({ entry: [table, number, json], resolve, reject });
      this.writing ??= this.writeAll();
    });
  }

  async *read(table: string, from = 0, to?: number): AsyncGenerator<StoredEntry> {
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
    await this.writing;
  }

  private async writeAll(): Promise<void> {
    // Whatever else this turn of the event loop brings joins the first group.
    await new Promise(setImmediate);
    while (this.waiting.length > 0) {
      const group = this.waiting.splice(0, MOST_IN_GROUP);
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
    this.writing = undefined;
  }

  /** Notes a failure of the database, and gives the words for it. */
  refuse(error: unknown): Refusal {
    this.events?.failed(error);
    return storageRefusal(error);
  }
}
