import { type Atlas, atlasOf } from '../ground/paper/atlas.ts';
import { FAR } from '../ground/paper/flood.ts';
import { NOWHERE, type Square } from '../map/squares.ts';
import { CASTLE, isCaptor, type Soldier } from '../state.ts';
import type { Intel } from './intel.ts';

/** A detour longer than this is no worse: about two turns' march. */
const LONGEST_DELAY = 30;
/** A captor's delay counts as that of so many soldiers. */
const CAPTOR_WEIGHT = 20;

function delayOf(intel: Intel, army: readonly Soldier[], after: Atlas): number {
  const { war, survey, atlas } = intel;
  const side = war.side[army[0]];
  const lost = (soldiers: readonly Soldier[], aims: Square[]): number => {
    if (soldiers.length === 0) return 0;
    const [before, now] = [atlas.toNearest(aims), after.toNearest(aims)];
    return soldiers.reduce((sum, id) => sum + Math.min(LONGEST_DELAY, now[war.at[id]] - before[war.at[id]]), 0);
  };
  const captors = army.filter((id) => isCaptor(war, id));
  const castles = intel.buildingsOf(side).filter((at) => survey.terrain[at] === CASTLE);
  return lost(army, intel.heartlandOf(1 - side)) + CAPTOR_WEIGHT * lost(captors, castles);
}

/** What burning this square of bridge gains, in Infantry: the enemy's lost marching less our own. */
export function worthOfBurning(intel: Intel, bridge: Square): number {
  const { war, seat } = intel;
  const after = atlasOf(war, bridge);
  // Cutting the last way across gives up the war, which only a General's life is worth.
  const isLastWay = after.to(intel.heartlandOf(seat)[0])[intel.heartlandOf(intel.enemy)[0]] === FAR;
  if (isLastWay && war.at[seat] !== NOWHERE) return 0;
  return (delayOf(intel, intel.foes, after) - 1.25 * delayOf(intel, intel.friends, after)) / LONGEST_DELAY - 0.3;
}
