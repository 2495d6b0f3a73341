import type { JSX } from 'preact';
import { classes } from '../classes.ts';
import './die.css';

/** As long as the roll in die.css takes. */
export const ROLL_MS = 700;

export interface DieProps {
  sides?: 4 | 6;
  /** Null before the first roll. */
  value: number | null;
  /** It rolls when it appears with a key, and whenever the key changes. */
  rollKey?: string | number;
  /** In pixels. Without it the die takes `--die-size` from around it. */
  size?: number;
  class?: string;
}

/** The pips of each face, as places in a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Cube({ value }: { value: number | null }): JSX.Element {
  // The value is always on the front. The other faces are seen only while it tumbles.
  const faces = PIPS.map((_, side) => (value === null ? [] : PIPS[(value - 1 + side) % 6]));
  return (
    <>
      {faces.map((pips, side) => (
        <svg key={side} class="kit-die-face" viewBox="0 0 60 60" aria-hidden="true">
          {pips.map((pip) => (
            <circle key={pip} cx={15 + 15 * (pip % 3)} cy={15 + 15 * Math.floor(pip / 3)} r="5.5" />
          ))}
        </svg>
      ))}
    </>
  );
}

function Pyramid({ value }: { value: number | null }): JSX.Element {
  return (
    <svg viewBox="0 0 60 60" aria-hidden="true" stroke-linejoin="round" stroke-width="4">
      <path d="M29 4 58 40 52 55z" fill="#cdb78f" stroke="#cdb78f" />
      <path d="M29 4 52 55H3z" fill="#fffaf0" stroke="#fffaf0" />
      <text x="28" y="49">
        {value ?? '?'}
      </text>
    </svg>
  );
}

export function Die({ sides = 6, value, rollKey, size, class: extra }: DieProps): JSX.Element {
  return (
    <span
      role="img"
      aria-label={value === null ? 'die, not yet rolled' : `die showing ${value}`}
      class={classes('kit-die', `kit-d${sides}`, extra)}
      style={size === undefined ? undefined : { '--die-size': `${size}px` }}
    >
      <span key={rollKey} class={classes('kit-die-body', rollKey !== undefined && value !== null && 'is-rolling')}>
        {sides === 6 ? <Cube value={value} /> : <Pyramid value={value} />}
      </span>
    </span>
  );
}
