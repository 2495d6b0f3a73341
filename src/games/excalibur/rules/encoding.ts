import type { Move } from '../../../engine/contract/index.ts';
import { SIDES, type Square } from '../map/squares.ts';

export const END = 0;
export const ROLL = 1;
export const MUSTER_INFANTRY = 2;
export const MUSTER_CAVALRY = 3;
export const PICK = 4;
export const PUT = 5;
export const BURN = 6;

/** `from` is for `BURN`: the place in `SIDES` of the step from the fire to the soldier who lights it. */
export const moveOf = (verb: number, at: Square, from = 0): Move => verb | (from << 3) | (at << 5);
export const verbOf = (move: Move): number => move & 7;
export const spotOf = (move: Move): Square => move >> 5;
export const burnerOf = (move: Move): Square => spotOf(move) + SIDES[(move >> 3) & 3];
