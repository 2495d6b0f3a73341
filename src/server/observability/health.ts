import { Refusal } from '../../host/protocol.ts';
import type { Context } from '../context.ts';

/** Anybody may ask, and a trial write waits for the disk, so there is at most one in this time. */
const TRIAL_HOLDS_MS = 1000;

/** Gives the check behind `/healthz`, which rejects with a `Refusal` while a new table could not be opened and stored. */
export function healthCheck({ queries, store, cluster }: Context): () => Promise<void> {
  let trial: Promise<void> | undefined;
  function tryWriting(): Promise<void> {
    trial ??= queries.tryWriting().finally(() => setTimeout(() => (trial = undefined), TRIAL_HOLDS_MS).unref());
    return trial;
  }
  return async () => {
    await queries
      .ping()
      .then(tryWriting)
      .catch((error) => Promise.reject(store.refuse(error)));
    if (cluster && !(await cluster.isWritable())) throw new Refusal(503, 'The server cannot write to Redis.');
  };
}
