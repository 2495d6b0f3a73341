import type { Entry } from '../../host/entries.ts';
import { AlreadyWritten, type Store } from '../../host/environment.ts';

const VERSION = 1;
const ENTRIES = 'entries';

let opened: Promise<IDBDatabase> | undefined;

function database(): Promise<IDBDatabase> {
  opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open('tablecloth', VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(ENTRIES);
    request.onerror = () => {
      opened = undefined;
      reject(new Error('This browser does not let the site store games.'));
    };
    request.onsuccess = () => {
      // A phone may close the database while the page sleeps.
      request.result.onclose = () => {
        opened = undefined;
      };
      resolve(request.result);
    };
  });
  return opened;
}

async function transact<Result>(
  mode: IDBTransactionMode,
  ask: (entries: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  const transaction = (await database()).transaction(ENTRIES, mode);
  const request = ask(transaction.objectStore(ENTRIES));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () =>
      reject(transaction.error?.name === 'ConstraintError' ? new AlreadyWritten() : transaction.error);
  });
}

const rangeOf = (table: string, from = 0, to = Number.POSITIVE_INFINITY): IDBKeyRange =>
  IDBKeyRange.bound([table, from], [table, to], false, true);

/** Tables in IndexedDB, keyed by table and number, so that a second tab cannot write the same move. */
export const browserStore: Store = {
  async append(table, number, entry) {
    await transact('readwrite', (entries) => entries.add(entry, [table, number]));
    return 0;
  },
  async *read(table, from, to) {
    const found = await transact<Entry[]>('readonly', (entries) => entries.getAll(rangeOf(table, from, to)));
    for (const entry of found) yield { entry, bytes: 0 };
  },
  remove: (table) => transact('readwrite', (entries) => entries.delete(rangeOf(table))),
};
