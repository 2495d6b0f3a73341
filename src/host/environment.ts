import type { Thinker } from '../bots/think.ts';
import type { Chance } from '../engine/chance.ts';
import type { LoadGame } from '../engine/contract/index.ts';
import type { FileReading } from '../engine/file-cache.ts';
import type { Entry } from './entries.ts';
import type { PushAddress } from './protocol.ts';

export interface StoredEntry {
  entry: Entry;
  /** Its size in the store, or 0 where that is not known. */
  bytes: number;
}

/** A table is the list of its entries, numbered from 0. */
export interface Store {
  /** Gives the entry's size once it is safe. Rejects with `AlreadyWritten` if the table has an entry of that number. */
  append(table: string, number: number, entry: Entry): Promise<number>;
  /** In order, from the entry `from` to the one before `to`. It holds only a few in memory at a time. */
  read(table: string, from?: number, to?: number): AsyncIterable<StoredEntry>;
  remove(table: string): Promise<void>;
}

/** A table's state as named lists, so that it can be written and read an item at a time. No item changes afterwards. */
export type Snapshot = Record<string, unknown[]>;

/** A cache of each table's newest snapshot. */
export interface SnapshotStore {
  /** It is of the table's first `entries` entries. Gives its size in bytes. */
  save(table: string, entries: number, snapshot: Snapshot, signal: AbortSignal): Promise<number>;
  /** Nothing where there is none, or it is damaged, or another build of the program wrote it. */
  load(table: string): Promise<{ snapshot: Snapshot; bytes: number } | undefined>;
}

/** Somebody else has written to this table, so this copy of it is out of date. */
export class AlreadyWritten extends Error {
  override name = 'AlreadyWritten';
}

export interface Clock {
  /** Milliseconds, on a clock that never goes back. */
  now(): number;
  /** Returns a function that cancels. */
  after(ms: number, action: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
};

/** A long job awaits this between small pieces of work. It gives a promise when other tables should have a turn. */
export type Pause = () => Promise<void> | undefined;

export interface TableLimits {
  nameLength: number;
  chatLength: number;
  spectators: number;
  members: number;
  /** Moves in one batch. */
  batch: number;
  /** How long the table waits before a player can be nudged, or a host who has gone can be replaced. */
  patienceSeconds: number;
  /** Of all a table's entries. Past it, the game in hand can still be finished. */
  tableMegabytes: number;
  /** A snapshot is taken once the entries since the last would take this long to read and replay. */
  snapshotMs: number;
}

export const DEFAULT_TABLE_LIMITS: TableLimits = {
  nameLength: 40,
  chatLength: 500,
  spectators: 200,
  members: 50,
  batch: 2000,
  patienceSeconds: 60,
  tableMegabytes: 256,
  snapshotMs: 50,
};

/** What a push message says. A tap on it opens the table. */
export interface PushMessage {
  table: string;
  title: string;
  body: string;
}

export interface PushSender {
  /** Throws a `Refusal` for an address that nothing will be sent to. */
  check(address: PushAddress): void;
  /** Never rejects. `gone` says that the browser has ended this subscription. */
  send(address: PushAddress, message: PushMessage): Promise<'sent' | 'failed' | 'gone'>;
}

/** A user's file, given as one option of a game. */
export interface FileJob {
  game: string;
  version: number | string;
  option: string;
  text: string;
}

/** All that a table needs of the place where it runs: a server, or a browser. */
export interface Environment {
  store: Store;
  /** Absent in a browser. */
  snapshots?: SnapshotStore;
  /** Gives one long job its `Pause`. */
  timeSlices(): Pause;
  clock: Clock;
  chance: Chance;
  think: Thinker;
  loadGame: LoadGame;
  /** Runs `readFile` on another thread. `table` is empty while the table is being made. Absent in a browser. */
  readFile?(job: FileJob, table: string): Promise<FileReading>;
  /** Only a token's hash is stored. */
  tokens: { make(): string; hash(token: string): string };
  limits: TableLimits;
  /** Absent in a browser. */
  push?: PushSender;
  /** The date in milliseconds. Absent in a browser, where no operator could read a playtest. */
  wallClock?(): number;
  /** Scales the bots' pauses: 1 for people, 0 for none. */
  pace: number;
  /** Hears of faults that are no user's doing. */
  report(error: unknown, table: string): void;
}
