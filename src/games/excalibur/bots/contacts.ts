import type { Spot } from '../map/spots.ts';
import type { Square } from '../map/squares.ts';
import { oddsOf } from '../rules/combat.ts';
import { fightersAround, isFighter, protectorsOf } from '../rules/contact.ts';
import { crowdAt, terrainAt } from '../rules/position.ts';
import { CASTLE, CHURCH, NONE, type Soldier } from '../state.ts';
import type { Assessment } from './assessment.ts';

/** About how often an enemy outlives one friend's attack. */
const SURVIVAL = 0.45;
const SURVIVALS = Array.from({ length: 16 }, (_, attacks) => SURVIVAL ** attacks);
export const survivalOf = (attacks: number): number => SURVIVALS[attacks] ?? 0;

/** An enemy soldier or building. */
export interface Target {
  spot: Spot;
  /** `NONE` for a building. */
  foe: Soldier;
  archers: number;
  /** What burning it gains, if it lies unprotected. */
  plunder: number;
  /** How many of ours touch it. */
  attackers: number;
}

/** The fights, arrows and fires that come of standing somewhere, kept up to date while a plan moves our soldiers. */
export class Contacts {
  readonly targets: Target[] = [];
  /** By square, the targets that may matter to a soldier there. Most squares have none. */
  private readonly near: (Target[] | undefined)[];

  constructor(private readonly assessment: Assessment) {
    const { war, atlas, foes, enemy } = assessment;
    this.near = new Array(atlas.ways.length);
    for (const foe of foes) if (isFighter(war, foe)) this.add(war.at[foe], foe, 0, 0);
    for (const { square, centre, terrain, worth } of assessment.buildingsOf(enemy)) {
      if (terrain === CASTLE) this.add(centre, NONE, crowdAt(war, centre), 0);
      else this.add(centre, NONE, 0, protectorsOf(war, square) === 0 ? worth : 0);
    }
  }

  private add(spot: Spot, foe: Soldier, archers: number, plunder: number): void {
    const { war, ground, seat } = this.assessment;
    const target = { spot, foe, archers, plunder, attackers: fightersAround(war, spot, seat).length };
    this.targets.push(target);
    for (const square of ground.squaresNear(spot)) {
      const others = this.near[square];
      if (others) others.push(target);
      else this.near[square] = [target];
    }
  }

  /** Adds one of ours to the attackers of all that he touches, or with -1 takes him off. */
  count(id: Soldier, change: 1 | -1): void {
    const { war, ground } = this.assessment;
    const targets = this.near[this.assessment.footing(war.at[id])];
    if (!targets || !isFighter(war, id)) return;
    for (const target of targets) if (ground.touches(target.spot, war.at[id])) target.attackers += change;
  }

  attackersOf(spot: Spot): number {
    return this.targets.find((target) => target.spot === spot)?.attackers ?? 0;
  }

  /** In Infantry. Foes on or beside `aim` are worth `bounty` more, and `watch` counts only if he outlives this turn's fights. */
  worthAt(id: Soldier, at: Spot, square: Square, aim: Spot, bounty: number, watch: number): number {
    const targets = this.near[square];
    if (!targets) return watch;
    const { assessment } = this;
    const { war, ground, weights } = assessment;
    const terrain = terrainAt(war, square);
    if (terrain === CASTLE || terrain === CHURCH) return watch;
    let worth = 0;
    let alive = 1;
    let loot = 0;
    for (const { spot, foe, archers, plunder, attackers } of targets) {
      if (archers > 0 && ground.inBowshot(spot, at)) worth -= Math.min(1, archers / 3) * assessment.priceOf(id);
      if (!ground.touches(spot, at)) continue;
      if (attackers === 0) loot = Math.max(loot, plunder);
      if (foe === NONE) continue;
      const odds = oddsOf(war.kind[id], war.kind[foe]);
      const prize = assessment.priceOf(foe) + (spot === aim || ground.touches(spot, aim) ? bounty : 0);
      const happens = alive * survivalOf(attackers);
      worth += happens * (odds * prize - (1 - odds) * assessment.priceOf(id) + weights.zeal);
      alive *= 1 - happens * (1 - odds);
    }
    return worth + alive * (loot + watch);
  }
}
