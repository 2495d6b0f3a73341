import { perOptions } from '../../../engine/options.ts';
import type { Seat } from '../../../engine/seats.ts';
import { atlasOf } from '../map/atlas.ts';
import { SIDE_NAMES } from '../map/battlefield.ts';
import type { Spot } from '../map/spots.ts';
import { columnOf, NOWHERE, rowOf, SIDES, type Square, STRIDE } from '../map/squares.ts';
import { isBurnt } from '../rules/burnt.ts';
import { mapOf, ownerOf } from '../rules/position.ts';
import {
  BRIDGE,
  CASTLE,
  CHURCH,
  FARM,
  FORD,
  MANOR,
  NONE,
  OFF_MAP,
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
  const left = terrains.slice();
  const take = (square: Square): Square => {
    left[square] = OFF_MAP;
    return square;
  };
  const stretches: Square[][] = [];
  for (let first = left.indexOf(terrain); first >= 0; first = left.indexOf(terrain, first)) {
    const stretch = [take(first)];
    for (const square of stretch)
      for (const step of SIDES) if (left[square + step] === terrain) stretch.push(take(square + step));
    stretches.push(stretch.length > 1 ? stretch.sort((a, b) => a - b) : stretch);
  }
  return stretches;
}

const middleOf = (stretch: readonly Square[]): Square => stretch[Math.floor(stretch.length / 2)];

/** Names one of several like things, by its place along the line in which they are most spread out. */
function namerAmong(noun: string, squares: readonly Square[]): (index: number) => string {
  const [rows, columns] = [squares.map(rowOf), squares.map(columnOf)];
  const spread = (places: number[]): number => Math.max(...places) - Math.min(...places);
  const [places, first, last] = spread(rows) >= spread(columns) ? [rows, 'north', 'south'] : [columns, 'west', 'east'];
  // A counting sort, since a map can have thousands of crossings.
  const before = new Int32Array(STRIDE + 1);
  for (const place of places) before[place + 1]++;
  for (let place = 1; place < before.length; place++) before[place] += before[place - 1];
  const ranks = places.map((place) => before[place]++);
  return (index) => {
    const rank = ranks[index];
    if (squares.length === 1) return noun;
    if (squares.length > 3) return `${noun} ${rank + 1} from the ${first}`;
    return `${rank === 0 ? first : rank === squares.length - 1 ? last : 'middle'} ${noun}`;
  };
}

/** Like things that stay put, as they were before any fire: the bridges, say, or Red's farms. */
export interface LandmarkGroup {
  terrain: Terrain;
  owner: Seat;
  /** The squares of each thing. */
  things: readonly Square[][];
  nameOf(thing: number): string;
}

function groupOf(terrain: Terrain, owner: Seat, things: Square[][]): LandmarkGroup {
  const name = namerAmong(TERRAIN_NAMES[terrain], things.map(middleOf));
  const whose = owner === NONE ? 'the' : `${SIDE_NAMES[owner]}'s`;
  return { terrain, owner, things, nameOf: (thing) => `${whose} ${name(thing)}` };
}

export const crossingsOf = perOptions((options: War['options']) =>
  [BRIDGE, FORD].map((terrain) => groupOf(terrain, NONE, stretchesOf(mapOf(options).terrain, terrain))),
);

export function buildingsOf(war: War, owner: Seat): LandmarkGroup[] {
  const map = mapOf(war.options);
  return [CASTLE, FARM, MANOR, CHURCH].map((terrain) => {
    const holder = (square: Square): Seat => (terrain === CASTLE ? ownerOf(war, square) : map.owner[square]);
    const squares = map.buildings.filter((square) => map.terrain[square] === terrain && holder(square) === owner);
    return groupOf(
      terrain,
      owner,
      squares.map((square) => [square]),
    );
  });
}

/** The crossings, the buildings and the Generals, on either ground. A thing keeps its name when another of its kind burns. */
export function landmarksOf(war: War): Landmark[] {
  const { centreOf } = groundOf(war);
  const standing = ({ terrain, owner, things, nameOf }: LandmarkGroup): Landmark[] =>
    things.flatMap((thing, index) => {
      const squares = thing.filter((square) => !isBurnt(war, square));
      return squares.length === 0
        ? []
        : { name: nameOf(index), spot: centreOf(middleOf(squares)), squares, terrain, owner };
    });
  const sides = SIDE_NAMES.flatMap((side, owner) => {
    const buildings = buildingsOf(war, owner).flatMap(standing);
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
  return [...crossingsOf(war.options).flatMap(standing), ...sides];
}

/** The castle that a captor should make for: his side's nearest. */
export function scaffoldFor(war: War, captor: Soldier): Square | undefined {
  const distance = atlasOf(war).to(groundOf(war).footing(war, war.at[captor]));
  return mapOf(war.options)
    .castles.filter((_, castle) => war.holders[castle] === war.side[captor])
    .sort((a, b) => distance[a] - distance[b])[0];
}
