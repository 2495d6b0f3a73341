/** Divisible by every number up to 16, so a shared win is a whole number of parts. */
const PARTS = 720720 * 4096;
/** More fractions than this could not be added exactly before they are carried. */
const CARRY_AT = 2 ** 52;

/**
 * A sum that is the same in whatever order its terms come, which a float's is not: each term is rounded once, to
 * a whole part and a number of `PARTS`, and whole numbers add exactly.
 */
export interface ExactSum {
  whole: number;
  parts: number;
}

/** All that is kept of a run of numbers. It is plain data, so it passes between threads. */
export interface Sums {
  count: number;
  min: number;
  max: number;
  values: ExactSum;
  squares: ExactSum;
}

export const noSums = (): Sums => ({
  count: 0,
  min: Number.POSITIVE_INFINITY,
  max: Number.NEGATIVE_INFINITY,
  values: { whole: 0, parts: 0 },
  squares: { whole: 0, parts: 0 },
});

function carry(sum: ExactSum): void {
  const parts = sum.parts % PARTS;
  sum.whole += (sum.parts - parts) / PARTS;
  sum.parts = parts;
}

function addTerm(sum: ExactSum, term: number): void {
  const whole = Math.floor(term);
  sum.whole += whole;
  if (whole === term) return;
  sum.parts += Math.round((term - whole) * PARTS);
  if (sum.parts > CARRY_AT) carry(sum);
}

function totalOf(sum: ExactSum): number {
  const carried = { ...sum };
  carry(carried);
  return carried.whole + carried.parts / PARTS;
}

/** A value that is not a finite number is left out. */
export function addValue(sums: Sums, value: number): void {
  if (!Number.isFinite(value)) return;
  sums.count++;
  if (value < sums.min) sums.min = value;
  if (value > sums.max) sums.max = value;
  addTerm(sums.values, value);
  addTerm(sums.squares, value * value);
}

export function addSums(into: Sums, more: Sums): void {
  into.count += more.count;
  into.min = Math.min(into.min, more.min);
  into.max = Math.max(into.max, more.max);
  for (const key of ['values', 'squares'] as const) {
    into[key].whole += more[key].whole;
    into[key].parts += more[key].parts;
    carry(into[key]);
  }
}

export const meanOf = (sums: Sums): number => totalOf(sums.values) / sums.count;

/** The sample variance. */
export function varianceOf(sums: Sums): number {
  if (sums.count < 2 || sums.min === sums.max) return 0;
  return Math.max(0, (totalOf(sums.squares) - sums.count * meanOf(sums) ** 2) / (sums.count - 1));
}

export const areSame = (a: Sums, b: Sums): boolean =>
  a.count === b.count && totalOf(a.values) === totalOf(b.values) && totalOf(a.squares) === totalOf(b.squares);
