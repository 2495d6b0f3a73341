import { counted, listed } from '../../../engine/words.ts';
import type { Survey } from '../ground/paper/survey.ts';
import { SIDE_NAMES } from '../map/battlefield.ts';
import { nameOf, SIDES, type Square } from '../map/squares.ts';
import { oddsOf } from '../rules/combat.ts';
import { CASTLE, CHURCH, enemyOf, GRASS, isCaptor, KIND_NAMES, NONE, type Soldier, TERRAIN_NAMES } from '../state.ts';
import type { Draft } from './draft.ts';

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** The chance that a soldier who stands there beats every enemy whom he touches, or nothing if he touches none. */
export function oddsAt(survey: Survey, id: Soldier, at: Square): number | undefined {
  const { war, terrain } = survey;
  const foes = SIDES.map((step) => at + step).filter((next) => survey.holdsFighter(next, enemyOf(war.side[id])));
  if (foes.length === 0 || terrain[at] === CASTLE || terrain[at] === CHURCH) return undefined;
  return foes.reduce((odds, next) => odds * oddsOf(war.kind[id], war.kind[survey.who[next]]), 1);
}

/** How many arrows can fly at a soldier who stands there. */
export function archersAt(survey: Survey, id: Soldier, at: Square): number {
  const enemy = enemyOf(survey.war.side[id]);
  const castles = SIDES.map((step) => at + step).filter(
    (next) => survey.terrain[next] === CASTLE && survey.holds(next, enemy),
  );
  return castles.reduce((sum, castle) => sum + survey.crowd[castle], 0);
}

/** What is on a square: "K8: Red castle, 3 Red Infantry". */
export function describeSquare(survey: Survey, at: Square): string {
  const { war, terrain, owner, who, crowd, map } = survey;
  const id = who[at];
  const siege = war.sieges[map.castles.indexOf(at)];
  const parts = [
    (terrain[at] !== GRASS || id === NONE) && `${SIDE_NAMES[owner[at]] ?? ''} ${TERRAIN_NAMES[terrain[at]]}`.trim(),
    id !== NONE && `${crowd[at] > 1 ? `${crowd[at]} ` : ''}${SIDE_NAMES[war.side[id]]} ${KIND_NAMES[war.kind[id]]}`,
    id !== NONE && isCaptor(war, id) && 'holding a General captive',
    id !== NONE && war.done[id] === 1 && 'moved',
    siege > 0 && `besieged for ${counted(siege, 'turn')}`,
  ];
  return `${nameOf(at)}: ${parts.filter(Boolean).join(', ')}`;
}

/** What the marches of a draft did, from the one numbered `from`. */
export function reportOf({ marches, war }: Draft, from: number): string {
  const latest = marches.slice(from);
  const [first] = latest;
  const aims = [...new Set(latest.flatMap(({ onward }) => (onward === undefined ? [] : [nameOf(onward)])))];
  const moved =
    latest.length === 1 ? `${KIND_NAMES[war.kind[first.id]]} to ${nameOf(first.to)}` : `${latest.length} moved`;
  return aims.length > 0 ? `${moved}, marching on to ${listed(aims)}.` : `${moved}.`;
}
