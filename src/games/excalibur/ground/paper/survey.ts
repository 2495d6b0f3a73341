import type { Seat } from '../../../../engine/seats.ts';
import type { Battlefield } from '../../map/battlefield.ts';
import type { Flood } from '../../map/flood.ts';
import { NOWHERE, SQUARES, type Square } from '../../map/squares.ts';
import { isFighter } from '../../rules/contact.ts';
import { allowance, mapOf, ownerOf, roomOn, terrainAt } from '../../rules/position.ts';
import { NONE, type Soldier, type War } from '../../state.ts';
import { markWays } from './index.ts';

/** An index of a position on paper, square by square, for the board to draw from. The rules do not use it. */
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
    this.who.fill(NONE);
    this.crowd.fill(0);
    for (const at of [...war.burnt, ...map.castles]) {
      this.terrain[at] = terrainAt(war, at);
      this.owner[at] = ownerOf(war, at);
    }
    for (const [id, at] of war.at.entries()) {
      if (at === NOWHERE) continue;
      this.who[at] = id;
      this.crowd[at]++;
    }
    return this;
  }

  holds(at: Square, seat: Seat): boolean {
    return this.who[at] !== NONE && this.war.side[this.who[at]] === seat;
  }

  holdsFighter(at: Square, seat: Seat): boolean {
    return this.holds(at, seat) && isFighter(this.war, this.who[at]);
  }

  hasRoom(at: Square): boolean {
    return this.crowd[at] < roomOn(this.terrain[at]);
  }

  /** Floods all that a soldier can walk to or through. He may stop where `hasRoom`. */
  reach(id: Soldier, flood: Flood, limit = allowance(this.war, id)): Flood {
    return flood.from(this.war.at[id], markWays(this.war, id, this.ways), limit);
  }
}
