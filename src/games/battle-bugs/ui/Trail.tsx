import type { JSX } from 'preact';
import { ARENAS, DX, DY, opposite, trail, WAIT, type Way } from '../state/arena.ts';
import { centreX, centreY } from './Ground.tsx';

interface TrailProps {
  arena: number;
  from: number;
  plan: readonly Way[];
  colour: string;
  /** A hint or a film's plan: thinner, and without numbers. */
  faint?: boolean;
}

/** Each step keeps to its own side of the square's middle, so that a path back over itself stays readable. */
const LANE = 21;

export function Trail({ arena, from, plan, colour, faint }: TrailProps): JSX.Element {
  const squares = [from, ...trail(ARENAS[arena], from, plan)];
  const steps = plan.map((way, step) => {
    const [start, end] = [squares[step], squares[step + 1]];
    const retraced = plan.some(
      (other, at) => other === opposite(way) && squares[at] === end && squares[at + 1] === start,
    );
    const lane = retraced ? LANE : 0;
    const earlierStays = plan.filter((_, at) => at < step && squares[at] === start && squares[at + 1] === start).length;
    const [x, y] = [centreX(start) - DY[way] * lane, centreY(start) + DX[way] * lane];
    if (way === WAIT)
      return { line: '', x: x + 36 - 33 * (earlierStays % 3), y: y - 46 + 92 * Math.floor(earlierStays / 3) };
    const length = start === end ? 50 : 100;
    return { line: `M${x} ${y}l${DX[way] * length} ${DY[way] * length}`, x: x + DX[way] * 54, y: y + DY[way] * 54 };
  });
  const line = steps.map((step) => step.line).join('');
  return (
    <g class="battle-trail" opacity={faint ? 0.6 : 1}>
      <path d={line} stroke="#2b1c14" stroke-width={faint ? 13 : 20} />
      <path d={line} stroke={colour} stroke-width={faint ? 8 : 14} />
      {steps.map(({ x, y }, step) => (
        <g key={step} transform={`translate(${x} ${y}) scale(${faint ? 0.7 : 1})`}>
          {plan[step] === WAIT ? (
            <rect x="-16" y="-16" width="32" height="32" rx="6" />
          ) : (
            <path class="battle-chevron" d="M0-28 21-2v17h-42V-2z" transform={`rotate(${plan[step] * 90})`} />
          )}
          {!faint && <text y="9">{step + 1}</text>}
        </g>
      ))}
    </g>
  );
}
