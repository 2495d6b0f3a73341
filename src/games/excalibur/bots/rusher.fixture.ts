import type { Bot } from '../../../engine/contract/index.ts';
import type { Excalibur } from '../state.ts';
import { Planner } from './planner.ts';
import type { Weights } from './weights.ts';

/** It guards nothing, and fights whatever it meets. These came from a search for the rush that did best against a `hard` with no answer to one. */
const ALL_OUT: Weights = {
  raid: 8.3,
  siege: 20,
  hunt: 1.6,
  guard: 0,
  garrison: 0,
  ward: 0,
  bodyguard: 0,
  ownManors: 0.5,
  enemyManors: 1.3,
  stronghold: 0,
  outposts: 1,
  outerCastles: 1,
  alarm: 0,
  siegeAlarm: 0,
  lastStand: 0,
  mostShare: 8,
  callsOff: false,
  ownGeneral: 20,
  enemyGeneral: 16,
  homing: 0.03,
  overkill: 3,
  cover: 0.45,
  surplus: 0.13,
  patience: 0.57,
  foresight: 0.35,
  vigilance: 0,
  zeal: 0.93,
  cavalry: 1,
  haste: 0.05,
  caution: 0.11,
  leads: false,
  sloth: 0,
};

/** The benchmark's opponent for `hard`. */
export const rusher = (): Bot<Excalibur> => new Planner(ALL_OUT);
