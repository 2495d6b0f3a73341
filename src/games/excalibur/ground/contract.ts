import type { Move } from '../../../engine/contract/index.ts';
import type { Spot } from '../map/spots.ts';
import type { Square } from '../map/squares.ts';
import type { Soldier, War } from '../state.ts';

/** All that differs between graph paper and a cloth with a ruler. The rules are written once, over this. */
export interface Ground {
  /** Where a building on this square stands, and any soldier inside it. */
  centreOf(square: Square): Spot;
  /** A square of land that a soldier stands on, for looking up the map's walking distances. */
  footing(war: War, spot: Spot): Square;
  isOn(spot: Spot, square: Square): boolean;

  // Touch.
  touches(a: Spot, b: Spot): boolean;
  inBowshot(castle: Spot, spot: Spot): boolean;
  /** At least the squares that hold a spot which is in touch or in bowshot. */
  squaresNear(spot: Spot): Square[];
  /** Puts the soldiers round a spot, given by rising number, in the order in which lots are drawn among them. */
  orderForLots(war: War, centre: Spot, soldiers: Soldier[]): Soldier[];

  // Surround.
  /** The side of a castle that an enemy there closes, from 0 (north) clockwise, or `NONE`. */
  sideClosedBy(castle: Spot, spot: Spot): number;
  /** Whether a recruit of the side to move could appear there, outside a full building. */
  isFree(war: War, spot: Spot): boolean;
  /** Free spots that touch a building. Where they are very many, a few. */
  freeSpotsBeside(war: War, building: Spot): Spot[];

  // Reach.
  /** Writes the picked soldier's moves to `out`, staying put first. Where they are very many, a sample. */
  listMarches(war: War, out: Int32Array): number;
  /** Why the picked soldier may not make this move, in a player's words. */
  refuseMarch(war: War, move: Move): string | undefined;
  /** Where a soldier stands after a legal move to this spot. */
  landing(war: War, id: Soldier, spot: Spot): Spot;
}
