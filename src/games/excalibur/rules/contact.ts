import { Survey } from '../ground/paper/survey.ts';
import { SIDES } from '../map/squares.ts';
import { CASTLE, enemyOf, NONE, type War } from '../state.ts';

/** Whether the side to move has brought its captive to one of its castles. */
export function reachesScaffold(war: War): boolean {
  const { terrain, owner } = new Survey().read(war);
  const captor = war.captor[enemyOf(war.turn)];
  if (captor === NONE) return false;
  for (const step of SIDES) {
    if (terrain[war.at[captor] + step] === CASTLE && owner[war.at[captor] + step] === war.turn) return true;
  }
  return false;
}
