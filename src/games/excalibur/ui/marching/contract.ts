import type { Spot } from '../../map/spots.ts';
import type { Soldier, War } from '../../state.ts';

export interface March {
  id: Soldier;
  from: Spot;
  to: Spot;
  /** With the ruler, the bends of his line. A move's number goes stale, so it is made anew from these. */
  via?: readonly Spot[];
  /** Where he goes on to in later turns. */
  onward?: Spot;
  /** In a formation, his own place when it gets there. */
  post?: Spot;
  /** Made by an order from an earlier turn, and not by hand. */
  byOrder?: boolean;
}

/** One soldier's part in a group's move. */
export interface Errand {
  id: Soldier;
  post?: Spot;
  /** In a formation, how many millimetres its slowest member can go. */
  pace?: number;
}

/** How the board finds a way on one ground. */
export interface Marcher {
  /** The places of a group that keeps its formation, with `lead` at the aim. Nothing where it gathers instead. */
  formation(war: War, ids: readonly Soldier[], aim: Spot, lead: Soldier): Errand[] | undefined;
  /** Takes the picked soldier as near to the aim as he can get. At an enemy that means touching him. */
  march(war: War, aim: Spot, errand: Errand): March;
  /** A line to draw: through `via` where that is known, and else round the water. */
  route(war: War, from: Spot, to: Spot, via?: readonly Spot[]): readonly Spot[];
  /** The line of a march that is yet to be made, round enemies too. */
  line(war: War, march: March): readonly Spot[];
  centimetres(line: readonly Spot[]): number;
}
