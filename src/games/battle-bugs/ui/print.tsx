import type { JSX } from 'preact';
import { type Poster, type Printable, TINTS, times } from '../../../kit/print/printable.ts';
import { INK, Words } from '../../../kit/print/Words.tsx';
import type { BattleOptions } from '../options.ts';
import { START_ROWS, thornsIn } from '../rules/index.ts';
import { ARENAS, type Arena, columnOf, RING, rowOf, SIZE, squareName } from '../state/arena.ts';

const SQUARE = 26;
const ROUNDS = 16;
const STEPS = 8;
const SIDES = ['West', 'East'];
const LINE = { fill: 'none', stroke: INK, 'stroke-width': 0.3 };

function arenaPoster({ name, rocks }: Arena, options: BattleOptions): Poster {
  const thornsFrom = (ring: number): number => {
    let round = 1;
    while (thornsIn(round, options) <= ring) round++;
    return round;
  };
  const drawing = (
    <g>
      {RING.map((ring, square) => {
        const [column, row] = [columnOf(square), rowOf(square)];
        const isStart = column % (SIZE - 1) === 0 && START_ROWS[options.bugs - 1].includes(row);
        const label = rocks.includes(square) ? 'Rock' : isStart ? `${SIDES[column === 0 ? 0 : 1]} starts` : '';
        return (
          <g key={square} transform={`translate(${column * SQUARE} ${row * SQUARE})`}>
            <rect width={SQUARE} height={SQUARE} fill={ring % 2 === 0 ? '#e9f2d4' : '#fff'} data-ink="true" />
            <rect width={SQUARE} height={SQUARE} {...LINE} />
            {label === 'Rock' && <path d="M4 18 6 9l7-4 8 4 1 9-8 3z" fill="#ccc" stroke={INK} stroke-width="0.4" />}
            <Words box={[1.5, 0.5, 10, 5]} text={squareName(square)} size={3} align="left" />
            <Words box={[3, 7, SQUARE - 6, 12]} text={label} size={4.5} isBold />
            {label !== 'Rock' && (
              <Words box={[1, 21.5, SQUARE - 2, 4]} text={`thorns from round ${thornsFrom(ring)}`} size={2.4} />
            )}
          </g>
        );
      })}
    </g>
  );
  return { title: `The arena: ${name}`, width: SIZE * SQUARE, height: SIZE * SQUARE, drawing };
}

function PlanSheet({ options: { speed, ram, shell, health } }: { options: BattleOptions }): JSX.Element {
  const steps = Math.max(STEPS, speed + 2);
  const [left, top, step, row] = [14, 24, 62 / steps, 5.8];
  const lines = [
    ...Array.from({ length: ROUNDS + 1 }, (_, at) => `M4 ${top + at * row}h86`),
    ...Array.from({ length: steps + 1 }, (_, at) => `M${left + at * step} ${top}v${ROUNDS * row}`),
  ];
  return (
    <g>
      <Words
        box={[4, 3, 86, 7]}
        text={`Speed ${speed} + __   Ram ${ram} + __   Shell ${shell} + __   Health ${health} + __`}
        size={3.6}
        isBold
      />
      <Words box={[4, 10, 86, 6]} text="Write N, E, S, W, or a dash to wait, for each step." size={3.2} />
      <Words box={[3, 18, 11, 6]} text="Round" size={3} isBold />
      <Words box={[left, 18, 62, 6]} text="Steps" size={3} isBold />
      <Words box={[76, 18, 14, 6]} text="Health" size={3} isBold />
      <path d={lines.join('')} {...LINE} />
      {Array.from({ length: ROUNDS }, (_, at) => (
        <Words key={at} box={[4, top + at * row, 10, row]} text={at + 1} size={3.4} />
      ))}
    </g>
  );
}

export default function print(options: BattleOptions): Printable {
  const bugs = SIDES.flatMap((side, seat) =>
    START_ROWS[options.bugs - 1].map((_, bug) => (
      <g key={`${side}${bug}`}>
        <path d="M11 1.5 20 12v8.5H2V12z" fill={TINTS[seat]} data-ink="true" />
        <path d="M11 1.5 20 12v8.5H2V12z" {...LINE} />
        <Words box={[3, 11, 16, 8]} text={`${side} ${bug + 1}`} size={4} isBold />
      </g>
    )),
  );
  return {
    posters: ARENAS.map((arena) => arenaPoster(arena, options)),
    cutouts: [
      { title: 'The bugs. Each faces the way that it points.', width: 22, height: 22, items: bugs },
      {
        title: 'Plan sheets: one for each bug in each battle',
        width: 94,
        height: 122,
        items: times(4, <PlanSheet options={options} />),
      },
    ],
    needs: 'A pencil each.',
  };
}
