import jStat from 'jstat';

export const Z_95 = 1.959964;

/** The `z` that keeps the chance of any false alarm among so many comparisons at 5% (Bonferroni's correction). */
export const zAmong = (comparisons: number): number =>
  comparisons <= 1 ? Z_95 : -jStat.normal.inv(0.025 / comparisons, 0, 1);

/** Past this, t and z agree to four places, and jStat's t goes wrong further on. */
const MOST_FREEDOM = 1_000_000;

/** The value of Student's t that leaves the same tail as `z` does in the normal distribution. */
export function studentT(z: number, freedom: number): number {
  if (freedom < 1) return Number.POSITIVE_INFINITY;
  return freedom > MOST_FREEDOM ? z : -jStat.studentt.inv(jStat.normal.cdf(-z, 0, 1), freedom);
}
