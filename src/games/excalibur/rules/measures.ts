import type { Measure, PieceUse } from '../../../engine/contract/index.ts';
import type { Seat } from '../../../engine/seats.ts';
import { NOWHERE, nameOf } from '../map/squares.ts';
import {
  BRIDGE,
  CASTLE,
  CASTLE_ROOM,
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
import { surveyOf } from './moves.ts';
import { admits, buildingsLeft, mapOf, soldiersLeft } from './position.ts';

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
  const { terrain, crowd, map } = surveyOf(war);
  if (war.at.length > map.soldiers.length + 4 * war.round) return 'More soldiers were mustered than the turns allow.';
  if (new Set(war.burnt).size < war.burnt.length) return 'Something was burned twice.';
  for (const [id, at] of war.at.entries()) {
    if (at === NOWHERE) continue;
    if (crowd[at] > (terrain[at] === CASTLE ? CASTLE_ROOM : 1)) return `${nameOf(at)} is overfull.`;
    if (terrain[at] === WATER || terrain[at] === OFF_MAP || !admits(terrain[at], war.kind[id], isCaptor(war, id))) {
      return `A soldier stands where he may not, at ${nameOf(at)}.`;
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
