import { perOptions } from '../../../../engine/options.ts';
import type { Seat } from '../../../../engine/seats.ts';
import { type Battlefield, layOut } from '../../map/battlefield.ts';
import { readSheet } from '../../map/sheet.ts';
import { CM, NOWHERE, SIDES, SQUARES, type Square } from '../../map/squares.ts';
import {
  BRIDGE,
  CASTLE,
  CASTLE_ROOM,
  CAVALRY,
  CHURCH,
  enemyOf,
  GENERAL,
  GRASS,
  type Ground,
  INFANTRY,
  isCaptor,
  type Kind,
  NONE,
  OFF_MAP,
  type Soldier,
  WATER,
  type War,
} from '../../state.ts';
import { BARRED, BLOCKED, type Flood } from './flood.ts';

export const mapOf = perOptions((options: War['options']): Battlefield => layOut(readSheet(options.map)));

/** How far a soldier may go on a roll. */
export function allowance(war: War, id: Soldier, roll = war.dice[0] + war.dice[1]): number {
  return roll * (war.kind[id] === CAVALRY ? 1.5 * CM : CM) - (isCaptor(war, id) ? CM : 0);
}

export function soldiersLeft(war: War, seat: Seat): number {
  let count = 0;
  for (let id = 0; id < war.at.length; id++) if (war.side[id] === seat && war.at[id] !== NOWHERE) count++;
  return count;
}

export function buildingsLeft(war: War, seat: Seat, ground: Ground): number {
  const map = mapOf(war.options);
  let count = 0;
  if (ground === CASTLE) for (const holder of war.holders) count += Number(holder === seat);
  else {
    for (const at of map.buildings) {
      count += Number(map.ground[at] === ground && map.owner[at] === seat && !war.burnt.includes(at));
    }
  }
  return count;
}

/** A position square by square. The state holds short lists; this spreads them out, in tables that are used again. */
export class Survey {
  war!: War;
  map!: Battlefield;
  readonly ground = new Uint8Array(SQUARES);
  readonly owner = new Int8Array(SQUARES);
  /** The soldier on a square. In a castle, one of those inside. */
  readonly who = new Int16Array(SQUARES);
  readonly crowd = new Uint8Array(SQUARES);
  /** As `reach` last left them. */
  readonly ways = new Uint8Array(SQUARES);

  read(war: War): this {
    const map = mapOf(war.options);
    this.war = war;
    this.map = map;
    this.ground.set(map.ground);
    this.owner.set(map.owner);
    this.who.fill(NONE, 0, map.ground.length);
    this.crowd.fill(0, 0, map.ground.length);
    for (const at of war.burnt) {
      this.ground[at] = map.ground[at] === BRIDGE ? WATER : GRASS;
      this.owner[at] = NONE;
    }
    for (let castle = 0; castle < map.castles.length; castle++) this.owner[map.castles[castle]] = war.holders[castle];
    for (let id = 0; id < war.at.length; id++) if (war.at[id] !== NOWHERE) this.put(id, war.at[id]);
    return this;
  }

  /** Puts a soldier who is off the board onto it. */
  put(id: Soldier, at: Square): void {
    this.war.at[id] = at;
    this.who[at] = id;
    this.crowd[at]++;
  }

  /** Takes a soldier off the board. */
  lift(id: Soldier): void {
    const at = this.war.at[id];
    this.war.at[id] = NOWHERE;
    this.who[at] = --this.crowd[at] > 0 ? this.war.at.indexOf(at) : NONE;
  }

  holds(at: Square, seat: Seat): boolean {
    return this.who[at] !== NONE && this.war.side[this.who[at]] === seat;
  }

  /** Whether a soldier of this seat is there, and out of sanctuary. */
  holdsActive(at: Square, seat: Seat): boolean {
    return this.holds(at, seat) && this.ground[at] !== CHURCH;
  }

  /** Whether a soldier of this seat is there who fights and can be fought. */
  holdsFighter(at: Square, seat: Seat): boolean {
    return this.holdsActive(at, seat) && this.ground[at] !== CASTLE;
  }

  fightersAround(at: Square, seat: Seat): number {
    let count = 0;
    for (const step of SIDES) if (this.holdsFighter(at + step, seat)) count++;
    return count;
  }

  isBesieged(castle: Square): boolean {
    return this.fightersAround(castle, enemyOf(this.owner[castle])) === SIDES.length;
  }

  protectors(building: Square): number {
    const seat = this.owner[building];
    let count = Number(this.holdsActive(building, seat));
    for (const step of SIDES) if (this.holdsActive(building + step, seat)) count++;
    return count;
  }

  canBurn(at: Square, seat: Seat): boolean {
    if (this.ground[at] === BRIDGE) return this.who[at] === NONE;
    return this.ground[at] > CASTLE && this.owner[at] !== seat && this.protectors(at) === 0;
  }

  hasRoom(at: Square): boolean {
    return this.crowd[at] < (this.ground[at] === CASTLE ? CASTLE_ROOM : 1);
  }

  /** Whether a new soldier could appear there. */
  isFree(at: Square, seat: Seat): boolean {
    const ground = this.ground[at];
    if (ground === WATER || ground === OFF_MAP || ground === CASTLE) return false;
    return this.who[at] === NONE && this.owner[at] !== enemyOf(seat);
  }

  /** Floods all that a soldier can walk to or through. He may stop where `hasRoom`. */
  reach(id: Soldier, flood: Flood, limit = allowance(this.war, id)): Flood {
    const { war, map, ways } = this;
    const enemy = enemyOf(war.side[id]);
    ways.set(map.ways);
    for (const at of war.burnt) if (this.ground[at] === WATER) ways[at] = BLOCKED;
    for (const at of map.buildings) {
      if (this.owner[at] === enemy) ways[at] = BLOCKED;
      else if (!admits(this.ground[at], war.kind[id], isCaptor(war, id))) ways[at] = BARRED;
    }
    for (let other = 0; other < war.at.length; other++) {
      if (war.side[other] === enemy && war.at[other] !== NOWHERE) ways[war.at[other]] = BLOCKED;
    }
    return flood.from(war.at[id], ways, limit);
  }
}

/** Whether his own side's building lets a soldier in. */
export function admits(ground: Ground, kind: Kind, captor: boolean): boolean {
  if (ground === CASTLE) return kind === INFANTRY && !captor;
  return ground !== CHURCH || (kind !== GENERAL && !captor);
}
