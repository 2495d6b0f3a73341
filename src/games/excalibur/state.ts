import type { Open, State, Tell } from '../../engine/contract/index.ts';
import type { Seat } from '../../engine/seats.ts';
import type { Spot } from './map/spots.ts';
import type { Square } from './map/squares.ts';

export const INFANTRY = 0;
export const CAVALRY = 1;
export const GENERAL = 2;
export type Kind = typeof INFANTRY | typeof CAVALRY | typeof GENERAL;
export const KIND_NAMES = ['Infantry', 'Cavalry', 'General'] as const;

export const GRASS = 0;
export const FORD = 1;
export const BRIDGE = 2;
export const WATER = 3;
export const OFF_MAP = 4;
export const CASTLE = 5;
export const MANOR = 6;
export const FARM = 7;
export const CHURCH = 8;
/** One of the nine numbers above. */
export type Terrain = number;
export const TERRAIN_NAMES = [
  'open ground',
  'ford',
  'bridge',
  'water',
  'edge of the map',
  'castle',
  'manor',
  'farm',
  'church',
] as const;

/** No seat, or no soldier. */
export const NONE = -1;
export const CASTLE_ROOM = 4;
/** A siege that lasts longer starves the castle. */
export const SIEGE_TURNS = 5;
export const LOWEST_HIT = 5;

/** A place in the lists of soldiers. A General's is the number of his seat. */
export type Soldier = number;

export type Ending = 'castles captured' | 'farms burned' | 'General executed' | 'General shot' | 'round limit';

export interface WarOptions {
  map: string;
  maxRounds: number;
  /** Left out on paper, as it is in the records that were made before the ruler. */
  ground?: 'paper' | 'ruler';
}

export interface War extends Open<WarOptions> {
  round: number;
  turn: Seat;
  phase: 'infantry' | 'cavalry' | 'roll' | 'move' | 'fire';
  dice: [number, number];
  /** The soldier who has been picked and has yet to be put down. */
  picked: Soldier;
  // By soldier. `at` is `NOWHERE` for the fallen and for a captive.
  at: Spot[];
  side: Seat[];
  kind: Kind[];
  /** 1 for one who has moved, or has burned something, in this phase. */
  done: number[];
  /** By seat: who holds that seat's General. */
  captor: Soldier[];
  // By castle, in the map's order.
  holders: Seat[];
  sieges: number[];
  burnt: Square[];
  winner: Seat;
  ending: Ending | null;
}

export interface Figure {
  id: Soldier;
  kind: Kind;
  at: Spot;
}

type Happening =
  | { type: 'turn'; seat: Seat; round: number }
  | ({ type: 'muster'; seat: Seat } & Figure)
  | { type: 'roll'; seat: Seat; dice: [number, number] }
  | ({ type: 'march'; seat: Seat; from: Spot; via?: Spot[] } & Figure)
  | { type: 'halt'; seat: Seat }
  /** `fighters`, and each throw in `rolls`, go by seat. Every throw but the last was a tie. */
  | { type: 'fight'; fighters: Figure[]; rolls: number[][]; winner: Seat }
  /** In these three, `seat` is the General's. */
  | { type: 'taken'; seat: Seat; by: Figure }
  | { type: 'freed'; seat: Seat; at: Spot }
  | { type: 'executed'; seat: Seat; at: Spot }
  | { type: 'volley'; seat: Seat; at: Spot; rolls: number[]; slain: Figure[] }
  /** In these three, `seat` is the besieger's. */
  | { type: 'siege'; seat: Seat; at: Spot; count: number; rolls: number[]; slain: Figure[] }
  | { type: 'lifted'; seat: Seat; at: Spot }
  | { type: 'seized'; seat: Seat; at: Spot }
  | { type: 'burn'; seat: Seat; at: Spot; ground: Terrain };

/** With the ruler, `place` says where in words: "3 cm east of Red's farm". */
export type WarEvent = Happening & { place?: string };

export interface Excalibur {
  open: War;
  own: null;
  vault: null;
  event: WarEvent;
  memory: null;
}

export type WarState = State<Excalibur>;
export type Teller = Tell<Excalibur> | undefined;

export const enemyOf = (seat: Seat): Seat => 1 - seat;
export const isCaptor = (war: War, id: Soldier): boolean => war.captor[enemyOf(war.side[id])] === id;
export const figureOf = (war: War, id: Soldier): Figure => ({ id, kind: war.kind[id], at: war.at[id] });
