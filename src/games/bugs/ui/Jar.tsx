import type { JSX } from 'preact';
import { counted } from '../../../engine/words.ts';
import { classes } from '../../../kit/ui/classes.ts';
import { BUG_NAMES, type BugsOpen, KINDS } from '../state.ts';
import { Insect } from './Insect.tsx';

const INSIDE = { left: 11, bottom: 116, width: 78, height: 84 };

/** One bug of each kind in turn, so that a jar looks mixed. */
function contents(open: BugsOpen, seat: number): number[] {
  const counts = open.jars.slice(seat * KINDS, (seat + 1) * KINDS);
  return Array.from({ length: Math.max(...counts) }, (_, layer) =>
    counts.flatMap((count, kind) => (count > layer ? [kind] : [])),
  ).flat();
}

export function Jar({ open, seat }: { open: BugsOpen; seat: number }): JSX.Element {
  const kinds = contents(open, seat);
  const across = Math.max(3, Math.ceil(Math.sqrt(kinds.length)));
  const size = INSIDE.width / across;
  const stinks = open.holder === seat;
  return (
    <div
      class={classes('bugs-jar', stinks && 'is-smelly')}
      role="img"
      aria-label={`Jar with ${counted(kinds.length, 'bug')}${stinks ? ' and the stinkbug' : ''}`}
    >
      <svg viewBox="0 0 100 122" aria-hidden="true" data-spot={`jar-${seat}`}>
        <path class="bugs-glass" d="M20 16q0 7-7 11t-7 13v66q0 14 14 14h60q14 0 14-14V40q0-9-7-13t-7-11z" />
        {kinds.map((kind, place) => (
          <Insect
            key={place}
            name={BUG_NAMES[kind]}
            size={size}
            x={INSIDE.left + (place % across) * size}
            y={INSIDE.bottom - (Math.floor(place / across) + 1) * (INSIDE.height / across)}
          />
        ))}
        <path d="M12 62V42q0-6 6-10" fill="none" stroke="#fff" stroke-width="3" stroke-linecap="round" opacity=".8" />
        <rect
          x="15"
          y="5"
          width="70"
          height="13"
          rx="4"
          fill={`var(--seat-${seat})`}
          stroke="#33231a"
          stroke-width="2"
        />
        <path d="M26 9v5m12-5v5m12-5v5m12-5v5m12-5v5" stroke="#33231a" stroke-linecap="round" opacity=".4" />
      </svg>
      <span key={kinds.length} class="bugs-count">
        {kinds.length}
      </span>
      {stinks && (
        <span class="bugs-stinker" data-spot={`stinkbug-${seat}`}>
          <Insect name="stinkbug" />
        </span>
      )}
    </div>
  );
}
