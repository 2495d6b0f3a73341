import { perOptions } from '../../../engine/options.ts';
import type { Seat } from '../../../engine/seats.ts';
import { type Battlefield, layOut } from '../map/battlefield.ts';
import { readSheet } from '../map/sheet.ts';
import { CM, NOWHERE, type Square } from '../map/squares.ts';
import {
  CASTLE,
  CAVALRY,
  CHURCH,
  GENERAL,
  INFANTRY,
  isCaptor,
  type Kind,
  NONE,
  type Soldier,
  type Terrain,
  type War,
} from '../state.ts';

export const mapOf = perOptions((options: War['options']): Battlefield => layOut(readSheet(options.map)));

/** How far a soldier may go on a roll. */
export function allowance(war: War, id: Soldier, roll = war.dice[0] + war.dice[1]): number {
  return roll * (war.kind[id] === CAVALRY ? 1.5 * CM : CM) - (isCaptor(war, id) ? CM : 0);
}

export function soldiersLeft(war: War, seat: Seat): number {
  let count = 0;
  for (let id = 0; id < war.at.length; id++) if (war.side[id] === seat && war.at[id] !== NOWHERE) count++;
  return count;
}

export function buildingsLeft(war: War, seat: Seat, terrain: Terrain): number {
  const map = mapOf(war.options);
  let count = 0;
  if (terrain === CASTLE) for (const holder of war.holders) count += Number(holder === seat);
  else {
    for (const at of map.buildings) {
      count += Number(map.terrain[at] === terrain && map.owner[at] === seat && !war.burnt.includes(at));
    }
  }
  return count;
}

/** Whether his own side's building lets a soldier in. */
export function admits(terrain: Terrain, kind: Kind, captor: boolean): boolean {
  if (terrain === CASTLE) return kind === INFANTRY && !captor;
  return terrain !== CHURCH || (kind !== GENERAL && !captor);
}

/** A soldier on this square, of the side to move, who has not acted in this phase. */
export function readySoldier(war: War, at: Square): Soldier {
  for (let id = 0; id < war.at.length; id++) {
    if (war.at[id] === at && war.side[id] === war.turn && !war.done[id]) return id;
  }
  return NONE;
}
