import type { Move } from '../../../engine/contract/index.ts';
import { groundOf, usesRuler } from '../ground/index.ts';
import { spotName, squareOf } from '../map/spots.ts';
import { BRIDGE, CASTLE, CHURCH, NONE, OFF_MAP, TERRAIN_NAMES, type War } from '../state.ts';
import { canBurn } from './contact.ts';
import { BURN, burnerOf, END, MUSTER_CAVALRY, MUSTER_INFANTRY, PICK, PUT, ROLL, spotOf, verbOf } from './encoding.ts';
import { mayLight } from './fires.ts';
import { musteringBuildings } from './moves.ts';
import { hasRoom, ownerOf, readySoldier, terrainAt } from './position.ts';

function refuseFire(war: War, move: Move): string | undefined {
  if (mayLight(war, move)) return undefined;
  const square = squareOf(spotOf(move));
  const terrain = terrainAt(war, square);
  if (terrain !== BRIDGE && (terrain <= CASTLE || ownerOf(war, square) === war.turn)) {
    return "Only a bridge, or the enemy's church, manor or farm, can burn.";
  }
  if (!canBurn(war, square, war.turn)) {
    return terrain === BRIDGE ? 'A bridge must be empty to burn.' : `That ${TERRAIN_NAMES[terrain]} is protected.`;
  }
  if (terrainAt(war, squareOf(burnerOf(move))) === CHURCH) return 'A soldier in sanctuary burns nothing.';
  return 'That takes a soldier who touches it and has burned nothing else this turn.';
}

function refuseMuster(war: War, move: Move): string | undefined {
  const ground = groundOf(war);
  const at = spotOf(move);
  const fits = (building: number): boolean =>
    hasRoom(war, building) ? at === building : ground.touches(at, building) && ground.isFree(war, at);
  if (musteringBuildings(war, verbOf(move)).some(fits)) return undefined;
  const beside = usesRuler(war) ? 'on a free spot that touches' : 'beside';
  return verbOf(move) === MUSTER_CAVALRY
    ? `Cavalry musters on a manor of yours, or ${beside} one that is occupied.`
    : `Infantry musters in a castle of yours that is not besieged, or ${beside} one that is full.`;
}

function refusePick(war: War, move: Move): string | undefined {
  const at = spotOf(move);
  if (readySoldier(war, at) !== NONE) return undefined;
  const hasMoved = war.at.some((spot, id) => spot === at && war.side[id] === war.turn);
  return hasMoved ? `Your soldier at ${spotName(at)} has moved already.` : `You have no soldier at ${spotName(at)}.`;
}

/** The verbs that may come now, and what to say to any other. */
function expected(war: War): [verbs: number[], reminder: string] {
  if (war.phase === 'infantry') return [[MUSTER_INFANTRY], 'First muster your Infantry.'];
  if (war.phase === 'cavalry') return [[MUSTER_CAVALRY], 'Muster your Cavalry now.'];
  if (war.phase === 'roll') return [[ROLL], 'Roll the dice now.'];
  if (war.phase === 'fire') return [[BURN, END], 'Burn something, or end your turn.'];
  if (war.picked === NONE) return [[PICK, END], 'Pick a soldier, or end your move.'];
  const own = usesRuler(war) ? 'spot' : 'square';
  return [[PUT], `Say where the soldier at ${spotName(war.at[war.picked])} goes. His own ${own} will do.`];
}

/** Why the side to move may not make this move, in a player's words. */
export function refusal(war: War, move: Move): string | undefined {
  const verb = verbOf(move);
  const [verbs, reminder] = expected(war);
  if (!verbs.includes(verb)) return reminder;
  if (verb === ROLL || verb === END) return undefined;
  if (terrainAt(war, squareOf(spotOf(move))) === OFF_MAP) return 'That is off the map.';
  if (verb === PUT) return groundOf(war).refuseMarch(war, move);
  if (verb === BURN) return refuseFire(war, move);
  return verb === PICK ? refusePick(war, move) : refuseMuster(war, move);
}
