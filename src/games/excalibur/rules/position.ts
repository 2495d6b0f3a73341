import { perOptions } from '../../../engine/options.ts';
import type { Seat } from '../../../engine/seats.ts';
import { type Battlefield, layOut } from '../map/battlefield.ts';
import { readSheet } from '../map/sheet.ts';
import { type Spot, spanAround, spotName, squareOf } from '../map/spots.ts';
import { CM, NOWHERE, type Square } from '../map/squares.ts';
import {
  BRIDGE,
  CASTLE,
  CASTLE_ROOM,
  CAVALRY,
  CHURCH,
  enemyOf,
  GENERAL,
  GRASS,
  INFANTRY,
  isCaptor,
  type Kind,
  NONE,
  OFF_MAP,
  type Soldier,
  TERRAIN_NAMES,
  type Terrain,
  WATER,
  type War,
} from '../state.ts';
import { isBurnt } from './burnt.ts';

export const mapOf = perOptions((options: War['options']): Battlefield => layOut(readSheet(options.map)));

/** How far a soldier may go on a roll, in half-centimetres. */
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
      count += Number(map.terrain[at] === terrain && map.owner[at] === seat && !isBurnt(war, at));
    }
  }
  return count;
}

/** Whether his own side's building lets a soldier in. */
export function admits(terrain: Terrain, kind: Kind, captor: boolean): boolean {
  if (terrain === CASTLE) return kind === INFANTRY && !captor;
  return terrain !== CHURCH || (kind !== GENERAL && !captor);
}

/** A soldier on this spot, of the side to move, who has not acted in this phase. */
export function readySoldier(war: War, at: Spot): Soldier {
  for (let id = war.at.indexOf(at); id >= 0; id = war.at.indexOf(at, id + 1)) {
    if (war.side[id] === war.turn && !war.done[id]) return id;
  }
  return NONE;
}

/** The soldiers within so many centimetres of a spot, by rising number, and some who are further. It is a quick first sieve. */
export function soldiersNear({ at }: War, spot: Spot, centimetres: number): Soldier[] {
  const span = spanAround(spot, centimetres);
  const least = Math.max(0, spot - span);
  const most = spot + span;
  const near: Soldier[] = [];
  for (let id = 0; id < at.length; id++) if (at[id] < most && at[id] > least) near.push(id);
  return near;
}

/** What lies on a square now. A burnt bridge is water, and a ruin is open ground. */
export function terrainAt(war: War, square: Square): Terrain {
  const terrain = mapOf(war.options).terrain[square] ?? OFF_MAP;
  if ((terrain !== BRIDGE && terrain <= CASTLE) || !isBurnt(war, square)) return terrain;
  return terrain === BRIDGE ? WATER : GRASS;
}

/** Whose building stands on a square now, or `NONE`. */
export function ownerOf(war: War, square: Square): Seat {
  const map = mapOf(war.options);
  const terrain = terrainAt(war, square);
  if (terrain === CASTLE) return war.holders[map.castles.indexOf(square)];
  return terrain > CASTLE ? map.owner[square] : NONE;
}

export const standingBuildings = (war: War): Square[] =>
  mapOf(war.options).buildings.filter((square) => !isBurnt(war, square));

/** How many soldiers stand on exactly this spot. It is more than one only in a castle. */
export function crowdAt(war: War, spot: Spot): number {
  let count = 0;
  for (let id = war.at.indexOf(spot); id >= 0; id = war.at.indexOf(spot, id + 1)) count++;
  return count;
}

export const roomOn = (terrain: Terrain): number => (terrain === CASTLE ? CASTLE_ROOM : 1);
export const hasRoom = (war: War, spot: Spot): boolean => crowdAt(war, spot) < roomOn(terrainAt(war, squareOf(spot)));

/** Why a soldier may not end his move on the centre of a square, for what stands there. */
export function refuseEntry(war: War, id: Soldier, centre: Spot): string | undefined {
  if (war.at[id] === centre) return undefined;
  const terrain = terrainAt(war, squareOf(centre));
  if (ownerOf(war, squareOf(centre)) === enemyOf(war.side[id])) {
    return `${spotName(centre)} is the enemy's ${TERRAIN_NAMES[terrain]}.`;
  }
  if (!admits(terrain, war.kind[id], isCaptor(war, id))) {
    if (isCaptor(war, id)) return 'A captor enters no church and no castle.';
    return terrain === CASTLE ? 'Only Infantry enter a castle.' : 'A General enters no church.';
  }
  if (hasRoom(war, centre)) return undefined;
  return terrain === CASTLE ? 'A castle holds four at most.' : `${spotName(centre)} is taken.`;
}
