import type { Thinker } from '../bots/think.ts';
import type { Chance } from '../engine/chance.ts';
import type { LoadGame } from '../engine/contract/index.ts';
import type { FileReading } from '../engine/file-cache.ts';
import type { Entry } from './entries.ts';
import type { PushAddress } from './protocol.ts';

/** A table is the list of its entries, numbered from 0. */
export interface Store {
  /** Resolves once the entry is safe. Rejects with `AlreadyWritten` if the table has an entry of that number. */
  append(table: string, number: number, entry: Entry): Promise<void>;
  /** In order. Empty for a table that does not exist. */
  read(table: string): Promise<Entry[]>;
  remove(table: string): Promise<void>;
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
}

export const DEFAULT_TABLE_LIMITS: TableLimits = {
  nameLength: 40,
  chatLength: 500,
  spectators: 200,
  members: 50,
  batch: 2000,
  patienceSeconds: 60,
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
