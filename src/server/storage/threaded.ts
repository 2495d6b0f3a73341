import { Worker } from 'node:worker_threads';
import type { Queries } from './database.ts';

export type Query = [number: number, method: keyof Queries, parameters: unknown[]];
export type QueryResult = [number: number, value: unknown, failure?: Failure];
/** A cloned error would lose its codes. */
export type Failure = { name: string; code?: string; errcode?: number; message: string };

/** SQLite on a thread of its own, so that no table waits while the disk takes another's move. */
export async function openSqliteThread(file: string): Promise<Queries> {
  const worker = new Worker(new URL('./sqlite.thread.js', import.meta.url), { workerData: file });
  const waiting = new Map<number, { resolve(value: never): void; reject(error: Error): void }>();
  let lastNumber = 0;

  worker.on('message', ([number, value, failure]: QueryResult) => {
    if (failure) waiting.get(number)?.reject(Object.assign(new Error(), failure));
    else waiting.get(number)?.resolve(value as never);
    waiting.delete(number);
  });

  // With no storage the server is of no use, and a new process loses nothing.
  worker.on('error', (error) => {
    console.error(`The database's thread has failed: ${error.message}`);
    process.exit(1);
  });

  const remote =
    (method: keyof Queries) =>
    (...parameters: unknown[]): Promise<never> =>
      new Promise((resolve, reject) => {
        waiting.set(++lastNumber, { resolve, reject });
        worker.postMessage([lastNumber, method, parameters] satisfies Query);
      });

  const queries: Queries = {
    append: remote('append'),
    read: remote('read'),
    snapshotOf: remote('snapshotOf'),
    readSnapshotPart: remote('readSnapshotPart'),
    addSnapshotPart: remote('addSnapshotPart'),
    setSnapshot: remote('setSnapshot'),
    removeSnapshotParts: remote('removeSnapshotParts'),
    remove: remote('remove'),
    finishRemovals: remote('finishRemovals'),
    list: remote('list'),
    saveSummary: remote('saveSummary'),
    rooms: remote('rooms'),
    handOver: remote('handOver'),
    saveGame: remote('saveGame'),
    readGame: remote('readGame'),
    secret: remote('secret'),
    ping: remote('ping'),
    tryWriting: remote('tryWriting'),
    close: () => remote('close')().finally(() => worker.terminate()),
  };
  try {
    await queries.ping();
    return queries;
  } catch (error) {
    await worker.terminate();
    throw error;
  }
}
