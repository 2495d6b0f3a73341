import type { JSX } from 'preact';
import type { Seat } from '../../../../engine/seats.ts';
import { SOLDIER_SYMBOLS, TERRAIN_SYMBOLS } from '../../map/battlefield.ts';
import { BRIDGE, CASTLE, FORD, GRASS, KIND_NAMES, type Kind, TERRAIN_NAMES } from '../../state.ts';
import { Bridge, Building, Counter, Sketch, Stones } from '../map/art.tsx';

/** The brush that paints nothing, so that a drag pans. */
export const HAND = '';
const BRUSHES = [...'.~=:CMFHGIK'];

function pictureOf(brush: string, side: Seat): [name: string, picture: JSX.Element] {
  const kind = SOLDIER_SYMBOLS.indexOf(brush) as Kind;
  if (kind >= 0) return [KIND_NAMES[kind], <Counter key={brush} side={side} kind={kind} />];
  const terrain = TERRAIN_SYMBOLS.indexOf(brush);
  if (terrain >= CASTLE) return [TERRAIN_NAMES[terrain], <Building key={brush} side={side} terrain={terrain} />];
  return [
    terrain === GRASS ? 'ground' : TERRAIN_NAMES[terrain],
    <g key={brush}>
      <rect x="-12" y="-13" width="24" height="24" rx="3" fill={terrain === GRASS ? '#cfdf9f' : '#8cc6dd'} />
      {terrain === BRIDGE && <Bridge />}
      {terrain === FORD && <Stones />}
    </g>,
  ];
}

interface PaletteProps {
  brush: string;
  side: Seat;
  onBrush(brush: string): void;
}

export function Palette({ brush, side, onBrush }: PaletteProps): JSX.Element {
  const arrows = (
    <path
      fill="none"
      stroke="currentColor"
      stroke-width="2"
      d="M0-13v22M-11-2h22M-4-9l4-4 4 4M-4 5l4 4 4-4M-7-6l-4 4 4 4M7-6l4 4-4 4"
    />
  );
  return (
    <fieldset class="excalibur-palette">
      <legend class="visually-hidden">Brush</legend>
      {[...BRUSHES, HAND].map((symbol) => {
        const [name, picture] = symbol === HAND ? ['pan', arrows] : pictureOf(symbol, side);
        return (
          <button
            key={symbol}
            type="button"
            class="button"
            aria-pressed={symbol === brush}
            onClick={() => onBrush(symbol)}
          >
            <Sketch>{picture}</Sketch>
            {name}
          </button>
        );
      })}
    </fieldset>
  );
}
