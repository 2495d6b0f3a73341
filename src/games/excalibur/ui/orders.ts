import { readStored, writeStored } from '../../../kit/ui/browser/storage.ts';
import type { Square } from '../map/squares.ts';
import { mapOf } from '../rules/position.ts';
import { OFF_MAP, type War } from '../state.ts';
import { type Draft, send } from './draft.ts';

const FORMAT = 1;

/** The march orders that a draft leaves standing, as text to keep until the next turn. */
export function writeOrders({ base, marches }: Draft): string {
  const orders = marches.flatMap(({ id, to, onward }) => (onward === undefined ? [] : [[id, to, onward]]));
  return orders.length > 0 ? JSON.stringify({ version: FORMAT, round: base.round, orders }) : '';
}

function parse(text: string): { version?: unknown; round?: unknown; orders?: unknown } | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** By aim. An order counts only in the round after it was kept, and for a soldier who is still where it left him. */
function readOrders(text: string, war: War): Map<Square, number[]> {
  const kept = parse(text);
  const parties = new Map<Square, number[]>();
  if (kept?.version !== FORMAT || kept.round !== war.round - 1 || !Array.isArray(kept.orders)) return parties;
  for (const order of kept.orders) {
    if (!Array.isArray(order) || order.length !== 3 || !order.every(Number.isInteger)) continue;
    const [id, at, aim] = order;
    if (war.at[id] !== at || (mapOf(war.options).terrain[aim] ?? OFF_MAP) === OFF_MAP) continue;
    parties.set(aim, [...new Set([...(parties.get(aim) ?? []), id])]);
  }
  return parties;
}

export function carryOutOrders(draft: Draft, text: string): Draft {
  return [...readOrders(text, draft.war)].reduce((sofar, [aim, ids]) => send(sofar, ids, aim), draft);
}

const keyOf = (war: War): string => `excalibur.orders.${war.turn}.${globalThis.location?.pathname}`;

export const keptOrders = (war: War): string => readStored(keyOf(war));
export const keepOrders = (draft: Draft): void => writeStored(keyOf(draft.base), writeOrders(draft));
