import { readStored } from '../../../kit/ui/browser/storage.ts';
import { usesRuler } from '../ground/index.ts';
import { isOnTable } from '../ground/ruler/surroundings.ts';
import { type Spot, xOf, yOf } from '../map/spots.ts';
import { mapOf } from '../rules/position.ts';
import { OFF_MAP, type War } from '../state.ts';
import { type Draft, runErrands } from './draft.ts';
import type { Errand } from './marching/contract.ts';

const FORMAT = 1;

/** The march orders that a draft leaves standing, as text to keep until the next turn. */
export function writeOrders({ base, marches }: Draft): string {
  const orders = marches.flatMap(({ id, to, onward, post }) =>
    onward === undefined ? [] : [[id, to, onward].concat(post ?? [])],
  );
  return orders.length > 0 ? JSON.stringify({ version: FORMAT, round: base.round, orders }) : '';
}

function parse(text: string): { version?: unknown; round?: unknown; orders?: unknown } | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

const isPlace = (war: War, spot: Spot): boolean =>
  usesRuler(war) ? isOnTable(war, xOf(spot), yOf(spot)) : (mapOf(war.options).terrain[spot] ?? OFF_MAP) !== OFF_MAP;

/** By aim. An order counts only in the round after it was kept, and for a soldier who is still where it left him. */
function readOrders(text: string, war: War): Map<Spot, Errand[]> {
  const kept = parse(text);
  const parties = new Map<Spot, Errand[]>();
  if (kept?.version !== FORMAT || kept.round !== war.round - 1 || !Array.isArray(kept.orders)) return parties;
  for (const order of kept.orders) {
    if (!Array.isArray(order) || order.length < 3 || !order.every(Number.isInteger)) continue;
    const [id, at, aim, post] = order;
    if (war.at[id] !== at || !order.slice(2).every((spot) => isPlace(war, spot))) continue;
    const others = parties.get(aim)?.filter((errand) => errand.id !== id) ?? [];
    parties.set(aim, [...others, usesRuler(war) ? { id, post } : { id }]);
  }
  return parties;
}

export function carryOutOrders(draft: Draft, text: string): Draft {
  const done = [...readOrders(text, draft.war)].reduce((sofar, [aim, party]) => runErrands(sofar, party, aim), draft);
  return done === draft ? draft : { ...done, marches: done.marches.map((march) => ({ ...march, byOrder: true })) };
}

const ofRound = (memo: readonly string[], round: number): string | undefined =>
  memo.find((text) => parse(text)?.round === round);

/** The orders that the last round left, out of a seat's memo, or else from where the first release kept them. */
export const standingOrders = (memo: readonly string[], war: War): string =>
  ofRound(memo, war.round - 1) ?? readStored(`excalibur.orders.${war.turn}.${globalThis.location?.pathname}`);

/**
 * The memo with this draft's orders, and the last round's, which another device may yet need. With nothing new it is left
 * alone: a device that has been away may not have had the table's copy yet, and a change would count as the newer.
 */
export function memoAfter(memo: string[], draft: Draft): string[] {
  const orders = writeOrders(draft);
  if (orders === (ofRound(memo, draft.base.round) ?? '')) return memo;
  return [standingOrders(memo, draft.base), orders].filter(Boolean);
}
