import type { JSX } from 'preact';
import { NO_RIVAL } from '../state/index.ts';
import { HEALTH, RAM, SHELL, SPEED } from '../state/upgrades.ts';

const INK = '#2b1c14';
const SIDE_COLOURS = ['#f4663f', '#4aa3ee'];
const RIVAL_COLOURS = [
  '#b9c8e8',
  '#3fc6e0',
  '#c9e265',
  '#a9a9a4',
  '#f5d33f',
  '#e08ae6',
  '#5fc46a',
  '#d1366a',
  '#7d6fd1',
  '#3d7f86',
];

export const colourOf = (side: number, rival: number): string =>
  side === 1 && rival !== NO_RIVAL ? RIVAL_COLOURS[rival] : SIDE_COLOURS[side];

interface BeetleProps {
  side: number;
  rival: number;
  build: readonly number[];
}

/** Speed lengthens the legs and then adds wings. */
function Legs({ level }: { level: number }): JSX.Element {
  const reach = 8 + Math.min(level, 4) * 2.5;
  const wings = [0, 1, 2].slice(0, level);
  return (
    <>
      <path d={`M-16-6l-${reach}-5-2-8M-20 8h-${reach}l-4 5M-16 21l-${reach} 7-1 8`} stroke-width="3.5" />
      {wings.map((wing) => (
        <path
          key={wing}
          d="M0 0q-17 26-7 46Q7 34 0 0z"
          transform={`translate(-8 -2) rotate(${22 + wing * 24})`}
          fill="#eafaffd9"
          stroke-width="1.8"
        />
      ))}
    </>
  );
}

/** Ram grows the horn, and gives it tines. */
function Horn({ level }: { level: number }): JSX.Element {
  const length = 9 + Math.min(level, 5) * 4;
  const tines = [0, 1, 2].slice(0, Math.max(0, level - 1));
  return (
    <g fill={level >= 4 ? '#ffc94d' : '#fff1cf'} stroke-width="2.2">
      {tines.map((tine) => (
        <path key={tine} d="M-3 0q-12 0-12-10 5 5 12 4z" transform={`translate(${tine * 1.5} ${-29 - tine * 7})`} />
      ))}
      {level > 0 && <path d={`M-8-24q-14-2-13-${8 + level * 2} 4 7 15 7z`} />}
      <path d={`M0-25h-6q1-${length * 0.6} 6-${length + 3}`} />
    </g>
  );
}

/** Shell plates the back in steel from the rim inwards, and then adds spikes. */
function Armour({ level }: { level: number }): JSX.Element {
  const spikes = [100, 135, 68, 160].slice(0, Math.max(0, level - 1));
  const inner = Math.max(9, 19 - level * 2.5);
  return (
    <g fill="#cfd8e0" stroke-width="2">
      {spikes.map((angle) => (
        <path key={angle} d="M-5-21 0-33l5 12z" transform={`translate(0 10) rotate(${-angle})`} />
      ))}
      <path d={`M-15-8Q-24 0-23 12T0 35v-${24 - inner}Q-${inner} 29-${inner} 11T-9-8z`} />
    </g>
  );
}

/** A bug that faces north, in a square from -50 to 50. Each upgrade shows: health makes it stouter. */
export function Beetle({ side, rival, build }: BeetleProps): JSX.Element {
  const colour = colourOf(side, rival);
  const girth = 1 + Math.min(build[HEALTH], 5) * 0.07;
  const half = (
    <>
      <g transform={`scale(${girth} ${(1 + girth) / 2})`}>
        <Legs level={build[SPEED]} />
        <path d="M0-9h-14Q-23 0-22 12T0 34z" fill={colour} />
        {/* Spots or stripes, so that the sides differ by more than colour. */}
        {side === 0 ? (
          <path d="M-9 4h.1M-9 19h.1" stroke-width="8" />
        ) : (
          <path d="M0 8-15 1M0 20l-17-8" stroke="#fff" stroke-width="4.5" stroke-linecap="butt" />
        )}
        {build[SHELL] > 0 && <Armour level={build[SHELL]} />}
      </g>
      <Horn level={build[RAM]} />
      <path d="M.3-28C-18-28-19-6 .3-6" fill={colour} />
      <circle cx="-7" cy="-17" r="5.5" fill="#fff" stroke-width="1.5" />
      <path d="M-6.5-18.5h.1" stroke-width="5.5" />
    </>
  );
  return (
    <g fill="none" stroke={INK} stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round">
      {half}
      <g transform="scale(-1 1)">{half}</g>
    </g>
  );
}

export function Portrait(props: BeetleProps): JSX.Element {
  return (
    <svg class="battle-portrait" viewBox="-58 -62 116 116" aria-hidden="true">
      <Beetle {...props} />
    </svg>
  );
}
