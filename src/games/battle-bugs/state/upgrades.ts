import type { BattleOptions } from '../options.ts';

export const STATS = ['speed', 'ram', 'shell', 'health'] as const;
export const SPEED = 0;
export const RAM = 1;
export const SHELL = 2;
export const HEALTH = 3;

/** What one upgrade adds to each stat. */
export const GAIN = [1, 1, 1, 2];

/** How many upgrades each stat has had, in the order of `STATS`. */
export type Build = number[];

export const statOf = (options: BattleOptions, build: readonly number[], stat: number): number =>
  options[STATS[stat]] + GAIN[stat] * build[stat];

/** A stat's nth upgrade costs n. */
export const nextCost = (build: readonly number[], stat: number): number => build[stat] + 1;

export function priceOf(build: readonly number[]): number {
  let price = 0;
  for (let stat = 0; stat < STATS.length; stat++) price += (build[stat] * (build[stat] + 1)) / 2;
  return price;
}
