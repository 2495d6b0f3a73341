import { getRecord } from '../../client/http.ts';
import { InputError } from '../../engine/errors.ts';
import { readRecord } from '../../engine/read-record.ts';
import type { GameRecord } from '../../engine/record.ts';
import { unpackRecord } from '../../lab/view/record-link.ts';
import { ROOT, type Route } from '../router.ts';

async function findRecord({ path: [, where, id, round], fragment }: Route): Promise<unknown> {
  const packed = fragment.get('r');
  if (packed) return unpackRecord(packed);
  if (where === undefined) return undefined;
  if (!/^\d{1,6}$/.test(round ?? '') || !['t', 'local'].includes(where))
    throw new InputError('There is no replay at this address.');
  if (where === 't') return getRecord(ROOT.href, id, Number(round));
  return (await import('../local/local-table.ts')).localRecord(id, Number(round));
}

/** The record that an address names or carries, if it has one. */
export async function recordAt(place: Route): Promise<GameRecord | undefined> {
  const found = await findRecord(place);
  return found === undefined ? undefined : readRecord(found);
}
