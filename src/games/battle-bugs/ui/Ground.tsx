import type { JSX } from 'preact';
import { ARENAS, columnOf, RING, rowOf, SIZE, SQUARES } from '../state/arena.ts';

/** A square's side in the drawing's units. */
export const CELL = 100;

export const centreX = (square: number): number => (columnOf(square) + 0.5) * CELL;
export const centreY = (square: number): number => (rowOf(square) + 0.5) * CELL;
export const placed = (square: number): string => `translate(${centreX(square)} ${centreY(square)})`;

const ALL_SQUARES = Array.from({ length: SQUARES }, (_, square) => square);

function Rock(): JSX.Element {
  return (
    <g stroke="#3d3832" stroke-width="3" stroke-linejoin="round">
      <ellipse cy="30" rx="44" ry="14" fill="#0003" stroke="none" />
      <path d="M-41 20-34-18-10-38 24-33 42-4 38 27 10 37-24 35z" fill="#8b8a86" />
      <path d="M-34-18-10-38 24-33 28-8 2 6-24 2z" fill="#b9b7b0" stroke-width="2" />
      <path d="M-39 18q12-10 20 2t16 15l-21-1z" fill="#6f9d43" stroke="none" />
    </g>
  );
}

function Bramble(): JSX.Element {
  return (
    <g class="battle-bramble">
      <rect x="-50" y="-50" width={CELL} height={CELL} fill="#4a2340" opacity=".62" />
      <path d="M-50-24Q-20-50 0-26t50 2M-50 26Q-25 2 0 26t50 0" fill="none" stroke="#2f1226" stroke-width="6" />
      <path
        d="M-32-36l2-14 9 12zM2-25l1 17 10-10zM28-15l7-18 5 15zM-34 16l7-17 5 15zM0 27l-1 17 12-9zM27 37l6-18 6 14z"
        fill="#e9b7c8"
        stroke="#2f1226"
        stroke-width="2"
      />
    </g>
  );
}

/** Shoots on the ring that turns to thorns after this round. */
function Shoots(): JSX.Element {
  return <path d="M-40 42l5-16 6 16zM28 42l7-20 6 20zM-6-28l5-15 6 15z" fill="#7a2f5b" opacity=".75" />;
}

export function Ground({
  arena,
  thorns,
  nextThorns,
}: {
  arena: number;
  thorns: number;
  nextThorns: number;
}): JSX.Element {
  return (
    <>
      <rect width={SIZE * CELL} height={SIZE * CELL} fill="#e6cc93" />
      {ALL_SQUARES.map((square) => (
        <g key={square} transform={placed(square)}>
          {square % 2 === 1 && <rect x="-50" y="-50" width={CELL} height={CELL} fill="#d9ba7c" />}
          {square % 3 === 0 && (
            <path
              d="M-26 20h.1M-14 28h.1M24-24h.1"
              transform={`rotate(${square * 67})`}
              stroke="#b8955a"
              stroke-width="5"
              stroke-linecap="round"
            />
          )}
          {RING[square] < thorns ? <Bramble /> : RING[square] < nextThorns && <Shoots />}
          {ARENAS[arena].rocks.includes(square) && <Rock />}
        </g>
      ))}
      <g class="battle-ruler">
        {[...'abcdefg'].map((letter, line) => (
          <g key={letter}>
            <text x={(line + 1) * CELL - 17} y={SIZE * CELL - 6}>
              {letter}
            </text>
            <text x="5" y={line * CELL + 21}>
              {line + 1}
            </text>
          </g>
        ))}
      </g>
    </>
  );
}
