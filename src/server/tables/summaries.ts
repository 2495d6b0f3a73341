import type { Summary } from '../../client/http.ts';
import { Refusal } from '../../host/protocol.ts';
import type { Context } from '../context.ts';
import { eachTable, nowInSeconds } from '../storage/database.ts';
import type { Directory } from './directory.ts';
import { isTableId } from './secrets.ts';

const DAY = 24 * 60 * 60;

/**
 * Tables as a list shows them. A table leaves its summary in the database when it leaves memory, so only one that has
 * changed since then is asked. One that is gone is null, and one that cannot be read is left out.
 */
export async function summariesOf(
  { queries, store }: Context,
  directory: Directory,
  ids: string[],
  address: string,
): Promise<Record<string, Summary | null>> {
  const rows = await queries.list({ ids: ids.filter(isTableId) }).catch((error) => Promise.reject(store.refuse(error)));
  const summaries = new Map<string, Summary | null>(ids.map((id) => [id, null]));
  const reading = rows.map(async ({ id, summary }) => {
    summaries.set(id, summary ? JSON.parse(summary) : await directory.call(id, { kind: 'summary', address }));
  });
  for (const [index, { status }] of (await Promise.allSettled(reading)).entries()) {
    if (status === 'rejected') summaries.delete(rows[index].id);
  }
  return Object.fromEntries(summaries);
}

/** Deletes tables that never started, and any past the operator's term. A table that cannot be read may have started. */
export async function deleteExpired(context: Context, directory: Directory): Promise<void> {
  const { queries, settings, log } = context;
  const before = (days: number): number => Math.max(0, nowInSeconds() - days * DAY);
  await queries.finishRemovals();
  let deleted = 0;
  for await (const { id } of eachTable(queries, { quietSince: before(settings.keepDays) })) {
    if (await queries.remove(id)) deleted++;
  }
  for await (const { id } of eachTable(queries, { quietSince: before(settings.unstartedDays), unstarted: true })) {
    try {
      if (!(await directory.call(id, { kind: 'started', address: '' })) && (await queries.remove(id))) deleted++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  if (deleted > 0) log.info({ tables: deleted }, 'expired tables were deleted');
}
