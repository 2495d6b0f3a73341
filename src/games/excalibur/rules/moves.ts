import type { Move } from '../../../engine/contract/index.ts';
import { Flood } from '../ground/paper/flood.ts';
import { Survey } from '../ground/paper/survey.ts';
import { NOWHERE, SIDES, type Square } from '../map/squares.ts';
import { CASTLE, CHURCH, MANOR, NONE, type War } from '../state.ts';
import {
  BURN,
  burnerOf,
  END,
  MUSTER_CAVALRY,
  MUSTER_INFANTRY,
  moveOf,
  PICK,
  PUT,
  ROLL,
  spotOf,
  verbOf,
} from './encoding.ts';
import { mapOf } from './position.ts';

const shared = new Survey();
const flood = new Flood();

/** The one survey that the rules use. It holds good until the next call. */
export const surveyOf = (war: War): Survey => shared.read(war);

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
    if (survey.terrain[at] !== home || survey.owner[at] !== seat) continue;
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
  const { terrain } = mapOf(war.options);
  let count = 0;
  for (let id = 0; id < war.at.length; id++) {
    const at = war.at[id];
    if (at === NOWHERE || war.side[id] !== war.turn || war.done[id]) continue;
    if (terrain[at] === CASTLE) count = addOnce(moveOf(PICK, at), out, count);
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
    if (at === NOWHERE || war.side[id] !== war.turn || war.done[id] || survey.terrain[at] === CHURCH) continue;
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

/** Of the soldiers who could light a fire, the one with the fewest others to light. */
export function bestBurn(war: War, at: Square): Move | undefined {
  const all = legalMoves(war).filter((move) => verbOf(move) === BURN);
  const choices = (move: Move): number => all.filter((other) => burnerOf(other) === burnerOf(move)).length;
  return all.filter((move) => spotOf(move) === at).sort((a, b) => choices(a) - choices(b))[0];
}
