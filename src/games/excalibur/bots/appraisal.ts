import { scaffoldFor } from '../ground/landmarks.ts';
import type { Spot } from '../map/spots.ts';
import { CM, crowFlies, SIDES, type Square } from '../map/squares.ts';
import { closedSides } from '../rules/contact.ts';
import { allowance, crowdAt, mapOf, terrainAt } from '../rules/position.ts';
import { CASTLE, CHURCH, FARM, isCaptor, NONE, type Soldier } from '../state.ts';
import { type Assessment, HORIZON, VICTORY } from './assessment.ts';
import type { Appraisal } from './best-march.ts';
import { type Contacts, survivalOf } from './contacts.ts';
import { distanceTo, type Mission } from './missions.ts';

/** What half a centimetre nearer to his castle is worth to a captor. */
const TO_SCAFFOLD = 0.3;
/** A guard's post on the building itself, where one beside it is 1. */
const INSIDE = 1.2;
/** No spot that touches a counter is further from it than this, along the squares. */
const TOUCHING = 3 * CM;

function canCloseRing(assessment: Assessment, mission: Mission): boolean {
  const { war, footings } = assessment;
  const ready = mission.crew.filter((id) => distanceTo(mission, footings[id]) <= allowance(war, id));
  return ready.length >= SIDES.length;
}

/** Where a mission's aim is now: a soldier of ours may have moved since it was listed. */
export const aimOf = ({ war }: Assessment, { aim, follows }: Mission): Spot =>
  follows === undefined ? aim : war.at[follows];

/** Made once for a mission, before any of its crew has moved. */
export function missionAppraiser(
  assessment: Assessment,
  contacts: Contacts,
  mission: Mission,
): (id: Soldier) => Appraisal {
  const { war, ground, weights } = assessment;
  const { task } = mission;
  const share = Math.min(weights.mostShare, mission.worth / mission.needs);
  const waits = task === 'siege' && crowdAt(war, mission.aim) > 0 && !canCloseRing(assessment, mission);
  const bounty = waits || task === 'garrison' ? 0 : share;

  return (id) => {
    const aim = aimOf(assessment, mission);
    const distance = assessment.distancesTo(aim);
    const closed = task === 'siege' ? closedSides(war, assessment.footing(aim), id) : [];

    function post(at: Spot, square: Square): number {
      const terrain = terrainAt(war, square);
      if (task === 'garrison') return at === aim ? 2 + share : 0;
      if (task === 'guard' && at === aim) return terrain === CASTLE ? 0 : share * INSIDE;
      if (waits || terrain === CHURCH || !ground.touches(at, aim)) return 0;
      if (task === 'guard') return share;
      if (task === 'strike') return share * survivalOf(contacts.attackersOf(aim));
      if (task === 'escort') return 2 + share;
      // A besieger who closes no side still rolls, once the others have closed them all.
      const side = ground.sideClosedBy(aim, at);
      return side !== NONE && !closed[side] ? 2 + share : closed.includes(false) ? 0 : 1;
    }

    return (at, square) => {
      const posted = distance[square] <= TOUCHING ? post(at, square) : 0;
      const watch = task === 'guard' ? posted : 0;
      const met = contacts.worthAt(id, at, square, aim, bounty, watch);
      return posted - watch + met - weights.haste * Math.max(CM, distance[square]);
    };
  };
}

/** By square, the distance to where the General belongs: at home, or with the last of the leading third. */
function generalsPost(assessment: Assessment): Uint16Array {
  const { atlas, seat, friends, footings } = assessment;
  if (!assessment.weights.leads || friends.length === 1) return atlas.toNearest(assessment.heartlandOf(seat));
  const front = atlas.toNearest(assessment.heartlandOf(assessment.enemy));
  const column = friends.filter((id) => id !== seat).sort((a, b) => front[footings[a]] - front[footings[b]]);
  return atlas.to(footings[column[Math.floor(column.length / 3)]]);
}

/** The last farm, and what a guard there is worth. A captive General is still far from lost, but a burnt farm ends the game. */
function lastStandOf(assessment: Assessment): { centre: Spot; worth: number } | undefined {
  const farms = assessment.buildingsOf(assessment.seat).filter(({ terrain }) => terrain === FARM);
  if (farms.length !== 1) return undefined;
  const [{ centre }] = farms;
  return { centre, worth: assessment.weights.lastStand * assessment.threatTo(centre) };
}

/** For the General and a captor, whose fall decides the game. */
export function wardAppraisal(assessment: Assessment, contacts: Contacts, id: Soldier): Appraisal {
  const { war, atlas, seat, weights, ground, footings, pips } = assessment;
  const { owner } = mapOf(war.options);
  const start = footings[id];
  const fromStart = atlas.to(start);
  const foes = assessment.foes.filter(
    (foe) => (fromStart[footings[foe]] - allowance(war, id) - CM) * pips[foe] < HORIZON,
  );
  // A foe's detour around the water is taken to be the same for every square within one move.
  const detours = foes.map((foe) => fromStart[footings[foe]] - crowFlies(start, footings[foe]));
  const scaffold = isCaptor(war, id) ? scaffoldFor(war, id) : undefined;
  const castles =
    scaffold === undefined ? [] : assessment.buildingsOf(seat).filter(({ terrain }) => terrain === CASTLE);
  const home = scaffold === undefined ? generalsPost(assessment) : atlas.to(scaffold);
  const pull = scaffold === undefined ? weights.homing : TO_SCAFFOLD;
  const stand = scaffold === undefined ? lastStandOf(assessment) : undefined;
  return (at, square) => {
    for (const { centre } of castles) if (ground.touches(at, centre)) return 100 * VICTORY;
    let threat = 0;
    for (let index = 0; index < foes.length; index++) {
      threat += assessment.menace(foes[index], crowFlies(square, footings[foes[index]]) + detours[index]);
    }
    let exposed = 0;
    for (const step of SIDES) if (atlas.ways[square + step] === 0 && owner[square + step] === NONE) exposed++;
    const danger = weights.caution * Math.sqrt(threat) * (1 + exposed / 2);
    const watch = stand && (at === stand.centre || ground.touches(at, stand.centre)) ? stand.worth : 0;
    return contacts.worthAt(id, at, square, at, 0, watch) - danger - pull * Math.max(CM, home[square]);
  };
}
