import type { JSX } from 'preact';
import './cards.css';

/** Clubs, diamonds, hearts and spades, each 20 units high and centred on the origin. */
const SHAPES = [
  'M0-10a4.7 4.7 0 0 1 3.9 7.3A4.7 4.7 0 1 1 1.1 4C1.2 7 2.2 8.6 4 10h-8c1.8-1.4 2.8-3 2.9-6A4.7 4.7 0 1 1-3.9-2.7 4.7 4.7 0 0 1 0-10z',
  'M0-10.5Q3.6-4.6 8.4 0 3.6 4.6 0 10.5-3.6 4.6-8.4 0-3.6-4.6 0-10.5z',
  'M0 10C-2.5 5.5-9.6 1.5-9.6-4.2A5 5 0 0 1 0-5.8 5 5 0 0 1 9.6-4.2C9.6 1.5 2.5 5.5 0 10z',
  'M0-10.5C2.5-6 9.2-2.8 9.2 2.2A4.3 4.3 0 0 1 1.1 4.4C1.3 7 2.2 8.6 4 10h-8c1.8-1.4 2.7-3 2.9-5.6A4.3 4.3 0 0 1-9.2 2.2C-9.2-2.8-2.5-6 0-10.5z',
];

interface PipProps {
  suit: number;
  x: number;
  y: number;
  size: number;
  upsideDown?: boolean;
}

/** A suit's shape inside an SVG, in the current colour. */
export function Pip({ suit, x, y, size, upsideDown }: PipProps): JSX.Element {
  const scale = (upsideDown ? -size : size) / 20;
  return <path d={SHAPES[suit]} fill="currentColor" transform={`translate(${x} ${y}) scale(${scale})`} />;
}

/** A suit's shape, as high as the text beside it. `plain` takes the text's colour, for use on the cloth. */
export function Suit({ suit, plain }: { suit: number; plain?: boolean }): JSX.Element {
  return (
    <svg class={plain ? 'kit-suit' : `kit-suit kit-suit-${suit}`} viewBox="-11 -11 22 22" aria-hidden="true">
      <Pip suit={suit} x={0} y={0} size={20} />
    </svg>
  );
}
