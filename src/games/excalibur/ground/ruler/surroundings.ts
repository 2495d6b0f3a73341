import {
  COUNTER,
  HALF,
  patchCentre,
  type Spot,
  spanAround,
  spotAt,
  spotName,
  squareOf,
  xOf,
  yOf,
} from '../../map/spots.ts';
import { CM, NOWHERE, type Square } from '../../map/squares.ts';
import { isBurnt } from '../../rules/burnt.ts';
import { allowance, mapOf, ownerOf, refuseEntry, standingBuildings, terrainAt } from '../../rules/position.ts';
import { KIND_NAMES, NONE, type Soldier, TERRAIN_NAMES, type War } from '../../state.ts';
import { isOver, Leg, type Line, lengthOf, MOST_LEGS, overlaps } from './geometry.ts';
import { type Corner, crossesWater, isInWater, waterCorners } from './water.ts';

export const OFF_THE_TABLE = 'That is off the table: a counter must lie wholly on it.';
export const TOO_MANY_LEGS = `A move has at most ${MOST_LEGS} straight legs, so at most ${MOST_LEGS - 1} bends.`;

export const millimetresInCm = (length: number): string => `${length / COUNTER} cm`;

export function isOnTable({ options }: Pick<War, 'options'>, x: number, y: number): boolean {
  const { width, height } = mapOf(options);
  return x >= HALF && y >= HALF && x <= width * COUNTER - HALF && y <= height * COUNTER - HALF;
}

function soldierOverlapping({ at }: War, spot: Spot, but: Soldier): Soldier {
  const span = spanAround(spot, 1);
  for (let id = 0; id < at.length; id++) {
    if (Math.abs(at[id] - spot) < span && id !== but && at[id] !== NOWHERE && overlaps(at[id], spot)) return id;
  }
  return NONE;
}

/** Whether a counter could lie there on land, clear of every building and of every soldier but one. */
export function isClear(war: War, spot: Spot, but: Soldier = NONE): boolean {
  if (!isOnTable(war, xOf(spot), yOf(spot)) || soldierOverlapping(war, spot, but) !== NONE) return false;
  const isBuilt = (square: Square): boolean => overlaps(patchCentre(square), spot) && !isBurnt(war, square);
  return !mapOf(war.options).buildings.some(isBuilt) && !isInWater(war, spot);
}

/** What stands in one soldier's way (rules 12 and 13). It holds good until anybody but a friend moves. */
export class Surroundings {
  readonly start: Spot;
  /** How far he may go on this roll, in millimetres. */
  readonly reach: number;
  /** The centres of the enemy's soldiers and buildings. */
  private readonly obstacles: Spot[] = [];
  private readonly ownBuildings: Square[] = [];

  constructor(
    readonly war: War,
    readonly id: Soldier,
    /** Holds him to a shorter reach, as in a formation. */
    pace = Infinity,
    /** The other soldiers who matter, where only one line is to be judged. By default, all. */
    among: Iterable<Soldier> = war.at.keys(),
  ) {
    const side = war.side[id];
    this.start = war.at[id];
    this.reach = Math.min(pace, (allowance(war, id) * COUNTER) / CM);
    for (const square of standingBuildings(war)) {
      if (ownerOf(war, square) === side) this.ownBuildings.push(square);
      // A General who is freed inside an enemy's building may walk out of it.
      else if (patchCentre(square) !== this.start) this.obstacles.push(patchCentre(square));
    }
    for (const other of among) {
      if (war.side[other] !== side && war.at[other] !== NOWHERE) this.obstacles.push(war.at[other]);
    }
  }

  private obstacleOn(leg: Leg): Spot | undefined {
    // Spots are in the order of their x, so most obstacles are passed over without a division.
    const west = spotAt(Math.min(leg.x, leg.x + leg.across) - COUNTER, 0);
    const east = spotAt(Math.max(leg.x, leg.x + leg.across) + COUNTER, 0);
    for (const spot of this.obstacles) {
      if (spot > west && spot < east && leg.enters(xOf(spot), yOf(spot), COUNTER)) return spot;
    }
    return undefined;
  }

