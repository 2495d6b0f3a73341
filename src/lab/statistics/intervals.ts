import { meanOf, type Sums, varianceOf } from './sums.ts';

/** A figure with its interval, which is the 95% one unless a wider one was asked for. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export const Z_95 = 1.959964;

/**
 * The `z` that keeps the chance of any false alarm among so many comparisons at 5% (Bonferroni), by the rational
 * approximation 26.2.23 of Abramowitz and Stegun.
 */
export function zAmong(comparisons: number): number {
  if (comparisons <= 1) return Z_95;
  const t = Math.sqrt(-2 * Math.log(0.025 / comparisons));
  return t - (2.515517 + 0.802853 * t + 0.010328 * t * t) / (1 + 1.432788 * t + 0.189269 * t * t + 0.001308 * t ** 3);
}

/** Wilson's interval for a share seen in `count` trials. */
export function proportion(value: number, count: number, z = Z_95): Estimate {
  if (count === 0) return { value: Number.NaN, low: 0, high: 1 };
  const weight = (z * z) / count;
  const centre = (value + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * value * (1 - value) + (weight * weight) / 4) / (1 + weight);
  return {
    value,
    low: value <= 0 ? 0 : Math.max(0, centre - reach),
    high: value >= 1 ? 1 : Math.min(1, centre + reach),
  };
}

export const rate = (hits: number, count: number, z = Z_95): Estimate => proportion(hits / count, count, z);

/**
 * For payoffs from 0 to 1. Shared wins vary less than whole ones, so they count as more trials. Two wins and two
 * losses are imagined when that is judged, or a short run of ties would claim to know the share exactly.
 */
export function share(sums: Sums, z = Z_95): Estimate {
  const { count } = sums;
  if (count === 0) return proportion(0, 0);
  const mean = meanOf(sums);
  const padded = (mean * count + 2) / (count + 4);
  const paddedSquares = (varianceOf(sums) * (count - 1) + count * mean * mean + 2) / (count + 4);
  const spread = (paddedSquares - padded * padded) / (padded * (1 - padded));
  return proportion(mean, count / Math.min(1, spread), z);
}

const T_FOR_FEW = [Number.POSITIVE_INFINITY, 12.706, 4.303, 3.182];

/** Collector's t, by the Cornish-Fisher series where it is good. */
function studentT(z: number, freedom: number): number {
  if (freedom < T_FOR_FEW.length) return (T_FOR_FEW[freedom] * z) / Z_95;
  const first = (z ** 3 + z) / 4;
  const second = (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96;
  const third = (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384;
  return z + first / freedom + second / freedom ** 2 + third / freedom ** 3;
}

/** For the mean of any measure. One game alone gives an endless interval. */
export function average(sums: Sums, z = Z_95): Estimate {
  const value = meanOf(sums);
  const reach =
    sums.count < 2 ? Number.POSITIVE_INFINITY : studentT(z, sums.count - 1) * Math.sqrt(varianceOf(sums) / sums.count);
  return { value, low: value - reach, high: value + reach };
}

/** `a` less `b`, from separate games, by Newcombe's way of joining two intervals. */
export function difference(a: Estimate, b: Estimate): Estimate {
  const value = a.value - b.value;
  return {
    value,
    low: value - Math.hypot(a.value - a.low, b.high - b.value),
    high: value + Math.hypot(a.high - a.value, b.value - b.low),
  };
}

export const covers = (estimate: Estimate, value: number): boolean => estimate.low <= value && value <= estimate.high;

/** Whether a difference is surely not zero, given that it is one of so many that were looked at. */
export function isSureAmong({ value, low, high }: Estimate, comparisons: number): boolean {
  const towardZero = value > 0 ? value - low : high - value;
  return Math.abs(value) > (towardZero * zAmong(comparisons)) / Z_95;
}
