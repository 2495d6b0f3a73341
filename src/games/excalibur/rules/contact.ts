// Who touches what, on either ground.
import type { Seat } from '../../../engine/seats.ts';
import { groundOf } from '../ground/index.ts';
import { type Spot, squareOf } from '../map/spots.ts';
import { NOWHERE, type Square } from '../map/squares.ts';
import { BRIDGE, CASTLE, CHURCH, enemyOf, NONE, type Soldier, type Terrain, type War } from '../state.ts';
import { mapOf, ownerOf, soldiersNear, terrainAt } from './position.ts';

const terrainUnder = (war: War, id: Soldier): Terrain => terrainAt(war, squareOf(war.at[id]));

/** Whether he is on the board, and out of sanctuary. */
export const isActive = (war: War, id: Soldier): boolean => war.at[id] !== NOWHERE && terrainUnder(war, id) !== CHURCH;

/** Whether he fights and can be fought. */
export function isFighter(war: War, id: Soldier): boolean {
  if (war.at[id] === NOWHERE) return false;
  const terrain = terrainUnder(war, id);
  return terrain !== CHURCH && terrain !== CASTLE;
}

export function fightersOf(war: War, seat: Seat): Soldier[] {
  const fighters: Soldier[] = [];
  for (let id = 0; id < war.at.length; id++) if (war.side[id] === seat && isFighter(war, id)) fighters.push(id);
  return fighters;
}

/** A seat's fighters who touch a spot, or who are near it by another test. */
export function fightersAround(war: War, spot: Spot, seat: Seat, isNear = groundOf(war).touches): Soldier[] {
  const { at, side } = war;
  const fighters: Soldier[] = [];
  for (let id = 0; id < at.length; id++) {
    if (side[id] === seat && at[id] !== NOWHERE && isNear(spot, at[id]) && isFighter(war, id)) fighters.push(id);
  }
  return fighters;
}

/** From the north clockwise, whether an enemy closes that side of a castle. One soldier may be left out of the count. */
export function closedSides(war: War, castle: Square, but: Soldier = NONE): boolean[] {
  const ground = groundOf(war);
  const centre = ground.centreOf(castle);
  const closed = [false, false, false, false];
  for (const id of fightersAround(war, centre, enemyOf(ownerOf(war, castle)))) {
    const side = ground.sideClosedBy(centre, war.at[id]);
    if (side !== NONE && id !== but) closed[side] = true;
  }
  return closed;
}

export const isBesieged = (war: War, castle: Square): boolean => !closedSides(war, castle).includes(false);

/** How many soldiers of its owner are on a building or touch it. */
export function protectorsOf(war: War, building: Square): number {
  const ground = groundOf(war);
  const centre = ground.centreOf(building);
  const seat = ownerOf(war, building);
  let count = 0;
  for (let id = 0; id < war.at.length; id++) {
    const at = war.at[id];
    if (war.side[id] === seat && at !== NOWHERE && (at === centre || ground.touches(at, centre)) && isActive(war, id))
      count++;
  }
  return count;
}

export function canBurn(war: War, square: Square, seat: Seat): boolean {
  const terrain = terrainAt(war, square);
  const { isOn, centreOf } = groundOf(war);
  if (terrain === BRIDGE) return !soldiersNear(war, centreOf(square), 1).some((id) => isOn(war.at[id], square));
  return terrain > CASTLE && ownerOf(war, square) !== seat && protectorsOf(war, square) === 0;
}

/** Whether the side to move has brought its captive to one of its castles. */
export function reachesScaffold(war: War): boolean {
  const captor = war.captor[enemyOf(war.turn)];
  if (captor === NONE) return false;
  const ground = groundOf(war);
  return mapOf(war.options).castles.some(
    (square, castle) => war.holders[castle] === war.turn && ground.touches(war.at[captor], ground.centreOf(square)),
  );
}
