import { MOST_MOVES, type Move } from '../../../engine/contract/index.ts';
import { groundOf } from '../ground/index.ts';
import { type Spot, squareOf } from '../map/spots.ts';
import { NOWHERE } from '../map/squares.ts';
import { CASTLE, MANOR, NONE, type War } from '../state.ts';
import { isBesieged } from './contact.ts';
import { END, MUSTER_CAVALRY, MUSTER_INFANTRY, moveOf, PICK, ROLL } from './encoding.ts';
import { listFires } from './fires.ts';
import { hasRoom, mapOf, ownerOf } from './position.ts';

function addOnce(move: Move, out: Int32Array, count: number): number {
  for (let index = 0; index < count; index++) if (out[index] === move) return count;
  out[count] = move;
  return count + 1;
}

/** The centres of the buildings where the side to move may raise this kind of soldier. */
export function musteringBuildings(war: War, verb: number): Spot[] {
  const { buildings, terrain } = mapOf(war.options);
  const home = verb === MUSTER_INFANTRY ? CASTLE : MANOR;
  const centres: Spot[] = [];
  for (const at of buildings) {
    if (terrain[at] !== home || ownerOf(war, at) !== war.turn) continue;
    if (home === MANOR || !isBesieged(war, at)) centres.push(groundOf(war).centreOf(at));
  }
  return centres;
}

export const canMuster = (war: War, verb: number): boolean =>
  musteringBuildings(war, verb).some((at) => hasRoom(war, at) || groundOf(war).freeSpotsBeside(war, at).length > 0);

function musters(war: War, verb: number, out: Int32Array): number {
  let count = 0;
  for (const at of musteringBuildings(war, verb)) {
    const spots = hasRoom(war, at) ? [at] : groundOf(war).freeSpotsBeside(war, at);
    for (const spot of spots) count = addOnce(moveOf(verb, spot), out, count);
  }
  return count;
}

function picks(war: War, out: Int32Array): number {
  const { terrain } = mapOf(war.options);
  let count = 0;
  for (let id = 0; id < war.at.length; id++) {
    const at = war.at[id];
    if (at === NOWHERE || war.side[id] !== war.turn || war.done[id]) continue;
    if (terrain[squareOf(at)] === CASTLE) count = addOnce(moveOf(PICK, at), out, count);
    else out[count++] = moveOf(PICK, at);
  }
  return count;
}

/** With the ruler, the marches and the musters beside a building are only a sample of the legal ones. */
export function listMoves(war: War, out: Int32Array): number {
  if (war.phase === 'infantry') return musters(war, MUSTER_INFANTRY, out);
  if (war.phase === 'cavalry') return musters(war, MUSTER_CAVALRY, out);
  if (war.phase === 'roll') {
    out[0] = ROLL;
    return 1;
  }
  if (war.picked !== NONE) return groundOf(war).listMarches(war, out);
  const count = war.phase === 'move' ? picks(war, out) : listFires(war, out);
  out[count] = END;
  return count + 1;
}

/** Working space, with room for any list of moves. */
const listed = new Int32Array(MOST_MOVES);

export const legalMoves = (war: War): Move[] => Array.from(listed.subarray(0, listMoves(war, listed)));
