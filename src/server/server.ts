import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { defineServer, LocalDriver, LocalPresence } from '@colyseus/core';
import type { GameBundle } from '../engine/bundle.ts';
import { InputError } from '../engine/errors.ts';
import { startMatchMaker, stopMatchMaker, thisProcess } from './colyseus/adapter.ts';
import { makeContext } from './context.ts';
import { Addresses } from './http/addresses.ts';
import { makeApp } from './http/app.ts';
import { asConsole, type Log } from './observability/log.ts';
import { Metrics } from './observability/metrics.ts';
import { WebPush } from './push/web-push.ts';
import type { Settings } from './settings.ts';
import { Transport } from './sockets/transport.ts';
import type { Queries } from './storage/database.ts';
import { lockFolder, sqliteFile } from './storage/sqlite.ts';
import { openSqliteThread } from './storage/threaded.ts';
import type { Catalogue } from './tables/catalogue.ts';
import { Directory, ROOMS } from './tables/directory.ts';
import { deleteExpired } from './tables/summaries.ts';

export interface RunningServer {
  addresses: Addresses;
  catalogue: Catalogue;
  /** Answers what has been asked, stores it, and sends clients away to join again. */
  stop(): Promise<void>;
}

const SITE_FOLDER = fileURLToPath(new URL('./site', import.meta.url));
const HOUR = 60 * 60 * 1000;
/** For pages and scripts, on top of the sockets. */
const SPARE_CONNECTIONS = 10_000;
const GOODBYE_MS = 2000;
/** Longer than proxies keep an idle connection, so that they never send on one that we have just closed. */
const KEEP_ALIVE_MS = 65_000;

/** On a large machine V8 lets garbage reach three times what is kept, which takes 5,000 tables past 1 GB. */
const HEAP_GROWTH = '--heap-growing-percent=120';

async function listen(server: Server, port: number, host: string, flag: string): Promise<number> {
  try {
    await once(server.listen({ port, host, backlog: 4096 }), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new InputError(`Port ${port} is in use. Choose another with ${flag}.`);
    throw new InputError(`Tablecloth cannot listen on ${host}, port ${port}: ${message}`);
  }
}

async function openStorage({ database, data }: Settings): Promise<{ queries: Queries; unlock?(): void }> {
  if (database) return { queries: await (await import('./storage/postgres.ts')).openPostgres(database) };
  const unlock = lockFolder(data);
  return { queries: await openSqliteThread(sqliteFile(data)), unlock };
}

/** Colyseus keeps its rooms in module state, so a process starts one server, once. After a failure it should exit. */
export async function startServer(
  settings: Settings,
  ownGames: readonly GameBundle[],
  log: Log,
): Promise<RunningServer> {
  if (settings.redis && !settings.database) {
    throw new InputError('--redis needs --database too: several processes share PostgreSQL, not a data folder.');
  }
  const addresses = new Addresses(settings);
  const metrics = new Metrics();
  const { queries, unlock } = await openStorage(settings);
  const cluster = settings.redis
    ? await (await import('./tables/redis.ts')).joinCluster(settings.redis, log)
    : undefined;

  const http = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, headersTimeout: 20_000, requestTimeout: 60_000 });
  // Ends a connection whose client has stopped reading. A WebSocket takes this off, and has guards of its own.
  http.timeout = 2 * KEEP_ALIVE_MS;
  http.maxConnections = Math.min(2 ** 31, settings.sockets + SPARE_CONNECTIONS);
  const transport = new Transport(http, settings, addresses, metrics);
  // We listen and route ourselves, so this only starts the matchmaker.
  defineServer({
    rooms: ROOMS,
    // A table is held by the process that is first asked for it.
    selectProcessIdToCreateRoom: thisProcess,
    transport: transport.colyseus,
    presence: cluster?.presence ?? new LocalPresence(),
    driver: cluster?.driver ?? new LocalDriver(),
    logger: asConsole(log),
    gracefullyShutdown: false,
  });
  await startMatchMaker();

  const push = await WebPush.open(queries, settings, log);
  const context = makeContext({ push, settings, addresses, log, metrics, queries, cluster, transport });
  for (const bundle of ownGames) await context.catalogue.offer(bundle);
  const directory = new Directory(context);
  http.on('request', makeApp(context, directory, SITE_FOLDER));
  const { metricsPort, metricsHost } = settings;
  const metricsServer = metricsPort === undefined ? undefined : metrics.server();
  const metricsAt = metricsServer && (await listen(metricsServer, metricsPort ?? 0, metricsHost, '--metrics-port'));
  addresses.port = await listen(http, settings.port, settings.host, '--port');
  log.info(
    { url: addresses.local, metricsPort: metricsAt, storage: settings.database ? 'postgres' : 'sqlite' },
    'serving',
  );

  setFlagsFromString(HEAP_GROWTH);

  const expire = (): Promise<void> =>
    deleteExpired(context, directory).catch((err) => log.error({ err }, 'expired tables could not be deleted'));
  const expiry = setInterval(expire, HOUR);
  void expire();

  async function stop(): Promise<void> {
    clearInterval(expiry);
    metricsServer?.close();
    const answered = new Promise((resolve) => http.close(resolve));
    await directory.close();
    await context.store.drained();
    transport.colyseus.shutdown();
    const closeIdle = setInterval(() => http.closeIdleConnections(), 20);
    await Promise.race([Promise.all([answered, stopMatchMaker()]), sleep(GOODBYE_MS)]);
    clearInterval(closeIdle);
    await Promise.all([context.thinking.close(), context.files.close(), queries.close()]);
    unlock?.();
    log.info('stopped');
  }
  return { addresses, catalogue: context.catalogue, stop };
}
