import type { Request } from '../client/wire.ts';
import { SecureChance } from '../engine/chance.ts';
import { isInputError } from '../engine/errors.ts';
import { type Environment, systemClock } from '../host/environment.ts';
import { Refusal } from '../host/protocol.ts';
import { BotPool } from './bots/bot-pool.ts';
import { FileReader } from './files/file-reader.ts';
import type { Addresses } from './http/addresses.ts';
import { RateLimiter } from './limits/rate-limiter.ts';
import { notePlay, timeSlices } from './limits/time-slices.ts';
import { type Log, nowAndThen } from './observability/log.ts';
import type { Metrics } from './observability/metrics.ts';
import type { WebPush } from './push/web-push.ts';
import type { Settings } from './settings.ts';
import type { Transport } from './sockets/transport.ts';
import type { Queries } from './storage/database.ts';
import { GroupStore } from './storage/group-store.ts';
import { buildId, SnapshotCache } from './storage/snapshot-cache.ts';
import { Catalogue } from './tables/catalogue.ts';
import type { Cluster } from './tables/redis.ts';
import { idForLog, tokens } from './tables/secrets.ts';

interface Parts {
  settings: Settings;
  addresses: Addresses;
  log: Log;
  metrics: Metrics;
  queries: Queries;
  cluster: Cluster | undefined;
  transport: Transport;
  push: WebPush;
}

/** What the routes and rooms of one process share. */
export interface Context extends Parts {
  catalogue: Catalogue;
  store: GroupStore;
  thinking: BotPool;
  files: FileReader;
  /** For a table whose bots think on this address's account. */
  environmentFor(address: string): Environment;
  /** Counts one message or request from a seat, and refuses it past the limit. */
  countMessage(sender: string, command?: Request[1]): void;
  /** The words for any failure. One that is no user's doing goes to the log. */
  refusalFor(error: unknown, table?: string): Refusal;
}

/** The record of an earlier round is read from storage, so it counts as many messages. */
const PAST_RECORD_WEIGHT = 10;
const FAULTS_LOGGED_A_SECOND = 10;

export function makeContext(parts: Parts): Context {
  const { settings, log, metrics, queries } = parts;
  const logStorageFailure = nowAndThen(5000, (err: unknown) => log.error({ err }, 'storage has failed'));
  const store = new GroupStore(queries, {
    committed(entries, seconds) {
      notePlay();
      metrics.entries.inc(entries);
      metrics.commits.observe(seconds);
    },
    failed(error) {
      metrics.storageFailures.inc();
      logStorageFailure(error);
    },
  });
  const catalogue = new Catalogue(queries, (error) => store.refuse(error));
  const thinking = new BotPool(settings, catalogue, metrics);
  const files = new FileReader(settings, catalogue, metrics, thinking.shares);
  const messages = new RateLimiter(settings.messagesPerSecond, 1000);
  const tooFast = new Refusal(429, `One seat may send ${settings.messagesPerSecond} messages or requests a second.`);

  const faultLines = new RateLimiter(FAULTS_LOGGED_A_SECOND, 1000);

  function report(err: unknown, table = ''): void {
    // The store has told of its own failures.
    if (err instanceof Refusal) return;
    metrics.faults.inc();
    if (faultLines.take('')) log.error({ err, table: idForLog(table) || undefined }, 'fault');
  }

  const common = {
    store,
    snapshots: new SnapshotCache(queries, buildId(), (error) => store.refuse(error), metrics.snapshots),
    timeSlices,
    clock: systemClock,
    chance: new SecureChance(),
    loadGame: catalogue.load,
    tokens,
    limits: settings,
    push: parts.push,
    pace: settings.pace,
    wallClock: Date.now,
    report,
  };
  return {
    ...parts,
    catalogue,
    store,
    thinking,
    files,
    environmentFor: (address) => ({
      ...common,
      think: (job, table) => thinking.think(job, { table, address }),
      readFile: (job, table) => files.read(job, { table, address }),
    }),
    countMessage(sender, command) {
      const readsTable = command?.type === 'record' && command.round !== undefined;
      if (!messages.take(sender, readsTable ? PAST_RECORD_WEIGHT : 1)) throw tooFast;
    },
    refusalFor(error, table) {
      if (error instanceof Refusal) return error;
      if (isInputError(error)) return new Refusal(400, error.message);
      report(error, table);
      return new Refusal(500, 'Something went wrong in the server.');
    },
  };
}
