// A wooden piece, drawn in a circle of radius 1. Its outline tells its kind; its colour and its emblem tell its owner.
import type { JSX } from 'preact';
import type { Seat } from '../../../engine/seats.ts';
import { tintOf } from '../../../kit/ui/cards/TextCard.tsx';

const OUTLINES = [
  'M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0',
  'M-.9.85V-.8l.5.4L0-1l.4.6.5-.4V.85z',
  'M-.85.85v-1L0-1l.85.85v1z',
  'M0-1.1 1.05 0 0 1.1-1.05 0z',
  'M-.82-.82h1.64v1.64h-1.64z',
  'M0-1.1 1.05.8h-2.1z',
  'M-.85-.85h1.7V.2L0 1.05-.85.2z',
  'M-.5-.9h1L1 0 .5.9h-1L-1 0z',
];
/** One fewer than there are colours, so that no two of twelve seats share both. */
const EMBLEMS = [
  'M-.36 0a.36.36 0 1 0 .72 0a.36.36 0 1 0-.72 0',
  'M-.3-.3.3.3M.3-.3-.3.3',
  'M0-.34.34.26h-.68z',
  'M-.34-.16h.68M-.34.18h.68',
  'M-.28-.28h.56v.56h-.56z',
  'M0-.38v.76M-.38 0h.76',
  'M-.34-.2 0 .28l.34-.48',
];

export const seatColour = (seat: Seat): string => `var(--seat-${seat % 8})`;

export function Emblem({ owner }: { owner: Seat }): JSX.Element {
  return <path class="own-emblem" d={EMBLEMS[owner % EMBLEMS.length]} />;
}

interface PieceProps {
  owner: Seat | null;
  /** Its kind's place in the board's list. */
  kind?: number;
  /** Written on it, in place of an emblem. */
  label?: string;
}

function colourOf({ owner, label }: PieceProps): string {
  if (owner !== null) return seatColour(owner);
  if (label === undefined) return 'var(--cream)';
  const number = /^\d+$/.test(label) ? Number(label) : ['X', 'O'].indexOf(label.toUpperCase());
  return number >= 0 ? seatColour(number) : tintOf({ name: label });
}

export function PieceShape(props: PieceProps): JSX.Element {
  const { owner, kind = 0 } = props;
  const outline = OUTLINES[kind % OUTLINES.length];
  const letters = [...(props.label ?? '')].slice(0, 4);
  return (
    <>
      <path class="own-piece-side" d={outline} transform="translate(0 .13)" />
      <path class="own-piece-top" d={outline} style={{ fill: colourOf(props) }} />
      {letters.length > 0 ? (
        <text dy=".35em" font-size={Math.min(1.2, 2.6 / letters.length)}>
          {letters.join('')}
        </text>
      ) : (
        owner !== null && <Emblem owner={owner} />
      )}
    </>
  );
}

export function PieceIcon(props: PieceProps): JSX.Element {
  return (
    <svg class="own-piece-icon" viewBox="-1.25 -1.2 2.5 2.5" aria-hidden="true">
      <PieceShape {...props} />
    </svg>
  );
}
