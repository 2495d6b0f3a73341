import { type Chance, fraction } from '../../../engine/chance.ts';
import type { Move } from '../../../engine/contract/index.ts';
import { scaffoldFor } from '../ground/paper/atlas.ts';
import { NOWHERE, type Square, touches } from '../map/squares.ts';
import { reachesScaffold } from '../rules/contact.ts';
import { END, moveOf, PICK, PUT } from '../rules/encoding.ts';
import { allowance, readySoldier } from '../rules/position.ts';
import { NONE, type Soldier } from '../state.ts';
import type { Intel } from './intel.ts';
import { assignCrews, distanceTo, listMissions } from './missions.ts';
import { type Appraisal, bestSquare, missionAppraiser, wardAppraisal } from './positions.ts';

/** The rest of a Move phase. It moves the soldiers of `intel`'s position as it goes, so that must be a copy. */
export function planMarches(intel: Intel, chance: Chance): Move[] {
  const { survey, war, seat, enemy, doctrine } = intel;
  const moves: Move[] = [];
  const isReady = (id: Soldier): boolean => id !== NONE && war.at[id] !== NOWHERE && !war.done[id];

  function send(id: Soldier, appraise: Appraisal): void {
    const to = bestSquare(intel, id, appraise);
    if (to === war.at[id] && war.picked === NONE) return;
    if (war.picked === NONE) moves.push(moveOf(PICK, war.at[id]));
    moves.push(moveOf(PUT, to));
    survey.lift(id);
    survey.put(id, to);
    war.done[id] = 1;
    war.picked = NONE;
  }

  /** Our own men may fill the squares where a captor could end the game. */
  function makeWay(captor: Soldier): void {
    const castle = scaffoldFor(war, captor) as Square;
    const distance = intel.atlas.to(war.at[captor]);
    for (const id of intel.friends) {
      const at = war.at[id];
      if (id === captor || !isReady(id) || !touches(at, castle) || distance[at] > allowance(war, captor)) continue;
      send(id, (to) => Number(!touches(to, castle)));
    }
  }

  if (war.picked !== NONE) send(war.picked, wardAppraisal(intel, war.picked));
  const captor = war.captor[enemy];
  if (isReady(captor)) {
    makeWay(captor);
    send(captor, wardAppraisal(intel, captor));
  }
  if (reachesScaffold(war)) return [...moves, END];
  if (isReady(seat) && seat !== captor) send(seat, wardAppraisal(intel, seat));

  const missions = listMissions(intel);
  assignCrews(intel, missions);
  const errands = missions.flatMap((mission) => {
    const appraiser = missionAppraiser(intel, mission);
    return mission.crew.map((id) => ({ from: war.at[id], appraiser, way: distanceTo(intel, mission, war.at[id]) }));
  });
  // Those with furthest to go have the fewest squares to choose from, and leave room behind them.
  for (const { from, appraiser } of errands.sort((a, b) => b.way - a.way)) {
    if (doctrine.sloth > 0 && fraction(chance) < doctrine.sloth) continue;
    const id = readySoldier(war, from);
    send(id, appraiser(id));
  }
  return [...moves, END];
}
