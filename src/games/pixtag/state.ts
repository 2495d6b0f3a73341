import type { Open } from '../../engine/contract/index.ts';
import type { Seat } from '../../engine/seats.ts';

export type TagOptions = { seconds: number; map: string };

/** In 256ths of a tile, from the map's top left corner. */
export interface Point {
  x: number;
  y: number;
}

export interface Runner extends Point {
  /** The direction last run in, from 1 to 8. */
  heading: number;
  running: boolean;
  /** Ticks spent as "it". */
  itTicks: number;
  /** Has left the round for good. */
  gone: boolean;
}

export const NO_ONE: Seat = -1;

/** What a screen needs of one tick. */
export interface Snapshot {
  tick: number;
  /** `NO_ONE` during the countdown. */
  it: Seat;
  /** Who passed it on, or `NO_ONE` where "it" was drawn. */
  tagger: Seat;
  /** Ticks since "it" last changed. */
  since: number;
  runners: Runner[];
}

export interface TagOpen extends Open<TagOptions>, Snapshot {
  /** Everybody's place in each of the last few ticks, as a ring: see `trailAt`. */
  trail: number[];
  tags: number;
  longestChase: number;
}

export type TagEvent =
  | { type: 'drawn'; seat: Seat }
  | { type: 'tag'; seat: Seat; by: Seat }
  | { type: 'left'; seat: Seat }
  | { type: 'end' };

export interface Tag {
  open: TagOpen;
  own: null;
  vault: null;
  event: TagEvent;
  memory: undefined;
}
