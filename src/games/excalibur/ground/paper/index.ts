import type { Move } from '../../../../engine/contract/index.ts';
import { BARRED, BLOCKED, FAR, Flood, isOpenAsCrowFlies } from '../../map/flood.ts';
import { crowFlies, inCm, NOWHERE, nameOf, SIDES, SQUARES, type Square, STRIDE, touches } from '../../map/squares.ts';
import { FEW_FIRES, isBurnt, tableOfFires } from '../../rules/burnt.ts';
import { moveOf, PUT, spotOf } from '../../rules/encoding.ts';
import { admits, allowance, crowdAt, hasRoom, mapOf, ownerOf, refuseEntry, terrainAt } from '../../rules/position.ts';
import { BRIDGE, CASTLE, enemyOf, isCaptor, OFF_MAP, type Soldier, WATER, type War } from '../../state.ts';
import type { Ground } from '../contract.ts';

function burnWay(ways: Uint8Array, at: Square, war: War): void {
  const map = mapOf(war.options);
  ways[at] = map.terrain[at] === BRIDGE ? BLOCKED : map.ways[at];
}

const waysAfterFires = tableOfFires((ways, war) => ways.set(mapOf(war.options).ways), burnWay);

/** Fills `ways` with what each square is to a soldier on the move. */
export function markWays(war: War, id: Soldier, ways: Uint8Array): Uint8Array {
  const map = mapOf(war.options);
  const { at: spots, side, burnt } = war;
  const enemy = enemyOf(side[id]);
  const captor = isCaptor(war, id);
  const hasFewFires = burnt.length <= FEW_FIRES;
  ways.set(hasFewFires ? map.ways : waysAfterFires(war).subarray(0, map.ways.length));
  for (const at of map.buildings) {
    const terrain = map.terrain[at];
    if (!hasFewFires && isBurnt(war, at)) continue;
    if ((terrain === CASTLE ? ownerOf(war, at) : map.owner[at]) === enemy) ways[at] = BLOCKED;
    else if (!admits(terrain, war.kind[id], captor)) ways[at] = BARRED;
  }
  if (hasFewFires) for (const at of burnt) burnWay(ways, at, war);
  for (let other = 0; other < spots.length; other++) {
    if (side[other] === enemy && spots[other] !== NOWHERE) ways[spots[other]] = BLOCKED;
  }
  return ways;
}

// Working space. Each call fills it anew, and none of it is handed out.
const scratchWays = new Uint8Array(SQUARES);
const scratchFlood = new Flood();
const FULL = 4;

/** Writes the squares where a soldier may end his move to `out`, each plus `offset`. They come nearest first, from his own. */
export function listDestinations(war: War, id: Soldier, out: Int32Array, offset = 0): number {
  const ways = markWays(war, id, scratchWays);
  const { reached, count: within } = scratchFlood.from(war.at[id], ways, allowance(war, id));
  const { terrain } = mapOf(war.options);
  for (const at of war.at) if (at !== NOWHERE && (terrain[at] !== CASTLE || !hasRoom(war, at))) ways[at] = FULL;
  out[0] = offset + reached[0];
  let count = 1;
  for (let index = 1; index < within; index++)
    if (ways[reached[index]] !== FULL) out[count++] = offset + reached[index];
  return count;
}

function refuseMarch(war: War, move: Move): string | undefined {
  const id = war.picked;
  const at = spotOf(move);
  if (at === war.at[id]) return undefined;
  if (terrainAt(war, at) === WATER) return `${nameOf(at)} is water.`;
  const barred = refuseEntry(war, id, at);
  if (barred) return barred;
  const ways = markWays(war, id, scratchWays);
  const limit = allowance(war, id);
  if (crowFlies(war.at[id], at) <= limit && isOpenAsCrowFlies(war.at[id], at, ways)) return undefined;
  if (scratchFlood.from(war.at[id], ways, limit).distance[at] !== FAR) return undefined;
  const distance = scratchFlood.from(war.at[id], ways).distance[at];
  if (distance === FAR) return `The way to ${nameOf(at)} is blocked.`;
  return `${nameOf(at)} is ${inCm(distance)} away, and he can go ${inCm(limit)}.`;
}

function isFree(war: War, at: Square): boolean {
  const terrain = terrainAt(war, at);
  if (terrain === WATER || terrain === OFF_MAP || terrain === CASTLE) return false;
  return crowdAt(war, at) === 0 && ownerOf(war, at) !== enemyOf(war.turn);
}

const sideOf = (centre: Square, at: Square): number => SIDES.indexOf(at - centre);

/** Graph paper: one soldier to a square, and squares touch where they share an edge. */
export const paper: Ground = {
  centreOf: (square) => square,
  footing: (_war, at) => at,
  isOn: (at, square) => at === square,
  touches,
  inBowshot: touches,
  squaresNear: (at) => [at + STRIDE, at - 1, at - STRIDE, at + 1],
  orderForLots: (war, centre, soldiers) =>
    soldiers.sort((a, b) => sideOf(centre, war.at[a]) - sideOf(centre, war.at[b])),
  sideClosedBy: sideOf,
  isFree,
  freeSpotsBeside: (war, building) => SIDES.map((step) => building + step).filter((at) => isFree(war, at)),
  listMarches: (war, out) => listDestinations(war, war.picked, out, moveOf(PUT, 0)),
  refuseMarch,
  landing: (_war, _id, at) => at,
};
