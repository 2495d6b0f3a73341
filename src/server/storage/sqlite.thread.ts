import { parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '../../engine/errors.ts';
import type { Database } from './database.ts';
import { openSqlite } from './sqlite.ts';
import type { Failure, Query, QueryResult } from './threaded.ts';

const opening = openSqlite(workerData);
// The first query reports a failure to open.
opening.catch(() => {});

parentPort?.on('message', async ([number, method, parameters]: Query) => {
  let result: QueryResult;
  try {
    const database: Database = await opening;
    result = [number, await Reflect.apply(database[method], database, parameters)];
  } catch (error) {
    const { name, code, errcode } = error as Failure;
    result = [number, undefined, { name, code, errcode, message: messageOf(error) }];
  }
  parentPort?.postMessage(result);
});
