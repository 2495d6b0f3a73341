// Which fires the side to move can light. One fire is judged without listing all, since a batch may hold hundreds.
import type { Move } from '../../../engine/contract/index.ts';
import { groundOf } from '../ground/index.ts';
import { type Spot, squareOf } from '../map/spots.ts';
import { NOWHERE, SQUARES, type Square, STRIDE } from '../map/squares.ts';
import { BRIDGE, CASTLE, NONE, type Soldier, type War } from '../state.ts';
import { canBurn, isActive } from './contact.ts';
import { burnerOf, burnMove, spotOf } from './encoding.ts';
import { mapOf, readySoldier, soldiersNear, terrainAt } from './position.ts';

/** A counter on a border is on the squares before it too. */
const STEPS_UNDER = [0, -1, -STRIDE, -STRIDE - 1];
/** In centimetres: from a fire to its burner, on to another bridge that he touches, and to a soldier on that. */
const BURNERS_HORIZON = 4;

const stoodOn = new Uint8Array(SQUARES);

function markStoodOn(war: War, spots: readonly Spot[]): void {
  const { isOn } = groundOf(war);
  stoodOn.fill(0);
  for (const at of spots) {
    if (at === NOWHERE) continue;
    const square = squareOf(at);
    for (const step of STEPS_UNDER) if (isOn(at, square + step)) stoodOn[square + step] = 1;
  }
}

/** `canBurn` for many squares in one position, where only soldiers on these spots can be on a bridge. It holds until the next call. */
function burnableTest(war: War, spots: readonly Spot[]): (square: Square) => boolean {
  let isMarked = false;
  return (square) => {
    if (terrainAt(war, square) !== BRIDGE) return canBurn(war, square, war.turn);
    if (!isMarked) markStoodOn(war, spots);
    isMarked = true;
    return stoodOn[square] === 0;
  };
}

/** Adds the fires that one soldier can light to the `count` in `out`, and returns the new count. */
function addFires(
  war: War,
  id: Soldier,
  isBurnable: (square: Square) => boolean,
  out: Int32Array,
  count: number,
): number {
  const at = war.at[id];
  if (at === NOWHERE || war.side[id] !== war.turn || war.done[id]) return count;
  const ground = groundOf(war);
  const { terrain } = mapOf(war.options);
  // The men of a garrison share a spot, and so their moves.
  if (terrain[squareOf(at)] === CASTLE && readySoldier(war, at) !== id) return count;
  let total = count;
  for (const square of ground.squaresNear(at)) {
    if (terrain[square] !== BRIDGE && !(terrain[square] > CASTLE)) continue;
    const centre = ground.centreOf(square);
    if (ground.touches(at, centre) && isActive(war, id) && isBurnable(square)) out[total++] = burnMove(centre, at);
  }
  return total;
}

export function listFires(war: War, out: Int32Array): number {
  const isBurnable = burnableTest(war, war.at);
  let count = 0;
  for (let id = 0; id < war.at.length; id++) count = addFires(war, id, isBurnable, out, count);
  return count;
}

/** Room for the fires of one soldier. */
const ownFires = new Int32Array(32);

export function canLightFire(war: War): boolean {
  const isBurnable = burnableTest(war, war.at);
  return war.at.some((_, id) => addFires(war, id, isBurnable, ownFires, 0) > 0);
}

export function mayLight(war: War, move: Move): boolean {
  const burner = readySoldier(war, burnerOf(move));
  if (burner === NONE || !isActive(war, burner)) return false;
  return groundOf(war).touches(war.at[burner], spotOf(move)) && canBurn(war, squareOf(spotOf(move)), war.turn);
}

/** Of the soldiers who could light a fire, the one with the fewest others to light. */
export function bestBurn(war: War, at: Spot): Move | undefined {
  if (war.phase !== 'fire') return undefined;
  const { touches } = groundOf(war);
  const near = soldiersNear(war, at, BURNERS_HORIZON);
  const isBurnable = burnableTest(
    war,
    near.map((id) => war.at[id]),
  );
  let best: Move | undefined;
  let fewest = Number.POSITIVE_INFINITY;
  for (const id of near) {
    if (!touches(at, war.at[id])) continue;
    const fires = ownFires.subarray(0, addFires(war, id, isBurnable, ownFires, 0));
    const fire = fires.find((move) => spotOf(move) === at);
    if (fire !== undefined && fires.length < fewest) [best, fewest] = [fire, fires.length];
  }
  return best;
}