  /** Whether he can walk straight from one spot on the table to another. */
  canWalk(from: Spot, to: Spot): boolean {
    const leg = new Leg(from, to);
    return !crossesWater(this.war, leg) && this.obstacleOn(leg) === undefined;
  }

  private buildingEntered(spot: Spot): Square | undefined {
    const open = this.ownBuildings.filter(
      (square) => isOver(spot, patchCentre(square)) && !refuseEntry(this.war, this.id, patchCentre(square)),
    );
    // On the very border between two, he is in neither.
    return open.length === 1 ? open[0] : undefined;
  }

  /** Whether he may stand there in the open. */
  canRestAt(spot: Spot): boolean {
    return isClear(this.war, spot, this.id);
  }

  /** Whether a move may end there, in the open or in a building, if he can get there. */
  canEndAt(spot: Spot): boolean {
    return spot === this.start || this.canRestAt(spot) || this.buildingEntered(spot) !== undefined;
  }

  /** Where he stands after a legal move that ends there: on that spot, or in the middle of a building. */
  landing(spot: Spot): Spot {
    const building = this.buildingEntered(spot);
    return building === undefined ? spot : patchCentre(building);
  }

  /** The corners of water and of enemies that a taut line could bend round, among the spots that `isWanted`. */
  corners(isWanted: (spot: Spot) => boolean): Corner[] {
    const corners = waterCorners(this.war, isWanted);
    for (const obstacle of this.obstacles) {
      for (let corner = 0; corner < 4; corner++) {
        const x = xOf(obstacle) + (corner < 2 ? COUNTER : -COUNTER);
        const y = yOf(obstacle) + (corner % 2 === 0 ? COUNTER : -COUNTER);
        const spot = spotAt(x, y);
        if (!isOnTable(this.war, x, y) || !isWanted(spot) || !this.canWalk(spot, spot)) continue;
        corners.push({ spot, lean: corner % 3 === 0 ? 1 : -1 });
      }
    }
    return corners;
  }

  /** Why he may not move along this line, in a player's words. */
  refusal(line: Line): string | undefined {
    const end = line[line.length - 1];
    if (line.length > MOST_LEGS + 1) return TOO_MANY_LEGS;
    if (line.some((spot) => !isOnTable(this.war, xOf(spot), yOf(spot)))) return OFF_THE_TABLE;
    if (!this.canEndAt(end)) return this.whyNotThere(end);
    const blocked = line.findIndex((spot, index) => index > 0 && !this.canWalk(line[index - 1], spot));
    if (blocked > 0) return this.whyBlocked(line[blocked - 1], line[blocked]);
    if (lengthOf(line) <= this.reach) return undefined;
    return `That line is ${millimetresInCm(lengthOf(line))} long, and he can go ${millimetresInCm(this.reach)}.`;
  }

  private nameAt(spot: Spot): string {
    const { war } = this;
    const square = squareOf(spot);
    const what =
      ownerOf(war, square) === NONE
        ? KIND_NAMES[war.kind[war.at.indexOf(spot)]]
        : TERRAIN_NAMES[terrainAt(war, square)];
    return `${what} at ${spotName(spot)}`;
  }

  private whyNotThere(spot: Spot): string {
    const { war, id } = this;
    if (isInWater(war, spot)) return `${spotName(spot)} is water.`;
    const buildings = standingBuildings(war).map(patchCentre);
    const under = buildings.find((centre) => isOver(spot, centre));
    const barred = under === undefined ? undefined : refuseEntry(war, id, under);
    if (barred) return barred;
    const other = buildings.find((centre) => overlaps(centre, spot)) ?? war.at[soldierOverlapping(war, spot, id)];
    return `His counter would lie on the ${this.nameAt(other)}. He must end clear of it.`;
  }

  private whyBlocked(from: Spot, to: Spot): string {
    const obstacle = this.obstacleOn(new Leg(from, to));
    const fault = obstacle === undefined ? 'crosses water' : `runs into the enemy's ${this.nameAt(obstacle)}`;
    return `The line from ${spotName(from)} to ${spotName(to)} ${fault}. Bend it round with "via X,Y".`;
  }
}
