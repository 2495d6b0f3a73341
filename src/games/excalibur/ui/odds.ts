import { groundOf } from '../ground/index.ts';
import type { Spot } from '../map/spots.ts';
import { oddsOf } from '../rules/combat.ts';
import { fightersAround } from '../rules/contact.ts';
import { crowdAt, mapOf } from '../rules/position.ts';
import { CASTLE, CHURCH, enemyOf, type Soldier, type War } from '../state.ts';
import { terrainUnder } from './places.ts';

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** The chance that a soldier who stands there beats every enemy whom he touches, or nothing if he touches none. */
export function oddsAt(war: War, id: Soldier, at: Spot): number | undefined {
  const foes = fightersAround(war, at, enemyOf(war.side[id]));
  if (foes.length === 0 || [CASTLE, CHURCH].includes(terrainUnder(war, at))) return undefined;
  return foes.reduce((odds, foe) => odds * oddsOf(war.kind[id], war.kind[foe]), 1);
}

/** How many arrows can fly at a soldier who stands there. */
export function archersAt(war: War, id: Soldier, at: Spot): number {
  const { centreOf, inBowshot } = groundOf(war);
  return mapOf(war.options)
    .castles.filter((square, castle) => war.holders[castle] !== war.side[id] && inBowshot(centreOf(square), at))
    .reduce((sum, square) => sum + crowdAt(war, centreOf(square)), 0);
}
