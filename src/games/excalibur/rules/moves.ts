import type { Move } from '../../../engine/contract/index.ts';
import { Flood } from '../ground/paper/flood.ts';
import { mapOf, Survey } from '../ground/paper/survey.ts';
import { NOWHERE, SIDES, type Square } from '../map/squares.ts';
import { CASTLE, CHURCH, MANOR, NONE, type Soldier, type War } from '../state.ts';

export const END = 0;
export const ROLL = 1;
export const MUSTER_INFANTRY = 2;
export const MUSTER_CAVALRY = 3;
export const PICK = 4;
export const PUT = 5;
export const BURN = 6;

/** `from` is for `BURN`: the place in `SIDES` of the step from the fire to the soldier who lights it. */
export const moveOf = (verb: number, at: Square, from = 0): Move => verb | (from << 3) | (at << 5);
export const verbOf = (move: Move): number => move & 7;
export const squareOf = (move: Move): Square => move >> 5;
export const burnerOf = (move: Move): Square => squareOf(move) + SIDES[(move >> 3) & 3];

const shared = new Survey();
const flood = new Flood();

/** The one survey that the rules use. It holds good until the next call. */
export const surveyOf = (war: War): Survey => shared.read(war);

/** A soldier on this square, of the side to move, who has not acted in this phase. */
export function readySoldier(war: War, at: Square): Soldier {
  for (let id = 0; id < war.at.length; id++) {
    if (war.at[id] === at && war.side[id] === war.turn && !war.done[id]) return id;
  }
  return NONE;
}

function addOnce(move: Move, out: Int32Array, count: number): number {
  for (let index = 0; index < count; index++) if (out[index] === move) return count;
  out[count] = move;
  return count + 1;
}

export function musters(survey: Survey, verb: number, out: Int32Array): number {
  const seat = survey.war.turn;
  const home = verb === MUSTER_INFANTRY ? CASTLE : MANOR;
  let count = 0;
  for (const at of survey.map.buildings) {
    if (survey.ground[at] !== home || survey.owner[at] !== seat) continue;
    if (home === CASTLE && survey.isBesieged(at)) continue;
    if (survey.hasRoom(at)) count = addOnce(moveOf(verb, at), out, count);
    else {
      for (const step of SIDES)
        if (survey.isFree(at + step, seat)) count = addOnce(moveOf(verb, at + step), out, count);
    }
  }
  return count;
}

function picks(war: War, out: Int32Array): number {
  const { ground } = mapOf(war.options);
  let count = 0;
  for (let id = 0; id < war.at.length; id++) {
    const at = war.at[id];
    if (at === NOWHERE || war.side[id] !== war.turn || war.done[id]) continue;
    if (ground[at] === CASTLE) count = addOnce(moveOf(PICK, at), out, count);
    else out[count++] = moveOf(PICK, at);
  }
  return count;
}

/** His own square is the first: a picked soldier may always stay. */
function destinations(survey: Survey, out: Int32Array): number {
  const { reached, count: within } = survey.reach(survey.war.picked, flood);
  let count = 0;
  for (let index = 0; index < within; index++) {
    if (index === 0 || survey.hasRoom(reached[index])) out[count++] = moveOf(PUT, reached[index]);
  }
  return count;
}

export function burns(survey: Survey, out: Int32Array): number {
  const { war } = survey;
  let count = 0;
  for (let id = 0; id < war.at.length; id++) {
    const at = war.at[id];
    if (at === NOWHERE || war.side[id] !== war.turn || war.done[id] || survey.ground[at] === CHURCH) continue;
    for (let side = 0; side < SIDES.length; side++) {
      const target = at - SIDES[side];
      if (survey.canBurn(target, war.turn)) count = addOnce(moveOf(BURN, target, side), out, count);
    }
  }
  return count;
}

export function listMoves(war: War, out: Int32Array): number {
  if (war.phase === 'infantry') return musters(surveyOf(war), MUSTER_INFANTRY, out);
  if (war.phase === 'cavalry') return musters(surveyOf(war), MUSTER_CAVALRY, out);
  if (war.phase === 'roll') {
    out[0] = ROLL;
    return 1;
  }
  if (war.picked !== NONE) return destinations(surveyOf(war), out);
  const count = war.phase === 'move' ? picks(war, out) : burns(surveyOf(war), out);
  out[count] = END;
  return count + 1;
}

/** Room for any list of moves: the longest is a Cavalry's destinations on a double six. */
export const spare = new Int32Array(4096);

export const legalMoves = (war: War): Move[] => [...spare.subarray(0, listMoves(war, spare))];
