import type { Seat } from '../../../engine/seats.ts';
import type { Ground } from '../ground/contract.ts';
import { groundOf } from '../ground/index.ts';
import { type Atlas, atlasOf } from '../map/atlas.ts';
import { type Spot, squareOf } from '../map/spots.ts';
import { CM, NOWHERE, type Square } from '../map/squares.ts';
import { allowance, buildingsLeft, ownerOf, standingBuildings, terrainAt } from '../rules/position.ts';
import {
  CASTLE,
  CAVALRY,
  CHURCH,
  enemyOf,
  FARM,
  GENERAL,
  isCaptor,
  MANOR,
  type Soldier,
  type Terrain,
  type War,
} from '../state.ts';
import type { Weights } from './weights.ts';

/** The worth of the game itself, in Infantry. */
export const VICTORY = 40;
export const USUAL_ROLL = 7;

/** By total: the chance that two dice show at least that. */
const AT_LEAST = [36, 36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1].map((throws) => throws / 36);
/** A foe who needs more pips than this is no threat yet. */
export const HORIZON = 20;

export interface Building {
  square: Square;
  centre: Spot;
  terrain: Terrain;
  owner: Seat;
  /** In Infantry. */
  worth: number;
}

/** What a bot makes of a position, for the side to move. On either ground it reckons distances by the map's squares. */
export class Assessment {
  readonly seat: Seat;
  readonly enemy: Seat;
  readonly ground: Ground;
  readonly atlas: Atlas;
  readonly friends: Soldier[] = [];
  readonly foes: Soldier[] = [];
  readonly buildings: Building[];
  /** By soldier, the square that he stood on when this was made, and the pips that half a centimetre costs him. */
  readonly footings: Square[] = [];
  readonly pips: number[] = [];

  constructor(
    readonly war: War,
    readonly weights: Weights,
  ) {
    this.seat = war.turn;
    this.enemy = enemyOf(war.turn);
    this.ground = groundOf(war);
    this.atlas = atlasOf(war);
    for (let id = 0; id < war.at.length; id++) {
      const isThere = war.at[id] !== NOWHERE;
      if (isThere) (war.side[id] === war.turn ? this.friends : this.foes).push(id);
      this.footings.push(isThere ? this.footing(war.at[id]) : NOWHERE);
      this.pips.push(USUAL_ROLL / allowance(war, id, USUAL_ROLL));
    }
    this.buildings = standingBuildings(war).map((square) => {
      const terrain = terrainAt(war, square);
      const owner = ownerOf(war, square);
      return { square, centre: this.ground.centreOf(square), terrain, owner, worth: this.appraise(terrain, owner) };
    });
    if (weights.stronghold > 0) this.favourStrongholds();
  }

  /** The last of a kind is worth the whole. */
  private appraise(terrain: Terrain, owner: Seat): number {
    if (terrain === CHURCH) return 0.5;
    return (
      this.worthOfKind(terrain, owner) / buildingsLeft(this.war, owner, terrain) ** (terrain === MANOR ? 0.7 : 1.4)
    );
  }

  private worthOfKind(terrain: Terrain, owner: Seat): number {
    if (terrain !== MANOR) return VICTORY;
    return VICTORY * (owner === this.seat ? this.weights.ownManors : this.weights.enemyManors);
  }

  /** Guards who are spread over every building are beaten one by one, so it holds one of each kind in strength. */
  private favourStrongholds(): void {
    const { stronghold, outposts } = this.weights;
    const rear = this.atlas.toNearest(this.heartlandOf(this.enemy));
    for (const kind of [CASTLE, FARM, MANOR]) {
      const ours = this.buildingsOf(this.seat).filter(({ terrain }) => terrain === kind);
      const [rearmost, ...others] = ours.sort((a, b) => rear[b.square] - rear[a.square]);
      if (rearmost) rearmost.worth = Math.max(rearmost.worth, stronghold * this.worthOfKind(kind, this.seat));
      for (const building of others) building.worth *= kind === CASTLE ? this.weights.outerCastles : outposts;
    }
  }

  footing(spot: Spot): Square {
    return this.ground.footing(this.war, spot);
  }

  /** By square, the walking distance to a spot. */
  distancesTo(spot: Spot): Uint16Array {
    return this.atlas.to(this.footing(spot));
  }

  buildingsOf(seat: Seat): Building[] {
    return this.buildings.filter(({ owner }) => owner === seat);
  }

  /** What a side loses the game without. */
  heartlandOf(seat: Seat): Square[] {
    return this.buildingsOf(seat)
      .filter(({ terrain }) => terrain === CASTLE || terrain === FARM)
      .map(({ square }) => square);
  }

  priceOf(id: Soldier): number {
    if (isCaptor(this.war, id)) return VICTORY / 2;
    if (this.war.kind[id] === GENERAL)
      return this.war.side[id] === this.seat ? this.weights.ownGeneral : this.weights.enemyGeneral;
    return this.war.kind[id] === CAVALRY ? this.weights.cavalry : 1;
  }

  /** The chance that a foe so far away comes to touch next turn, and something for the turn after. */
  menace(foe: Soldier, distance: number): number {
    const roll = (distance - CM) * this.pips[foe];
    if (roll >= HORIZON) return 0;
    const now = roll > 12 ? 0 : AT_LEAST[roll > 0 ? Math.ceil(roll) : 0];
    return now + (1 - now) * Math.min(1, (HORIZON - roll) / 12) * this.weights.foresight;
  }

  /** About how many enemies can come at this spot. */
  threatTo(spot: Spot): number {
    const distance = this.distancesTo(spot);
    let threat = 0;
    for (const foe of this.foes) if (foe !== this.enemy) threat += this.menace(foe, distance[this.footings[foe]]);
    return threat;
  }
}

/** Whether the enemy, having had a turn, has left nobody inside any of his buildings, unless it is his General. */
function isRushing(war: War): boolean {
  if (war.round === 1 && war.turn === 0) return false;
  const enemy = enemyOf(war.turn);
  return !war.at.some(
    (at, id) => war.side[id] === enemy && id !== enemy && at !== NOWHERE && ownerOf(war, squareOf(at)) === enemy,
  );
}

export const assess = (war: War, weights: Weights): Assessment =>
  new Assessment(war, weights.againstRush && isRushing(war) ? weights.againstRush : weights);
