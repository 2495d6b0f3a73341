import type { JSX } from 'preact';
import type { Tape } from '../tape.ts';
import { CELL, type Paper, type Point } from './paper.ts';

/** The points at each whole centimetre along a line. */
function marksAlong(points: readonly Point[]): Point[] {
  const marks: Point[] = [];
  let next = CELL;
  points.slice(1).forEach((to, leg) => {
    const from = points[leg];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    for (; next <= length; next += CELL) {
      marks.push({ x: from.x + ((to.x - from.x) * next) / length, y: from.y + ((to.y - from.y) * next) / length });
    }
    next -= length;
  });
  return marks;
}

/** The tape, and the outline of each counter where it would stand. On the cloth it is numbered in centimetres. */
export function TapeMeasure({ paper, tape }: { paper: Paper; tape: Tape }): JSX.Element {
  const now = paper.points(tape.now);
  return (
    <g class="excalibur-tape">
      <polyline class="is-later" points={paper.points(tape.later)} />
      <path class="is-end" d={paper.patch(tape.ends, 0.6)} />
      <polyline class="is-edge" points={now} />
      <polyline points={now} />
      <polyline class="is-ticks" points={now} />
      {paper.isCloth &&
        marksAlong(tape.now.map((spot) => paper.centre(spot))).map((mark, index) => (
          <text key={index} {...mark}>
            {index + 1}
          </text>
        ))}
    </g>
  );
}
