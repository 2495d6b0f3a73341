import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Battlefield } from '../../map/battlefield.ts';
import { columnName, columnOf, rowOf, type Square } from '../../map/squares.ts';
import { FORD, GRASS, WATER } from '../../state.ts';
import { Stones } from './art.tsx';
import { CELL, MARGIN, type Paper } from './paper.ts';
import { shoreOf, squaresOf } from './shore.ts';

/** The same few squares on every drawing. */
const isChosen = (square: Square, oneIn: number): boolean =>
  (Math.imul(square, 0x9e3779b1) >>> 16) % oneIn === 0 && (square * 7) % 3 !== 0;

function gridLines({ across, down }: Paper, every: number): string {
  const steps = (count: number): number[] =>
    Array.from({ length: Math.floor(count / every) + 1 }, (_, step) => step * every * CELL);
  return [
    ...steps(across).map((x) => `M${x} 0V${down * CELL}`),
    ...steps(down).map((y) => `M0 ${y}H${across * CELL}`),
  ].join('');
}

function Rulers({ paper }: { paper: Paper }): JSX.Element {
  const isTurned = paper.turning !== 0;
  const label = (square: Square, byColumn: boolean): string =>
    byColumn ? columnName(columnOf(square)) : `${rowOf(square)}`;
  const middles = (count: number): number[] => Array.from({ length: count }, (_, index) => (index + 0.5) * CELL);
  return (
    <g class="excalibur-rulers">
      {middles(paper.across).map((x) => (
        <text key={x} x={x} y={-MARGIN / 2}>
          {label(paper.squareAt({ x, y: 0 }), !isTurned)}
        </text>
      ))}
      {middles(paper.down).map((y) => (
        <text key={-y} x={-MARGIN / 2} y={y}>
          {label(paper.squareAt({ x: 0, y }), isTurned)}
        </text>
      ))}
    </g>
  );
}

/** The sheet of graph paper, and all that is drawn on it in crayon and never changes. */
export function Terrain({ map, paper }: { map: Battlefield; paper: Paper }): JSX.Element {
  const clip = useId();
  const [width, height] = [paper.across * CELL, paper.down * CELL];
  const of = (terrain: number): Square[] => squaresOf(map, terrain);
  const doodles = (squares: Square[], stroke: string): string =>
    squares.map((square) => `M${paper.points([square])}${stroke}`).join('');
  const shore = shoreOf(map, paper);
  const sheet = { x: -MARGIN, y: -MARGIN, width: width + 1.5 * MARGIN, height: height + 1.5 * MARGIN, rx: 3 };
  return (
    <g>
      <clipPath id={clip}>
        <rect width={width} height={height} />
      </clipPath>
      <rect {...sheet} fill="#140a0459" transform="translate(2 4)" />
      <rect {...sheet} fill="#fbf5e1" />
      <rect width={width} height={height} fill="#eef0cf" />
      <g clip-path={`url(#${clip})`}>
        <path
          class="excalibur-meadow"
          d={doodles(
            of(GRASS).filter((square) => isChosen(square, 23)),
            'h14',
          )}
        />
        <path class="excalibur-bank" d={shore} />
        <path class="excalibur-water" d={shore} />
      </g>
      <path class="excalibur-shallows" d={paper.patch(of(FORD))} />
      <path class="excalibur-grid" d={gridLines(paper, 1)} />
      <path class="excalibur-grid is-bold" d={`${gridLines(paper, 5)}M${width} 0V${height}H0`} />
      <path
        class="excalibur-tufts"
        d={doodles(
          of(GRASS).filter((square) => isChosen(square, 11)),
          'm-3 3-2-4m5 4v-6m3 6 2-4',
        )}
      />
      <path
        class="excalibur-ripples"
        d={doodles(
          of(WATER).filter((square) => isChosen(square, 2)),
          'm-5 0q2.5-3 5 0t5 0',
        )}
      />
      {of(FORD).map((square) => (
        <g key={square} transform={paper.translate(square)}>
          <Stones />
        </g>
      ))}
      <Rulers paper={paper} />
    </g>
  );
}
