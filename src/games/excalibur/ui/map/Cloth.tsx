import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Battlefield } from '../../map/battlefield.ts';
import { FORD } from '../../state.ts';
import { Stones } from './art.tsx';
import { CELL, MARGIN, type Paper } from './paper.ts';
import { shoreOf, squaresOf } from './shore.ts';
import './cloth.css';

/** Targets are named by the compass, and the cloth may be turned, so each hem has its letter. */
function Compass({ paper }: { paper: Paper }): JSX.Element {
  const [width, height, out] = [paper.across * CELL, paper.down * CELL, 0.37 * MARGIN];
  const hems = [
    `${width / 2} ${-out}`,
    `${width + out} ${height / 2}`,
    `${width / 2} ${height + out}`,
    `${-out} ${height / 2}`,
  ];
  return (
    <g class="excalibur-compass">
      {[...'NESW'].map((letter, side) => (
        <g key={letter} transform={`translate(${hems.at((side + paper.turning) % 4)})`}>
          <circle r="6" />
          <text>{letter}</text>
        </g>
      ))}
    </g>
  );
}

/** A hemmed linen cloth, with rivers cut from felt and stitched on. */
export function Cloth({ map, paper }: { map: Battlefield; paper: Paper }): JSX.Element {
  const id = useId();
  const [width, height] = [paper.across * CELL, paper.down * CELL];
  const shore = shoreOf(map, paper);
  const fords = squaresOf(map, FORD);
  const hem = (wide: number): Record<string, number> => ({
    x: -wide,
    y: -wide,
    width: width + 2 * wide,
    height: height + 2 * wide,
    rx: wide / 2,
  });
  return (
    <g>
      <clipPath id={`${id}-edge`}>
        <rect width={width} height={height} />
      </clipPath>
      <clipPath id={`${id}-river`}>
        <path d={shore} />
      </clipPath>
      <pattern id={`${id}-linen`} width="37" height="29" patternUnits="userSpaceOnUse">
        <path class="excalibur-threads" d="M1 2h13M20 5h15M6 9h17M27 13h9M0 16h11M14 20h16M3 24h9M21 27h13" />
        <path class="excalibur-threads" d="M4 4v9M10 15v12M16 0v11M22 14v10M28 1v10M34 16v11" />
      </pattern>
      <pattern id={`${id}-felt`} width="23" height="19" patternUnits="userSpaceOnUse">
        <path class="excalibur-fibres" d="m2 3 3 1m6-2-1 3m7 0 3-2M5 10l-2 2m8-3 3 2m5 0 1 3M6 16l3 1m5-1 2-1" />
      </pattern>
      <rect {...hem(0.75 * MARGIN)} fill="#140a0459" transform="translate(2 4)" />
      <rect {...hem(0.75 * MARGIN)} fill="#5f7f48" />
      <rect width={width} height={height} fill="#e6e3bd" />
      <rect {...hem(0.75 * MARGIN)} fill={`url(#${id}-linen)`} />
      <rect {...hem(0.37 * MARGIN)} class="excalibur-stitches" />
      <g clip-path={`url(#${id}-edge)`}>
        <path d={shore} fill="#2c2a1447" transform="translate(0.8 1.6)" />
        <path d={shore} fill="#4f94bd" />
        <g clip-path={`url(#${id}-river)`}>
          <path d={shore} class="excalibur-stitches is-on-felt" />
          <path d={shore} class="excalibur-felt-edge" />
          <path d={paper.patch(fords)} fill="#b5dbe2" />
        </g>
        <path d={shore} fill={`url(#${id}-felt)`} />
      </g>
      {fords.map((square) => (
        <g key={square} transform={paper.translate(square)}>
          <Stones />
        </g>
      ))}
      <Compass paper={paper} />
    </g>
  );
}
