import { scaffoldFor } from '../ground/paper/atlas.ts';
import { Flood } from '../ground/paper/flood.ts';
import { CM, crowFlies, NOWHERE, SIDES, type Square, touches } from '../map/squares.ts';
import { oddsOf } from '../rules/combat.ts';
import { allowance } from '../rules/position.ts';
import { CASTLE, CHURCH, isCaptor, NONE, type Soldier } from '../state.ts';
import { type Intel, VICTORY } from './intel.ts';
import { distanceTo, type Mission } from './missions.ts';

/** What standing on a square is worth to the soldier who is choosing, in Infantry. */
export type Appraisal = (at: Square) => number;

const flood = new Flood();
/** What half a centimetre nearer is worth to a General who stays at home, to one who leads, and to a captor. */
const HOMEWARD = 0.03;
const FORWARD = 0.1;
const TO_SCAFFOLD = 0.3;
/** About how often an enemy outlives one friend's attack. */
const SURVIVAL = 0.45;

/** The best square that a soldier can reach. Of equals he takes the nearest, so he never moves for nothing. */
export function bestSquare({ survey, war }: Intel, id: Soldier, appraise: Appraisal): Square {
  const { reached, count } = survey.reach(id, flood);
  const start = war.at[id];
  survey.lift(id);
  let best = start;
  let bestWorth = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < count; index++) {
    if (!survey.hasRoom(reached[index])) continue;
    const worth = appraise(reached[index]);
    if (worth > bestWorth) [best, bestWorth] = [reached[index], worth];
  }
  survey.put(id, start);
  return best;
}

/** The fights, arrows and fires that come of standing there. Foes on or beside `aim` are worth `bounty` more. */
function contacts(intel: Intel, id: Soldier, at: Square, aim = NOWHERE, bounty = 0): number {
  const { survey, war, seat, enemy } = intel;
  if (survey.terrain[at] === CASTLE || survey.terrain[at] === CHURCH) return 0;
  let worth = 0;
  let alive = 1;
  let plunder = 0;
  for (const step of SIDES) {
    const next = at + step;
    if (survey.holdsFighter(next, enemy)) {
      const foe = survey.who[next];
      const odds = oddsOf(war.kind[id], war.kind[foe]);
      const prize = intel.priceOf(foe) + (next === aim || touches(next, aim) ? bounty : 0);
      const happens = alive * SURVIVAL ** survey.fightersAround(next, seat);
      worth += happens * (odds * prize - (1 - odds) * intel.priceOf(id) + intel.doctrine.zeal);
      alive *= 1 - happens * (1 - odds);
    }
    if (survey.owner[next] !== enemy) continue;
    if (survey.terrain[next] === CASTLE) worth -= Math.min(1, survey.crowd[next] / 3) * intel.priceOf(id);
    else if (survey.protectors(next) === 0 && survey.fightersAround(next, seat) === 0) {
      plunder = Math.max(plunder, intel.worthOf(next));
    }
  }
  return worth + alive * plunder;
}

function canCloseRing(intel: Intel, mission: Mission): boolean {
  const { war } = intel;
  const ready = mission.crew.filter((id) => distanceTo(intel, mission, war.at[id]) <= allowance(war, id));
  return ready.length >= SIDES.length;
}

/** Made once for a mission, before any of its crew has moved. */
export function missionAppraiser(intel: Intel, mission: Mission): (id: Soldier) => Appraisal {
  const { survey, war, seat } = intel;
  const { task, follows } = mission;
  const share = Math.min(8, mission.worth / mission.needs);
  const waits = task === 'siege' && survey.crowd[mission.aim] > 0 && !canCloseRing(intel, mission);
  const bounty = waits || task === 'garrison' ? 0 : share;

  function post(at: Square, aim: Square): number {
    const isBeside = touches(at, aim) && survey.terrain[at] !== CHURCH;
    if (task === 'garrison') return at === aim ? 2 + share : 0;
    if (task === 'guard')
      return isBeside || (at === aim && survey.terrain[at] !== CASTLE) ? share + Number(at === aim) : 0;
    if (!isBeside || waits) return 0;
    if (task === 'strike') return share * SURVIVAL ** survey.fightersAround(aim, seat);
    return 2 + share;
  }

  return (id) => {
    const aim = follows === undefined ? mission.aim : war.at[follows];
    const distance = intel.atlas.to(aim);
    return (at) =>
      post(at, aim) + contacts(intel, id, at, aim, bounty) - intel.doctrine.haste * Math.max(CM, distance[at]);
  };
}

/** By square, the distance to where the General belongs: at home, or with the last of the leading third. */
function generalsPost(intel: Intel): Uint16Array {
  const { war, atlas, seat, friends } = intel;
  const front = atlas.toNearest(intel.heartlandOf(intel.enemy));
  const column = friends.filter((id) => id !== seat).sort((a, b) => front[war.at[a]] - front[war.at[b]]);
  if (!intel.doctrine.leads || column.length === 0) return atlas.toNearest(intel.heartlandOf(seat));
  return atlas.to(war.at[column[Math.floor(column.length / 3)]]);
}

/** For the General and a captor, whose fall decides the game. */
export function wardAppraisal(intel: Intel, id: Soldier): Appraisal {
  const { survey, war, atlas, seat, doctrine } = intel;
  const start = war.at[id];
  const fromStart = atlas.to(start);
  // A foe's detour around the water is taken to be the same for every square within one move.
  const detours = intel.foes.map((foe) => fromStart[war.at[foe]] - crowFlies(start, war.at[foe]));
  const scaffold = isCaptor(war, id) ? scaffoldFor(war, id) : undefined;
  const home = scaffold === undefined ? generalsPost(intel) : atlas.to(scaffold);
  const pull = scaffold === undefined ? (doctrine.leads ? FORWARD : HOMEWARD) : TO_SCAFFOLD;
  return (at) => {
    const atCastle = SIDES.some((step) => survey.terrain[at + step] === CASTLE && survey.owner[at + step] === seat);
    if (scaffold !== undefined && atCastle) return 100 * VICTORY;
    let threat = 0;
    intel.foes.forEach((foe, index) => {
      threat += intel.menace(foe, crowFlies(at, war.at[foe]) + detours[index]);
    });
    const exposed = SIDES.filter((step) => atlas.ways[at + step] === 0 && survey.owner[at + step] === NONE).length;
    const danger = doctrine.caution * Math.sqrt(threat) * (1 + exposed / 2);
    return contacts(intel, id, at) - danger - pull * Math.max(CM, home[at]);
  };
}
