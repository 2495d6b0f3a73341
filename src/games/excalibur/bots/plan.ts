import { type Chance, fraction } from '../../../engine/chance.ts';
import type { Move } from '../../../engine/contract/index.ts';
import { scaffoldFor } from '../ground/landmarks.ts';
import type { Spot } from '../map/spots.ts';
import { NOWHERE, type Square } from '../map/squares.ts';
import { reachesScaffold } from '../rules/contact.ts';
import { END, moveAlong, moveOf, PICK } from '../rules/encoding.ts';
import { allowance, readySoldier } from '../rules/position.ts';
import { NONE, type Soldier } from '../state.ts';
import { aimOf, missionAppraiser, wardAppraisal } from './appraisal.ts';
import type { Assessment } from './assessment.ts';
import { type Appraisal, bestMarch } from './best-march.ts';
import { Contacts } from './contacts.ts';
import { distanceTo, listMissions, staff } from './missions.ts';

/** The rest of a Move phase. It moves the soldiers of the assessed position as it goes, so that must be a copy. */
export function planMarches(assessment: Assessment, chance: Chance): Move[] {
  const { war, seat, enemy, weights, ground, footings } = assessment;
  const contacts = new Contacts(assessment);
  const enemySpots = contacts.targets.map(({ spot }) => spot);
  const moves: Move[] = [];
  const isReady = (id: Soldier): boolean => id !== NONE && war.at[id] !== NOWHERE && !war.done[id];

  function send(id: Soldier, appraise: Appraisal, aim?: Spot): void {
    contacts.count(id, -1);
    const magnets = aim === undefined || enemySpots.includes(aim) ? enemySpots : [aim, ...enemySpots];
    const line = bestMarch(assessment, id, appraise, magnets);
    const to = line[line.length - 1];
    if (to !== war.at[id] || war.picked !== NONE) {
      if (war.picked === NONE) moves.push(moveOf(PICK, war.at[id]));
      moves.push(moveAlong(line));
      war.at[id] = to;
      war.done[id] = 1;
      war.picked = NONE;
    }
    contacts.count(id, 1);
  }

  /** Our own men may fill the spots where a captor could end the game, so they make way first. */
  function bringHome(captor: Soldier): void {
    const castle = ground.centreOf(scaffoldFor(war, captor) as Square);
    const distance = assessment.atlas.to(footings[captor]);
    for (const id of assessment.friends) {
      const isInTheWay = ground.touches(war.at[id], castle) && distance[footings[id]] <= allowance(war, captor);
      if (id !== captor && isReady(id) && isInTheWay) send(id, (to) => Number(!ground.touches(to, castle)));
    }
    send(captor, wardAppraisal(assessment, contacts, captor), castle);
  }

  if (war.picked !== NONE) send(war.picked, wardAppraisal(assessment, contacts, war.picked));
  const captor = war.captor[enemy];
  if (isReady(captor)) bringHome(captor);
  if (reachesScaffold(war)) return [...moves, END];
  if (isReady(seat) && seat !== captor) send(seat, wardAppraisal(assessment, contacts, seat));

  const missions = staff(assessment, listMissions(assessment));
  const errands = missions.flatMap((mission) => {
    if (mission.crew.length === 0) return [];
    const appraiser = missionAppraiser(assessment, contacts, mission);
    return mission.crew.map((id) => ({ from: war.at[id], mission, appraiser, way: distanceTo(mission, footings[id]) }));
  });
  // Those with furthest to go have the fewest spots to choose from, and leave room behind them.
  for (const { from, mission, appraiser } of errands.sort((a, b) => b.way - a.way)) {
    if (weights.sloth > 0 && fraction(chance) < weights.sloth) continue;
    const id = readySoldier(war, from);
    send(id, appraiser(id), aimOf(assessment, mission));
  }
  return [...moves, END];
}
