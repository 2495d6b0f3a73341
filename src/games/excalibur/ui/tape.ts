import { counted } from '../../../engine/words.ts';
import type { Survey } from '../ground/paper/survey.ts';
import { atlasOf } from '../map/atlas.ts';
import { FAR, Flood } from '../map/flood.ts';
import { inCm, type Square } from '../map/squares.ts';
import { allowance } from '../rules/position.ts';
import type { Soldier } from '../state.ts';
import { type Draft, send } from './draft.ts';
import { routeOf } from './route.ts';
import { archersAt, oddsAt, percent } from './speech.ts';

export interface Tape {
  /** This turn's march, and what is left of the way. */
  now: Square[];
  later: Square[];
  label: string;
}

const flood = new Flood();

/** What would come of sending the picked soldiers to a square, measured for the nearest of them. */
export function measure(survey: Survey, draft: Draft, selected: readonly Soldier[], aim: Square): Tape | undefined {
  const { war } = draft;
  const walk = atlasOf(war).to(aim);
  const [id] = selected.toSorted((a, b) => walk[war.at[a]] - walk[war.at[b]]);
  const march = id === undefined ? undefined : send(draft, [id], aim).marches[draft.marches.length];
  if (!march || aim === march.from) return undefined;
  const { distance } = survey.reach(id, flood);
  const now = flood.wayBack(march.to, survey.ways);
  const odds = oddsAt(survey, id, march.to);
  const archers = archersAt(survey, id, march.to);
  const onward = march.onward !== undefined && walk[march.to] !== FAR;
  const parts = [
    `${distance[march.to] / 2} of ${inCm(allowance(war, id))}`,
    onward && `${inCm(walk[march.to])} more later`,
    odds !== undefined && `${percent(odds)} to win`,
    archers > 0 && `under ${counted(archers, 'bow')}`,
  ];
  return { now, later: onward ? routeOf(war, march.to, aim) : [], label: parts.filter(Boolean).join(', ') };
}
