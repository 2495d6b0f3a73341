import type { JSX } from 'preact';
import type { Battlefield } from '../../map/battlefield.ts';
import { patchCentre, spotName } from '../../map/spots.ts';
import type { Square } from '../../map/squares.ts';
import { BRIDGE, WATER } from '../../state.ts';
import { Bridge, Building, BuildingCounter, Flames, Ruin, Stumps } from './art.tsx';
import type { Paper } from './paper.ts';

interface WorksProps {
  map: Battlefield;
  paper: Paper;
  /** By castle, where some have changed hands. */
  holders?: readonly number[];
  burnt?: readonly Square[];
  /** Those of the burnt that are still alight. */
  burning?: readonly Square[];
}

/** Bridges and buildings, standing, burning or in ruins. */
export function Works({ map, paper, holders = [], burnt = [], burning = [] }: WorksProps): JSX.Element {
  const waterBeside = (at: Square, right: number, below: number): number =>
    [1, -1].filter((way) => map.terrain[paper.shifted(at, way * right, way * below)] === WATER).length;

  function drawing(at: Square): JSX.Element {
    if (burnt.includes(at) && !burning.includes(at)) return map.terrain[at] === BRIDGE ? <Stumps /> : <Ruin />;
    if (map.terrain[at] === BRIDGE) return <Bridge upright={waterBeside(at, 1, 0) > waterBeside(at, 0, 1)} />;
    const Drawing = paper.isCloth ? BuildingCounter : Building;
    return <Drawing side={holders[map.castles.indexOf(at)] ?? map.owner[at]} terrain={map.terrain[at]} />;
  }

  // Tall roofs overlap the square behind, so the nearest are drawn last.
  const buildings = map.buildings.toSorted((a, b) => paper.centre(a).y - paper.centre(b).y);
  return (
    <g>
      {[...map.bridges, ...buildings].map((at) => (
        <g key={at} transform={paper.translate(at)} data-point={spotName(paper.isCloth ? patchCentre(at) : at)}>
          <g opacity={burning.includes(at) ? 0.6 : 1}>{drawing(at)}</g>
          {burning.includes(at) && <Flames />}
        </g>
      ))}
    </g>
  );
}
