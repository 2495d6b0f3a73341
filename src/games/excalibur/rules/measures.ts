import type { Measure, PieceUse } from '../../../engine/contract/index.ts';
import type { Seat } from '../../../engine/seats.ts';
import { groundOf, usesRuler } from '../ground/index.ts';
import { isClear } from '../ground/ruler/surroundings.ts';
import { spotName, squareOf } from '../map/spots.ts';
import { NOWHERE } from '../map/squares.ts';
import {
  BRIDGE,
  CASTLE,
  type Excalibur,
  enemyOf,
  FARM,
  isCaptor,
  KIND_NAMES,
  NONE,
  OFF_MAP,
  TERRAIN_NAMES,
  type Terrain,
  WATER,
  type War,
  type WarEvent,
} from '../state.ts';
import { admits, buildingsLeft, crowdAt, mapOf, roomOn, soldiersLeft, terrainAt } from './position.ts';

const burned = (war: War, terrain: Terrain): number =>
  war.burnt.filter((at) => mapOf(war.options).terrain[at] === terrain).length;

export const measures: Measure<Excalibur>[] = [
  { name: 'rounds', about: 'Rounds played', of: ({ open }) => open.round },
  {
    name: 'roundLimit',
    about: '1 where the game reached the round limit',
    of: ({ open }) => Number(open.ending === 'round limit'),
  },
  {
    name: 'fallen',
    about: 'Soldiers of both sides who are off the board at the end',
    of: ({ open }) => open.at.filter((at) => at === NOWHERE).length,
  },
  { name: 'farmsBurned', about: 'Farms burned, of both sides', of: ({ open }) => burned(open, FARM) },
  { name: 'bridgesBurned', about: 'Squares of bridge burned', of: ({ open }) => burned(open, BRIDGE) },
  {
    name: 'castlesTaken',
    about: "Castles in their first owner's enemy's hands at the end",
    of: ({ open }) => {
      const { castles, owner } = mapOf(open.options);
      return castles.filter((at, castle) => owner[at] !== open.holders[castle]).length;
    },
  },
];

export const score = (war: War, seat: Seat): number =>
  10 * buildingsLeft(war, seat, CASTLE) + 5 * buildingsLeft(war, seat, FARM) + soldiersLeft(war, seat);

export function pieces(event: WarEvent): PieceUse[] {
  if (event.type === 'muster') return [{ seat: event.seat, piece: KIND_NAMES[event.kind], how: 'drew' }];
  if (event.type === 'burn') return [{ seat: event.seat, piece: `burn ${TERRAIN_NAMES[event.ground]}`, how: 'played' }];
  if (event.type === 'seized') return [{ seat: event.seat, piece: 'capture castle', how: 'played' }];
  if (event.type === 'taken') return [{ seat: enemyOf(event.seat), piece: 'capture General', how: 'played' }];
  return [];
}

export function audit(war: War): string | undefined {
  const map = mapOf(war.options);
  if (war.at.length > map.soldiers.length + 4 * war.round) return 'More soldiers were mustered than the turns allow.';
  if (new Set(war.burnt).size < war.burnt.length) return 'Something was burned twice.';
  for (const [id, at] of war.at.entries()) {
    if (at === NOWHERE) continue;
    const terrain = terrainAt(war, groundOf(war).footing(war, at));
    if (crowdAt(war, at) > roomOn(terrain)) return `${spotName(at)} is overfull.`;
    const isInside = terrain >= CASTLE && at === groundOf(war).centreOf(squareOf(at));
    const isAstray = terrain === WATER || terrain === OFF_MAP || (usesRuler(war) && !isInside && !isClear(war, at, id));
    if (isAstray || !admits(terrain, war.kind[id], isCaptor(war, id))) {
      return `A soldier stands where he may not, at ${spotName(at)}.`;
    }
  }
  for (const [general, captor] of war.captor.entries()) {
    const isHeld = captor !== NONE && war.at[captor] !== NOWHERE;
    if (isHeld === (war.at[general] !== NOWHERE) && war.ending !== 'General shot') {
      return 'A General is both free and captive, or neither.';
    }
  }
  return undefined;
}
