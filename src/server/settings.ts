import { availableParallelism } from 'node:os';
import { DEFAULT_TABLE_LIMITS } from '../host/environment.ts';

interface Limit {
  default: number;
  about: string;
  /** The least that makes sense. Where it is absent, 0 lifts the limit. */
  least?: number;
}

/** Each limit is a flag and a variable as well: `nameLength` is `--name-length` and `TABLECLOTH_NAME_LENGTH`. */
export const LIMITS = {
  nameLength: { default: DEFAULT_TABLE_LIMITS.nameLength, least: 1, about: 'characters in a name' },
  chatLength: { default: DEFAULT_TABLE_LIMITS.chatLength, least: 1, about: 'characters in a chat line' },
  messageBytes: { default: 16 * 1024, least: 1024, about: 'bytes in a socket message' },
  bodyBytes: { default: 1024 * 1024, least: 1024, about: 'bytes in a request body' },
  nesting: { default: 32, least: 8, about: 'levels of nesting in a message or body' },
  batch: { default: DEFAULT_TABLE_LIMITS.batch, least: 1, about: 'moves in a batch' },
  members: { default: DEFAULT_TABLE_LIMITS.members, least: 1, about: 'people who have joined a table' },
  spectators: { default: DEFAULT_TABLE_LIMITS.spectators, least: 1, about: 'spectators at a table' },
  patienceSeconds: {
    default: DEFAULT_TABLE_LIMITS.patienceSeconds,
    least: 1,
    about: 'seconds before a player can be nudged or an absent host replaced',
  },
  tableMegabytes: { default: DEFAULT_TABLE_LIMITS.tableMegabytes, least: 1, about: 'megabytes that a table stores' },
  snapshotMs: {
    default: DEFAULT_TABLE_LIMITS.snapshotMs,
    about: "milliseconds that a table's newest entries may take to replay before it gets a snapshot",
  },
  backlogBytes: { default: 1024 * 1024, least: 1024, about: 'unread bytes after which a socket is dropped' },
  messagesPerSecond: { default: 100, about: 'messages or requests a second from one seat' },
  requestsPerSecond: { default: 2000, about: 'requests a second from one address' },
  tablesPerMinute: { default: 120, about: 'new tables a minute from one address' },
  sockets: { default: 15_000, about: 'open sockets' },
  socketsPerAddress: { default: 500, about: 'open sockets from one address' },
  tablesInMemory: { default: 10_000, about: 'tables in memory, past which those with no socket leave early' },
  thinkingPerTable: { default: 45, about: "seconds a minute of bots' thinking and solving for one table" },
  thinkingPerAddress: { default: 90, about: "seconds a minute of bots' thinking and solving for one address" },
  thoughtSeconds: { default: 60, about: 'seconds after which one thought is given up' },
  unstartedDays: { default: 7, about: 'days to keep a table that never started' },
  keepDays: { default: 0, about: 'days to keep any table after its last change' },
} as const satisfies Record<string, Limit>;

/** A lifted limit is `Infinity`. */
export type Limits = Record<keyof typeof LIMITS, number>;

export interface Settings extends Limits {
  port: number;
  host: string;
  /** Ends in a slash. */
  publicUrl?: string;
  data: string;
  database?: string;
  redis?: string;
  /** Where browsers reach this very process, when there are several. Ends in a slash. */
  processUrl?: string;
  /** The addresses or networks of proxies whose `X-Forwarded-For` is believed. */
  trustProxy: string[];
  /** Other sites whose pages may use this server. */
  allowOrigin: string[];
  /** The origins of push services that are allowed besides the browsers' own. */
  pushService: string[];
  /** A `mailto:` or `https:` address at which a push service can reach the operator. */
  pushContact?: string;
  passphrase?: string;
  metricsPort?: number;
  metricsHost: string;
  logLevel: string;
  /** Threads on which bots think. */
  threads: number;
  /** Scales the bots' pauses. */
  pace: number;
  /** How long a table that nobody uses stays in memory. */
  idleSeconds: number;
}

export const DEFAULT_THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));
