import type { Open, State } from '../../../engine/contract/index.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { BattleOptions } from '../options.ts';
import type { Way } from './arena.ts';
import type { Build } from './upgrades.ts';

export interface Bug {
  side: Seat;
  square: number;
  facing: Way;
  /** 0 for a bug that has left the arena. */
  health: number;
  ram: number;
  shell: number;
}

export interface Side {
  build: Build;
  points: number;
  wins: number;
}

/** All that a round is played on. Seat 0's bugs come first. */
export interface Field {
  arena: number;
  bugs: Bug[];
  /** How many rings, from the outside, are thorns. */
  thorns: number;
  /** Damage so far in the game, by its cause. */
  ramDamage: number;
  thornDamage: number;
}

export const DRAWN = -1;
export const NO_RIVAL = -1;

export interface BattleOpen extends Open<BattleOptions>, Field {
  phase: 'plan' | 'shop';
  round: number;
  roundsPlayed: number;
  sides: Side[];
  /** Each finished battle's winner, or `DRAWN`. */
  results: Seat[];
  /** The campaign's present rung, from 0, or `NO_RIVAL` in a duel. */
  rival: number;
}

/** What a seat has chosen and the other has not seen. */
export interface Draft {
  /** One for each of the seat's bugs. */
  plans: Way[][];
  /** The build that the seat will have in the next battle. */
  build: Build;
}

export interface Act {
  bug: number;
  way: Way;
  result: 'moved' | 'waited' | 'wall' | 'rock' | 'blocked';
}

export interface Hit {
  by: number;
  victim: number;
  /** The parts of the damage. */
  ram: number;
  run: number;
  flank: number;
  shell: number;
  /** `none` for a victim that rams back, and `pinned`, at 1 more damage, for one that cannot be shoved. */
  shove: 'none' | 'shoved' | 'pinned';
  damage: number;
}

export interface FilmStep {
  acts: Act[];
  /** The bugs once they have moved. */
  moved: Bug[];
  hits: Hit[];
  /** The bugs after damage and shoves. */
  after: Bug[];
}

/** A round as it played out: enough to show it again. */
export interface Film {
  before: Bug[];
  steps: FilmStep[];
  /** The bugs that ended the round on thorns. */
  pricked: number[];
  after: Bug[];
}

export interface RoundEvent extends Film {
  type: 'round';
  reveals: true;
  battle: number;
  round: number;
  arena: number;
  thorns: number;
  rival: number;
  builds: Build[];
  plans: Way[][];
}

export type BattleEvent =
  | { type: 'battle'; battle: number; arena: number; rival: number; bugs: Bug[] }
  | { type: 'locked'; seat: Seat; rival: number }
  | RoundEvent
  | { type: 'thorns'; rings: number }
  | { type: 'result'; winner: Seat; rival: number }
  | { type: 'upgraded'; reveals: true; seat: Seat; bought: Build };

export interface BattleBugs {
  open: BattleOpen;
  own: Draft;
  vault: null;
  event: BattleEvent;
  memory: null;
}

export type BattleState = State<BattleBugs>;
