import { type Atlas, atlasOf } from '../map/atlas.ts';
import { FAR } from '../map/flood.ts';
import { NOWHERE, type Square } from '../map/squares.ts';
import { CASTLE, isCaptor, type Soldier } from '../state.ts';
import type { Assessment } from './assessment.ts';

/** A detour longer than this is no worse: about two turns' march. */
const LONGEST_DELAY = 30;
/** A captor's delay counts as that of so many soldiers. */
const CAPTOR_WEIGHT = 20;

function delayOf(assessment: Assessment, army: readonly Soldier[], after: Atlas): number {
  const { war, footings, atlas } = assessment;
  const side = war.side[army[0]];
  const lost = (soldiers: readonly Soldier[], aims: Square[]): number => {
    if (soldiers.length === 0) return 0;
    const [before, now] = [atlas.toNearest(aims), after.toNearest(aims)];
    return soldiers.reduce((sum, id) => sum + Math.min(LONGEST_DELAY, now[footings[id]] - before[footings[id]]), 0);
  };
  const captors = army.filter((id) => isCaptor(war, id));
  const castles = assessment
    .buildingsOf(side)
    .filter(({ terrain }) => terrain === CASTLE)
    .map(({ square }) => square);
  return lost(army, assessment.heartlandOf(1 - side)) + CAPTOR_WEIGHT * lost(captors, castles);
}

/** What burning this square of bridge gains, in Infantry: the enemy's lost marching less our own. */
export function worthOfBurning(assessment: Assessment, bridge: Square): number {
  const { war, seat } = assessment;
  const after = atlasOf(war, bridge);
  // Cutting the last way across gives up the war, which only a General's life is worth.
  const isLastWay = after.to(assessment.heartlandOf(seat)[0])[assessment.heartlandOf(assessment.enemy)[0]] === FAR;
  if (isLastWay && war.at[seat] !== NOWHERE) return 0;
  return (
    (delayOf(assessment, assessment.foes, after) - 1.25 * delayOf(assessment, assessment.friends, after)) /
      LONGEST_DELAY -
    0.3
  );
}
