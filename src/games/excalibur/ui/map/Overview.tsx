import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Seat } from '../../../../engine/seats.ts';
import type { Battlefield } from '../../map/battlefield.ts';
import type { Spot } from '../../map/spots.ts';
import { NOWHERE } from '../../map/squares.ts';
import { ownerOf } from '../../rules/position.ts';
import { WATER, type War } from '../../state.ts';
import type { Paper } from './paper.ts';
import { squaresOf } from './shore.ts';

interface OverviewProps {
  map: Battlefield;
  paper: Paper;
  soldiers: readonly { at: Spot; side: Seat }[];
  /** Absent in the painter. */
  war?: War;
}

/** The water, the buildings and the armies, plain enough to be read at a thumb's size. */
export function Overview({ map, paper, soldiers, war }: OverviewProps): JSX.Element {
  const water = useMemo(() => paper.patch(squaresOf(map, WATER)), [map, paper]);
  const gaps = map.bridges.filter((at) => war?.burnt.includes(at));
  return (
    <g>
      <path d={water + paper.patch(gaps)} fill="#6fb0cf" />
      {[0, 1].map((seat) => {
        const buildings = map.buildings.filter((at) => (war ? ownerOf(war, at) : map.owner[at]) === seat);
        const army = soldiers.flatMap(({ at, side }) => (side === seat && at !== NOWHERE ? at : []));
        return (
          <g key={seat} class={`excalibur-side-${seat}`}>
            <path d={paper.patch(buildings, -8)} fill="var(--walls)" stroke="var(--rim)" stroke-width="8" />
            <path d={paper.patch(army, -4)} fill="var(--roofs)" />
          </g>
        );
      })}
    </g>
  );
}
