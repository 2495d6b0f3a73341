import { studentT, Z_95, zAmong } from './quantiles.ts';
import { meanOf, type Sums, varianceOf } from './sums.ts';

/** A figure with its interval, which is the 95% one unless a wider one was asked for. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
  /** The degrees of freedom, where the interval is from Student's t. */
  freedom?: number;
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

/** For the mean of any measure. One game alone gives an endless interval. */
export function average(sums: Sums, z = Z_95): Estimate {
  const value = meanOf(sums);
  const reach =
    sums.count < 2 ? Number.POSITIVE_INFINITY : studentT(z, sums.count - 1) * Math.sqrt(varianceOf(sums) / sums.count);
  return { value, low: value - reach, high: value + reach, freedom: Math.max(0, sums.count - 1) };
}

/** `a` less `b`, from separate games, by Newcombe's way of joining two intervals. */
export function difference(a: Estimate, b: Estimate): Estimate {
  const value = a.value - b.value;
  // The smaller of the two errs on the safe side.
  const freedom = Math.min(a.freedom ?? Infinity, b.freedom ?? Infinity);
  return {
    value,
    low: value - Math.hypot(a.value - a.low, b.high - b.value),
    high: value + Math.hypot(a.high - a.value, b.value - b.low),
    ...(freedom < Infinity && { freedom }),
  };
}

export const covers = (estimate: Estimate, value: number): boolean => estimate.low <= value && value <= estimate.high;

/** Whether a difference is surely not zero, given that it is one of so many that were looked at. */
export function isSureAmong({ value, low, high, freedom = Infinity }: Estimate, comparisons: number): boolean {
  const towardZero = value > 0 ? value - low : high - value;
  return Math.abs(value) > (towardZero * studentT(zAmong(comparisons), freedom)) / studentT(Z_95, freedom);
}
