import type { Estimate } from '../statistics/intervals.ts';

/** A figure to about three digits, with thousands marked. */
export function figure(value: number | null): string {
  if (value === null || !Number.isFinite(value)) return '–';
  const size = Math.abs(value);
  const maximumFractionDigits = size >= 100 ? 0 : size >= 10 ? 1 : size >= 1 ? 2 : 3;
  return (value + 0).toLocaleString('en', { maximumFractionDigits });
}

export const percent = (share: number, digits = 1): string =>
  Number.isFinite(share) ? `${(100 * share).toFixed(digits)}%` : '–';

/** "62.4% (61.0 to 63.8)". */
export const percentRange = ({ value, low, high }: Estimate, digits = 1): string =>
  `${percent(value, digits)} (${(100 * low).toFixed(digits)} to ${(100 * high).toFixed(digits)})`;

export const figureRange = ({ value, low, high }: Estimate): string =>
  Number.isFinite(low) ? `${figure(value)} (${figure(low)} to ${figure(high)})` : figure(value);

export const shownValue = ({ isShare }: { isShare: boolean }, value: number): string =>
  isShare ? percent(value) : figure(value);
