import type { Battlefield } from '../../map/battlefield.ts';
import type { Square } from '../../map/squares.ts';
import { BRIDGE, FORD, type Terrain, WATER } from '../../state.ts';
import { CELL, type Paper } from './paper.ts';

type Corner = [x: number, y: number];
const HEADINGS: Corner[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** By heading: the corner at which an edge starts, going clockwise round its cell. */
const STARTS: Corner[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

export const squaresOf = (map: Battlefield, terrain: Terrain): Square[] =>
  [...map.terrain.keys()].filter((square) => map.terrain[square] === terrain);

/** The outline of the rivers, with their fords and bridges. */
export const shoreOf = (map: Battlefield, paper: Paper): string =>
  shoreline(paper.across, paper.down, (x, y) =>
    [WATER, FORD, BRIDGE].includes(map.terrain[paper.squareAt({ x: x * CELL, y: y * CELL })]),
  );

/** A rounded outline of the cells that are wet, as a path. Cells that meet at a corner are joined, as the rules join them. */
function shoreline(across: number, down: number, isWet: (x: number, y: number) => boolean): string {
  // One more ring of cells lets a river run off the sheet.
  const wet = (x: number, y: number): boolean => x >= -1 && y >= -1 && x <= across && y <= down && isWet(x, y);
  const edges = new Map<string, [x: number, y: number, heading: number]>();
  for (let y = -1; y <= down; y++) {
    for (let x = -1; x <= across; x++) {
      if (!wet(x, y)) continue;
      HEADINGS.forEach(([right, below], heading) => {
        const edge: [number, number, number] = [x + STARTS[heading][0], y + STARTS[heading][1], heading];
        if (!wet(x + below, y - right)) edges.set(edge.join(), edge);
      });
    }
  }
  let path = '';
  for (const first of edges.values()) {
    const corners: Corner[] = [];
    for (let edge: typeof first | undefined = first; edge; ) {
      const [x, y, heading]: typeof first = edge;
      const next: Corner = [x + HEADINGS[heading][0], y + HEADINGS[heading][1]];
      corners.push([x, y]);
      edge = [3, 0, 1]
        .map((turn) => [...next, (heading + turn) % 4].join())
        .reduce<typeof first | undefined>((found, key) => found ?? edges.get(key), undefined);
      if (edge === first) break;
      if (edge) edges.delete(edge.join());
    }
    edges.delete(first.join());
    path += rounded(corners);
  }
  return path;
}

function rounded(corners: readonly Corner[]): string {
  const middle = (index: number): string => {
    const [a, b] = [corners[index], corners[(index + 1) % corners.length]];
    return `${((a[0] + b[0]) * CELL) / 2} ${((a[1] + b[1]) * CELL) / 2}`;
  };
  const curves = corners.map(([x, y], index) => `Q${x * CELL} ${y * CELL} ${middle(index)}`);
  return `M${middle(corners.length - 1)}${curves.join('')}z`;
}
