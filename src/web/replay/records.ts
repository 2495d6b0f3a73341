import { sendCommand } from '../../client/http.ts';
import { InputError } from '../../engine/errors.ts';
import { readRecord } from '../../engine/read-record.ts';
import type { GameRecord } from '../../engine/record.ts';
import { unpackRecord } from '../../lab/view/record-link.ts';
import { ROOT, type Route } from '../router.ts';

async function findRecord({
  path: [, where, id, round],
  fragment,
}: Route): Promise<{ record?: unknown; overruling?: string }> {
  const packed = fragment.get('r');
  if (packed) return { record: await unpackRecord(packed) };
  if (where === undefined) return {};
  if (!/^\d{1,6}$/.test(round ?? '') || !['t', 'local'].includes(where))
    throw new InputError('There is no replay at this address.');
  if (where === 't') return sendCommand(ROOT.href, id, [], { type: 'record', round: Number(round) });
  return { record: await (await import('../local/local-table.ts')).localRecord(id, Number(round)) };
}

/** The record that an address names or carries, if it has one, with the game master's ruling if it was overruled. */
export async function recordAt(place: Route): Promise<{ record: GameRecord; overruling?: string } | undefined> {
  const { record, overruling } = await findRecord(place);
  return record === undefined ? undefined : { record: readRecord(record), overruling };
}
