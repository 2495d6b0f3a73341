import type { Move } from '../../engine/contract/index.ts';
import { FAR, Flood } from './ground/paper/flood.ts';
import type { Survey } from './ground/paper/survey.ts';
import { columnOf, inCm, nameOf, readSquare, rowOf, SIDES, type Square } from './map/squares.ts';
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
} from './rules/encoding.ts';
import { bestBurn, legalMoves, surveyOf } from './rules/moves.ts';
import { admits, allowance, readySoldier } from './rules/position.ts';
import { BRIDGE, CASTLE, CHURCH, enemyOf, isCaptor, NONE, TERRAIN_NAMES, WATER, type War } from './state.ts';

/** By verb. */
const WORDS = ['end', 'roll', 'muster infantry', 'muster cavalry', 'pick', 'to', 'burn'];

export function writeMove(move: Move): string {
  const verb = verbOf(move);
  if (verb === END || verb === ROLL) return WORDS[verb];
  const text = `${WORDS[verb]} ${nameOf(spotOf(move))}`;
  return verb === BURN ? `${text} from ${nameOf(burnerOf(move))}` : text;
}

export function readMove(text: string, war: War): Move | undefined {
  const [, words, place, origin] = /^([a-z ]+?)(?: ([a-z]+\d+)(?: from (\w+))?)?$/.exec(text.toLowerCase()) ?? [];
  const verb = WORDS.indexOf(words);
  if (verb === END || verb === ROLL) return place ? undefined : verb;
  const at = readSquare(place ?? '');
  if (verb < 0 || at === undefined) return undefined;
  if (!origin) return (verb === BURN ? bestBurn(war, at) : undefined) ?? moveOf(verb, at);
  const side = SIDES.indexOf((readSquare(origin) ?? at) - at);
  return verb === BURN && side >= 0 ? moveOf(BURN, at, side) : undefined;
}

function whyNotThere(survey: Survey, at: Square): string {
  const { war, terrain } = survey;
  const id = war.picked;
  const place = nameOf(at);
  if (terrain[at] === WATER) return `${place} is water.`;
  if (survey.owner[at] === enemyOf(war.turn)) return `${place} is the enemy's ${TERRAIN_NAMES[terrain[at]]}.`;
  if (!admits(terrain[at], war.kind[id], isCaptor(war, id))) {
    if (isCaptor(war, id)) return 'A captor enters no church and no castle.';
    return terrain[at] === CASTLE ? 'Only Infantry enter a castle.' : 'A General enters no church.';
  }
  if (!survey.hasRoom(at)) return terrain[at] === CASTLE ? 'A castle holds four at most.' : `${place} is taken.`;
  const distance = survey.reach(id, new Flood(), FAR - 1).distance[at];
  if (distance === FAR) return `The way to ${place} is blocked.`;
  return `${place} is ${inCm(distance)} away, and he can go ${inCm(allowance(war, id))}.`;
}

function whyNoFire(survey: Survey, move: Move): string {
  const at = spotOf(move);
  const terrain = survey.terrain[at];
  const seat = survey.war.turn;
  if (terrain === BRIDGE && !survey.canBurn(at, seat)) return 'A bridge must be empty to burn.';
  if (terrain !== BRIDGE && (terrain <= CASTLE || survey.owner[at] === seat)) {
    return "Only a bridge, or the enemy's church, manor or farm, can burn.";
  }
  if (!survey.canBurn(at, seat)) return `That ${TERRAIN_NAMES[terrain]} is protected.`;
  if (survey.terrain[burnerOf(move)] === CHURCH) return 'A soldier in sanctuary burns nothing.';
  return 'That takes a soldier who touches it and has burned nothing else this turn.';
}

function expected(war: War): [verb: number, reminder: string] {
  if (war.phase === 'infantry') return [MUSTER_INFANTRY, 'First muster your Infantry.'];
  if (war.phase === 'cavalry') return [MUSTER_CAVALRY, 'Muster your Cavalry now.'];
  if (war.phase === 'roll') return [ROLL, 'Roll the dice now.'];
  if (war.phase === 'fire') return [BURN, 'Burn something, or end your turn.'];
  if (war.picked === NONE) return [PICK, 'Pick a soldier, or end your move.'];
  return [PUT, `Say where the soldier at ${nameOf(war.at[war.picked])} goes. His own square will do.`];
}

export function refusal(war: War, move: Move): string | undefined {
  if (legalMoves(war).includes(move)) return undefined;
  const [verb, reminder] = expected(war);
  if (verbOf(move) !== verb || verb === ROLL) return reminder;
  const at = spotOf(move);
  const survey = surveyOf(war);
  const [column, row] = [columnOf(at), rowOf(at)];
  if (column < 1 || row < 1 || column > survey.map.width || row > survey.map.height) return 'That is off the map.';
  if (verb === PUT) return whyNotThere(survey, at);
  if (verb === BURN) return whyNoFire(survey, move);
  if (verb === MUSTER_CAVALRY) return 'Cavalry musters on a manor of yours, or beside one that is occupied.';
  if (verb === MUSTER_INFANTRY) {
    return 'Infantry musters in a castle of yours that is not besieged, or beside one that is full.';
  }
  const hasMoved = survey.holds(at, war.turn) && readySoldier(war, at) === NONE;
  return hasMoved ? `Your soldier at ${nameOf(at)} has moved already.` : `You have no soldier at ${nameOf(at)}.`;
}
