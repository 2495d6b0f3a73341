import type { Seat } from '../../../engine/seats.ts';
import { type Atlas, atlasOf } from '../ground/paper/atlas.ts';
import type { Survey } from '../ground/paper/survey.ts';
import { CM, NOWHERE, type Square } from '../map/squares.ts';
import { allowance, buildingsLeft } from '../rules/position.ts';
import { CASTLE, CAVALRY, CHURCH, enemyOf, FARM, GENERAL, isCaptor, MANOR, type Soldier, type War } from '../state.ts';
import type { Doctrine } from './doctrines.ts';

/** The worth of the game itself, in Infantry. */
export const VICTORY = 40;
export const USUAL_ROLL = 7;

/** By total: the chance that two dice show at least that. */
const AT_LEAST = [36, 36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1].map((throws) => throws / 36);

/** What a bot makes of a position, for the side to move. */
export class Intel {
  readonly war: War;
  readonly seat: Seat;
  readonly enemy: Seat;
  readonly atlas: Atlas;
  readonly friends: Soldier[] = [];
  readonly foes: Soldier[] = [];
  private readonly worths = new Map<Square, number>();

  constructor(
    readonly survey: Survey,
    readonly doctrine: Doctrine,
  ) {
    const { war } = survey;
    this.war = war;
    this.seat = war.turn;
    this.enemy = enemyOf(war.turn);
    this.atlas = atlasOf(war);
    war.at.forEach((at, id) => {
      if (at !== NOWHERE) (war.side[id] === war.turn ? this.friends : this.foes).push(id);
    });
    for (const at of survey.map.buildings) if (survey.terrain[at] >= CASTLE) this.worths.set(at, this.appraise(at));
  }

  /** The last of a kind is worth the whole. */
  private appraise(at: Square): number {
    const terrain = this.survey.terrain[at];
    if (terrain === CHURCH) return 0.5;
    const manors = this.survey.owner[at] === this.seat ? this.doctrine.ownManors : this.doctrine.enemyManors;
    const whole = terrain === MANOR ? VICTORY * manors : VICTORY;
    return whole / buildingsLeft(this.war, this.survey.owner[at], terrain) ** (terrain === MANOR ? 0.7 : 1.4);
  }

  worthOf(building: Square): number {
    return this.worths.get(building) ?? 0;
  }

  buildingsOf(seat: Seat): Square[] {
    return [...this.worths.keys()].filter((at) => this.survey.owner[at] === seat);
  }

  /** What a side loses the game without. */
  heartlandOf(seat: Seat): Square[] {
    return this.buildingsOf(seat).filter(
      (at) => this.survey.terrain[at] === CASTLE || this.survey.terrain[at] === FARM,
    );
  }

  priceOf(id: Soldier): number {
    if (isCaptor(this.war, id)) return VICTORY / 2;
    if (this.war.kind[id] === GENERAL) return this.war.side[id] === this.seat ? VICTORY / 2 : this.doctrine.hunt * 10;
    return this.war.kind[id] === CAVALRY ? this.doctrine.cavalry : 1;
  }

  /** The chance that a foe so far away comes to touch next turn, and something for the turn after. */
  menace(foe: Soldier, distance: number): number {
    const roll = ((distance - CM) * USUAL_ROLL) / allowance(this.war, foe, USUAL_ROLL);
    const now = AT_LEAST[Math.max(0, Math.ceil(roll))] ?? 0;
    const later = Math.min(1, Math.max(0, (20 - roll) / 12));
    return now + (1 - now) * later * this.doctrine.foresight;
  }

  /** About how many enemies can come at this square. */
  threatTo(at: Square): number {
    const distance = this.atlas.to(at);
    let threat = 0;
    for (const foe of this.foes) if (foe !== this.enemy) threat += this.menace(foe, distance[this.war.at[foe]]);
    return threat;
  }
}
