import type { Seat } from '../../../engine/seats.ts';
import { atlasOf } from '../map/atlas.ts';
import { SIDE_NAMES } from '../map/battlefield.ts';
import type { Spot } from '../map/spots.ts';
import { columnOf, NOWHERE, rowOf, SIDES, type Square } from '../map/squares.ts';
import { mapOf, ownerOf, terrainAt } from '../rules/position.ts';
import {
  BRIDGE,
  CASTLE,
  CHURCH,
  FARM,
  FORD,
  MANOR,
  NONE,
  type Soldier,
  TERRAIN_NAMES,
  type Terrain,
  type War,
} from '../state.ts';
import { groundOf } from './index.ts';

/** Something that a player can send a soldier to by its name. */
export interface Landmark {
  /** "the north bridge", "Blue's middle farm", "Red's General". No two are alike. */
  name: string;
  /** Its centre. For a bridge or a ford, that of its middle square. */
  spot: Spot;
  /** What still stands of it. None for a General. */
  squares: readonly Square[];
  /** `NONE` for a General. */
  terrain: Terrain;
  owner: Seat;
}

/** The squares of one terrain, in groups that are joined edge to edge. */
function stretchesOf(terrains: Uint8Array, terrain: Terrain): Square[][] {
  const left = new Set([...terrains.keys()].filter((square) => terrains[square] === terrain));
  const stretches: Square[][] = [];
  for (const first of left) {
    const stretch = [first];
    left.delete(first);
    for (const square of stretch) for (const step of SIDES) if (left.delete(square + step)) stretch.push(square + step);
    stretches.push(stretch.sort((a, b) => a - b));
  }
  return stretches;
}

const middleOf = (stretch: readonly Square[]): Square => stretch[Math.floor(stretch.length / 2)];

/** A name for each of several like things, by its place along the line in which they are most spread out. */
function namesApart(noun: string, squares: readonly Square[]): string[] {
  const spread = (along: (square: Square) => number): number =>
    Math.max(...squares.map(along)) - Math.min(...squares.map(along));
  const [along, first, last] =
    spread(rowOf) >= spread(columnOf) ? [rowOf, 'north', 'south'] : [columnOf, 'west', 'east'];
  const inOrder = squares.toSorted((a, b) => along(a) - along(b));
  return squares.map((square) => {
    const rank = inOrder.indexOf(square);
    if (squares.length === 1) return noun;
    if (squares.length > 3) return `${noun} ${rank + 1} from the ${first}`;
    return `${rank === 0 ? first : rank === squares.length - 1 ? last : 'middle'} ${noun}`;
  });
}

/** The crossings, the buildings and the Generals, on either ground. A thing keeps its name when another of its kind burns. */
export function landmarksOf(war: War): Landmark[] {
  const map = mapOf(war.options);
  const { centreOf } = groundOf(war);
  const crossings = [BRIDGE, FORD].flatMap((terrain) => {
    const stretches = stretchesOf(map.terrain, terrain);
    const names = namesApart(TERRAIN_NAMES[terrain], stretches.map(middleOf));
    return stretches.flatMap((stretch, index) => {
      const whole = stretch.filter((square) => terrainAt(war, square) === terrain);
      return whole.length === 0
        ? []
        : { name: `the ${names[index]}`, spot: centreOf(middleOf(whole)), squares: whole, terrain, owner: NONE };
    });
  });
  const sides = SIDE_NAMES.flatMap((side, owner) => {
    const buildings = [CASTLE, FARM, MANOR, CHURCH].flatMap((terrain) => {
      const holder = (square: Square): Seat => (terrain === CASTLE ? ownerOf(war, square) : map.owner[square]);
      const squares = map.buildings.filter((square) => map.terrain[square] === terrain && holder(square) === owner);
      return namesApart(TERRAIN_NAMES[terrain], squares)
        .map((name, index) => ({
          name: `${side}'s ${name}`,
          spot: centreOf(squares[index]),
          squares: [squares[index]],
          terrain,
          owner,
        }))
        .filter((_, index) => !war.burnt.includes(squares[index]));
    });
    const captor = war.captor[owner];
    const general = {
      name: `${side}'s ${captor === NONE ? '' : 'captive '}General`,
      spot: war.at[captor === NONE ? owner : captor],
      squares: [],
      terrain: NONE,
      owner,
    };
    return general.spot === NOWHERE ? buildings : [...buildings, general];
  });
  return [...crossings, ...sides];
}

/** The castle that a captor should make for: his side's nearest. */
export function scaffoldFor(war: War, captor: Soldier): Square | undefined {
  const distance = atlasOf(war).to(groundOf(war).footing(war, war.at[captor]));
  return mapOf(war.options)
    .castles.filter((_, castle) => war.holders[castle] === war.side[captor])
    .sort((a, b) => distance[a] - distance[b])[0];
}
