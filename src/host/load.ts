import type { Environment, Snapshot, StoredEntry } from './environment.ts';
import { Projection } from './projection.ts';
import { Refusal } from './protocol.ts';
import { readingMs } from './snapshot-writer.ts';

export const noSuchTable = (): Refusal => new Refusal(404, 'There is no such table.');

/** Entries from the store, a slice at a time. Any failure of the store is a `Refusal`, and so is an end before `to`. */
export async function* storedEntries(env: Environment, id: string, from = 0, to?: number): AsyncGenerator<StoredEntry> {
  const pause = env.timeSlices();
  let next = from;
  try {
    for await (const stored of env.store.read(id, from, to)) {
      yield stored;
      next++;
      await pause();
    }
    // A table that is being deleted loses its entries under its readers.
    if (to !== undefined && next < to) throw noSuchTable();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    env.report(error, id);
    throw error instanceof SyntaxError
      ? new Refusal(500, 'The record of this table is damaged, so it cannot be opened.')
      : new Refusal(503, 'The table cannot be read just now. Please try again in a moment.');
  }
}

/** From a snapshot and the entries after it, or from all the entries. `isSameRound` says that the snapshot's game goes on. */
export async function loadProjection(
  env: Environment,
  id: string,
  snapshot?: Snapshot,
): Promise<{ projection: Projection; isSameRound: boolean; workMs: number }> {
  const projection = snapshot ? Projection.restore(snapshot) : new Projection();
  const { roundNumber } = projection;
  let workMs = 0;
  for await (const { entry, bytes } of storedEntries(env, id, projection.entries)) {
    projection.apply(entry, bytes);
    workMs += readingMs(entry, bytes);
  }
  if (projection.entries === 0) throw noSuchTable();
  return { projection, isSameRound: projection.roundNumber === roundNumber, workMs };
}
