import horse from 'virtual:icon/game-icons/chess-knight';
import helmet from 'virtual:icon/game-icons/light-helm';
import type { ComponentChildren, JSX } from 'preact';
import type { Seat } from '../../../../engine/seats.ts';
import { Icon } from '../../../../kit/ui/Icon.tsx';
import { CASTLE, CAVALRY, CHURCH, FARM, GENERAL, type Kind, MANOR, type Terrain } from '../../state.ts';
import './art.css';

// Everything here is drawn around (0, 0), for a square of 20 by 20.

/** A cardboard square. Red's are dark and Blue's are light, so that they differ in more than colour. */
export function Counter({ side, kind }: { side: Seat; kind: Kind }): JSX.Element {
  return (
    <g class={`excalibur-counter excalibur-side-${side}`}>
      <rect class="excalibur-card-edge" x="-8.6" y="-7.6" width="17.8" height="17.8" rx="2.2" />
      <rect
        class={kind === GENERAL ? 'excalibur-card is-gilt' : 'excalibur-card'}
        x="-8.5"
        y="-8.8"
        width="17"
        height="17"
        rx="2"
      />
      {kind === GENERAL ? (
        <path class="excalibur-crown" d="M-5.6 5-6.6-4.2-2.9-.9 0-6.3 2.9-.9 6.6-4.2 5.6 5zM-5.7 2.6H5.7" />
      ) : (
        <Icon icon={kind === CAVALRY ? horse : helmet} x={-7} y={-7.3} size={14} />
      )}
    </g>
  );
}

/** By terrain: the walls, the roofs and flags, and the doors and windows. */
const BUILDINGS: Record<Terrain, [walls: string, roofs: string, openings: string]> = {
  [CASTLE]: [
    'M-13 10V-9h2.4v2.4h2V-9h2.4v6h1.4v-10h2.4v2.4h1.4V-13h2v2.4h1.4V-13h2.4v10h1.4v-6h2.4v2.4h2V-9H13v19z',
    'M0-13v-8l8 2.4-8 2.4',
    'M-3 10V5a3 3 0 0 1 6 0v5zM-10.4-3h1.6v4h-1.6zM8.8-3h1.6v4H8.8zM-.8-7.5H.8v4H-.8z',
  ],
  [MANOR]: [
    'M-10 9.5V-2h20V9.5zM5-8v-5h3v5z',
    'M-12.5-2-8-10H8l4.5 8z',
    'M-2 9.5V3.5a2 2 0 0 1 4 0v6zM-7.5 1h3v4h-3zM4.5 1h3v4h-3z',
  ],
  [FARM]: [
    'M-11 9.5V-2l7-7 7 7V9.5z',
    'M-13.5-1-4-12 5.5-1 3 .5-4-7-11 .5z',
    'M-7.5 9.5V2h7v7.5zM-5.2-3.5h2.4V-1h-2.4z',
  ],
  [CHURCH]: [
    'M-9 9.5V-5h7v7h12v7.5z',
    'M-10.5-5-5.5-13-.5-5zM-2 2v-4.5H8L11.5 2zM-5.5-13v-6M-8-16.8h5',
    'M-7.2 9.5V5.5a1.7 1.7 0 0 1 3.4 0v4zM-6.4-2.5h1.8v3h-1.8zM1 4h1.8v3H1zM5.5 4h1.8v3H5.5z',
  ],
};

export function Building({ side, terrain }: { side: Seat; terrain: Terrain }): JSX.Element {
  const [walls, roofs, openings] = BUILDINGS[terrain];
  return (
    <g class={`excalibur-building excalibur-side-${side}`}>
      <ellipse class="excalibur-shadow" cx="1" cy="9.5" rx="14" ry="3" />
      <path class="excalibur-walls" d={walls} />
      {terrain === FARM && <path class="excalibur-hay" d="M3 9.5C3 3 5.5-.5 8.5-.5S14 3 14 9.5zM7 3 6 7M10 3l1 4" />}
      <path class="excalibur-roofs" d={roofs} />
      <path class="excalibur-openings" d={openings} />
    </g>
  );
}

/** On the cloth a building is a cardboard square too, of just the size that the rules measure from. */
export function BuildingCounter({ side, terrain }: { side: Seat; terrain: Terrain }): JSX.Element {
  return (
    <g class={`excalibur-side-${side}`}>
      <rect class="excalibur-card-edge" x="-9.6" y="-9" width="20" height="20" rx="1" />
      <rect class="excalibur-card is-plain" x="-9.5" y="-9.5" width="19" height="19" rx="1" />
      <g
        transform={
          terrain === CASTLE || terrain === CHURCH ? 'translate(0 2.6) scale(0.56)' : 'translate(0 1) scale(0.62)'
        }
      >
        <Building side={side} terrain={terrain} />
      </g>
    </g>
  );
}

/** What is left of a bridge, which is water now. */
export function Stumps(): JSX.Element {
  return (
    <path
      class="excalibur-ruin"
      opacity="0.7"
      d="M-9-8h3v3h-3zM6-8h3v3H6zM-9 5h3v3h-3zM6 5h3v3H6zM-4 1l7-3 .6 1.5-7 3z"
    />
  );
}

export function Bridge({ upright }: { upright?: boolean }): JSX.Element {
  return (
    <g class="excalibur-bridge" transform={upright ? 'rotate(90)' : undefined}>
      <path d="M-12-7.5h24v15h-24zM-8-7.5v15M-4-7.5v15M0-7.5v15M4-7.5v15M8-7.5v15" />
      <path d="M-12-8h24M-12 8h24" stroke-width="2.2" />
    </g>
  );
}

export function Stones(): JSX.Element {
  return (
    <g class="excalibur-stones">
      <ellipse cx="-5" cy="-4.5" rx="3.6" ry="2.6" />
      <ellipse cx="4.5" cy="-3" rx="3" ry="2.3" />
      <ellipse cx="-3" cy="4.5" rx="2.8" ry="2.2" />
      <ellipse cx="5.5" cy="5" rx="3.3" ry="2.4" />
    </g>
  );
}

export function Ruin(): JSX.Element {
  return (
    <g class="excalibur-ruin">
      <ellipse cy="3" rx="11" ry="7" opacity="0.22" />
      <path d="M-8 8V-2l2.5 2L-4-3v8l3-1 2 2 3-7 2 1-1 6 3-1v3z" opacity="0.75" />
    </g>
  );
}

export function Flames(): JSX.Element {
  return (
    <g class="excalibur-flames">
      <path
        fill="#e2471b"
        d="M0 9c-11 0-11-10-7-15 0 3 2 4 3 4-2-6 1-11 5-14-1 6 4 8 4 12 1-1 2-2 2-4C12-1 10 9 0 9z"
      />
      <path fill="#ffc93d" d="M0 9c-6 0-6-6-3-8 0 1 1 2 1 2-1-4 1-7 3-9 0 5 4 6 4 10 0 3-2 5-5 5z" />
    </g>
  );
}

/** One of the drawings above, set in a line of text. */
export function Sketch({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <svg class="excalibur-sketch" viewBox="-15 -18 30 30" aria-hidden="true">
      {children}
    </svg>
  );
}
