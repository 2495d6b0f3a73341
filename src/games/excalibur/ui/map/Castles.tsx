import type { JSX } from 'preact';
import { BOWSHOT_GAP } from '../../ground/ruler/geometry.ts';
import { COUNTER, patchCentre } from '../../map/spots.ts';
import { closedSides } from '../../rules/contact.ts';
import { crowdAt, mapOf } from '../../rules/position.ts';
import type { Drawn } from './Marks.tsx';
import { CELL } from './paper.ts';

const BOWSHOT = (BOWSHOT_GAP * CELL) / COUNTER;

/** Each castle's reach: a garrison shoots at any counter that lies on it, however little. */
export function Bowshots({ war, paper }: Drawn): JSX.Element {
  const half = CELL / 2 + BOWSHOT;
  return (
    <g>
      {mapOf(war.options).castles.map((at, castle) => (
        <rect
          key={at}
          class={`excalibur-range excalibur-side-${war.holders[castle]}${crowdAt(war, patchCentre(at)) > 0 ? ' is-manned' : ''}`}
          transform={paper.translate(at)}
          {...{ x: -half, y: -half, width: 2 * half, height: 2 * half, rx: BOWSHOT }}
        />
      ))}
    </g>
  );
}

/** Once an enemy is at a castle's walls: a bar on each closed side, and an empty place on each open one. */
export function ClosedSides({ war, paper }: Drawn): JSX.Element {
  return (
    <g>
      {mapOf(war.options).castles.map((at) => {
        const sides = closedSides(war, at);
        if (!sides.includes(true)) return null;
        return sides.map((isClosed, side) => (
          <path
            key={`${at}/${side}`}
            class={isClosed ? 'excalibur-side is-closed' : 'excalibur-side is-open'}
            transform={`${paper.translate(at)} rotate(${90 * (side + paper.turning)})`}
            d={isClosed ? 'M-8-12h16v4H-8z' : 'M-8-28h16v16H-8z'}
          />
        ));
      })}
    </g>
  );
}
