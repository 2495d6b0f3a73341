import type { Seat } from '../../../../engine/seats.ts';
import type { Battlefield } from '../../map/battlefield.ts';
import { NOWHERE, SIDES, SQUARES, type Square } from '../../map/squares.ts';
import { admits, allowance, mapOf } from '../../rules/position.ts';
import {
  BRIDGE,
  CASTLE,
  CASTLE_ROOM,
  CHURCH,
  enemyOf,
  GRASS,
  isCaptor,
  NONE,
  OFF_MAP,
  type Soldier,
  WATER,
  type War,
} from '../../state.ts';
import { BARRED, BLOCKED, type Flood } from './flood.ts';

/** A position square by square. The state holds short lists; this spreads them out, in tables that are used again. */
export class Survey {
  war!: War;
  map!: Battlefield;
  readonly terrain = new Uint8Array(SQUARES);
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
    this.terrain.set(map.terrain);
    this.owner.set(map.owner);
    this.who.fill(NONE, 0, map.terrain.length);
    this.crowd.fill(0, 0, map.terrain.length);
    for (const at of war.burnt) {
      this.terrain[at] = map.terrain[at] === BRIDGE ? WATER : GRASS;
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
    return this.holds(at, seat) && this.terrain[at] !== CHURCH;
  }

  /** Whether a soldier of this seat is there who fights and can be fought. */
  holdsFighter(at: Square, seat: Seat): boolean {
    return this.holdsActive(at, seat) && this.terrain[at] !== CASTLE;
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
    if (this.terrain[at] === BRIDGE) return this.who[at] === NONE;
    return this.terrain[at] > CASTLE && this.owner[at] !== seat && this.protectors(at) === 0;
  }

  hasRoom(at: Square): boolean {
    return this.crowd[at] < (this.terrain[at] === CASTLE ? CASTLE_ROOM : 1);
  }

  /** Whether a new soldier could appear there. */
  isFree(at: Square, seat: Seat): boolean {
    const terrain = this.terrain[at];
    if (terrain === WATER || terrain === OFF_MAP || terrain === CASTLE) return false;
    return this.who[at] === NONE && this.owner[at] !== enemyOf(seat);
  }

  /** Floods all that a soldier can walk to or through. He may stop where `hasRoom`. */
  reach(id: Soldier, flood: Flood, limit = allowance(this.war, id)): Flood {
    const { war, map, ways } = this;
    const enemy = enemyOf(war.side[id]);
    ways.set(map.ways);
    for (const at of war.burnt) if (this.terrain[at] === WATER) ways[at] = BLOCKED;
    for (const at of map.buildings) {
      if (this.owner[at] === enemy) ways[at] = BLOCKED;
      else if (!admits(this.terrain[at], war.kind[id], isCaptor(war, id))) ways[at] = BARRED;
    }
    for (let other = 0; other < war.at.length; other++) {
      if (war.side[other] === enemy && war.at[other] !== NOWHERE) ways[war.at[other]] = BLOCKED;
    }
    return flood.from(war.at[id], ways, limit);
  }
}
