import type { JSX } from 'preact';
import { classes } from '../classes.ts';
import '../widgets.css';

export interface MeterProps {
  value: number;
  /** Rising. One is reached when the value equals it. */
  thresholds: readonly number[];
  /** What is counted: "Moves". */
  label: string;
  /** What a threshold is called. */
  noun?: string;
  /** In place of "3 to the next consequence". */
  caption?: string;
  /** The end of the bar: by default a little past the last threshold. */
  max?: number;
  class?: string;
}

/** A count, and how near it is to the next threshold. */
export function Meter({ value, thresholds, label, noun = 'consequence', ...rest }: MeterProps): JSX.Element {
  const max = rest.max ?? Math.max(1, ...thresholds) * 1.06;
  const next = thresholds.find((threshold) => threshold > value);
  const caption =
    rest.caption ?? (next === undefined ? `Every ${noun} reached` : `${next - value} to the next ${noun}`);
  const along = (count: number): string => `${Math.min(100, (100 * count) / max)}%`;
  const near = next !== undefined && next - value <= Math.max(1, max / 16);
  return (
    <div class={classes('kit-meter', (near || next === undefined) && 'is-near', rest.class)}>
      <span class="kit-meter-count">
        {label} <b>{value}</b>
      </span>
      <span class="kit-meter-caption">{caption}</span>
      <span class="kit-meter-track" aria-hidden="true">
        <span class="kit-meter-fill" style={{ width: along(value) }} />
        {thresholds.map((threshold) => (
          <span
            key={threshold}
            class={classes('kit-meter-mark', value >= threshold && 'is-reached')}
            style={{ left: along(threshold) }}
          >
            {threshold}
          </span>
        ))}
      </span>
    </div>
  );
}
