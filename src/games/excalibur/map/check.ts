import { InputError } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/seats.ts';
import { CASTLE, FARM, GENERAL, OFF_MAP, TERRAIN_NAMES, WATER } from '../state.ts';
import { type Battlefield, layOut, SIDE_NAMES } from './battlefield.ts';
import { FAR, Flood } from './flood.ts';
import { readSheet, writeSheet } from './sheet.ts';
import { nameOf, SIDES, type Square } from './squares.ts';

export const MOST_SOLDIERS = 100;
export const MOST_BUILDINGS = 30;

export interface MapFault {
  message: string;
  at?: Square;
}

function* faultsOfSide(map: Battlefield, seat: Seat): Generator<MapFault> {
  const side = SIDE_NAMES[seat];
  const missing = (what: string, symbol: string): MapFault => ({
    message: `${side} has no ${what} (${seat === 0 ? symbol : symbol.toLowerCase()}) anywhere on the map.`,
  });
  const excess = (what: string, at: Square): MapFault => ({ message: `${side} has ${what}, at ${nameOf(at)}.`, at });
  const buildings = map.buildings.filter((at) => map.owner[at] === seat);
  const soldiers = map.soldiers.filter((soldier) => soldier.side === seat);
  const generals = soldiers.filter((soldier) => soldier.kind === GENERAL);
  if (!buildings.some((at) => map.terrain[at] === CASTLE)) yield missing('castle', 'C');
  if (!buildings.some((at) => map.terrain[at] === FARM)) yield missing('farm', 'F');
  if (generals.length === 0) yield missing('General', 'G');
  if (generals.length > 1) yield excess('a second General', generals[1].at);
  if (soldiers.length > MOST_SOLDIERS) yield excess(`more than ${MOST_SOLDIERS} soldiers`, soldiers[MOST_SOLDIERS].at);
  if (buildings.length > MOST_BUILDINGS) {
    yield excess(`more than ${MOST_BUILDINGS} buildings`, buildings[MOST_BUILDINGS]);
  }
}

/** A castle's own farm would do as well as a moat: the garrison protects it, so no besieger could ever stand there. */
function* faultsOfCastles({ castles, terrain, owner }: Battlefield): Generator<MapFault> {
  for (const at of castles) {
    const wall = SIDES.map((step) => at + step).find(
      (next) => [WATER, OFF_MAP, CASTLE].includes(terrain[next]) || owner[next] === owner[at],
    );
    if (wall === undefined) continue;
    const what = `the ${TERRAIN_NAMES[terrain[wall]]}${terrain[wall] === OFF_MAP ? '' : ` at ${nameOf(wall)}`}`;
    yield { message: `The castle at ${nameOf(at)} touches ${what}. Besiegers need room on all four sides.`, at };
  }
}

function* faultsOfCrossing(map: Battlefield): Generator<MapFault> {
  const [red, blue] = map.soldiers;
  const { distance } = new Flood(map.ways.length).from(red.at, map.ways);
  const aims = [blue.at, ...map.buildings.filter((at) => map.terrain[at] === CASTLE || map.terrain[at] === FARM)];
  const at = aims.find((aim) => distance[aim] === FAR);
  if (at === undefined) return;
  const what = at === blue.at ? "Blue's General" : `the ${TERRAIN_NAMES[map.terrain[at]]}`;
  yield {
    message: `There is no way across from Red's General at ${nameOf(red.at)} to ${what} at ${nameOf(at)}. Add a bridge or a ford.`,
    at,
  };
}

/** Why nobody could play on this map. */
export function faultsOf(map: Battlefield): MapFault[] {
  const lacks = [...faultsOfSide(map, 0), ...faultsOfSide(map, 1)];
  return [...lacks, ...faultsOfCastles(map), ...(lacks.length === 0 ? faultsOfCrossing(map) : [])];
}

export function cleanMap(text: string): string {
  const sheet = readSheet(text);
  const [fault] = faultsOf(layOut(sheet));
  if (fault) throw new InputError(fault.message);
  return writeSheet(sheet);
}
