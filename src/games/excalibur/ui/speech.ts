import { counted, listed } from '../../../engine/words.ts';
import { placeName } from '../ground/place-names.ts';
import { SIDE_NAMES } from '../map/battlefield.ts';
import { type Spot, squareOf } from '../map/spots.ts';
import { closedSides } from '../rules/contact.ts';
import { crowdAt, mapOf, ownerOf } from '../rules/position.ts';
import { CASTLE, GRASS, isCaptor, KIND_NAMES, NONE, TERRAIN_NAMES, type War } from '../state.ts';
import type { Draft } from './draft.ts';
import { counterUnder, terrainUnder } from './places.ts';

const SIDES = ['north', 'east', 'south', 'west'];

function openSides(war: War, castle: Spot): string | false {
  const closed = closedSides(war, squareOf(castle));
  const open = SIDES.filter((_, side) => !closed[side]);
  return closed.includes(true) && open.length > 0 && `open to the ${listed(open)}`;
}

/** What is at a place: "K8: Red castle, 3 Red Infantry". */
export function describePlace(war: War, spot: Spot): string {
  const at = counterUnder(war, spot) ?? spot;
  const terrain = terrainUnder(war, at);
  const id = war.at.lastIndexOf(at);
  const crowd = crowdAt(war, at);
  const siege = war.sieges[mapOf(war.options).castles.indexOf(squareOf(at))];
  const owner = SIDE_NAMES[ownerOf(war, squareOf(at))] ?? '';
  const parts = [
    (terrain !== GRASS || id === NONE) && `${owner} ${TERRAIN_NAMES[terrain]}`.trim(),
    id !== NONE && `${crowd > 1 ? `${crowd} ` : ''}${SIDE_NAMES[war.side[id]]} ${KIND_NAMES[war.kind[id]]}`,
    id !== NONE && isCaptor(war, id) && 'holding a General captive',
    id !== NONE && war.done[id] === 1 && 'moved',
    terrain === CASTLE && openSides(war, at),
    siege > 0 && `besieged for ${counted(siege, 'turn')}`,
  ];
  return `${placeName(war, at)}: ${parts.filter(Boolean).join(', ')}`;
}

/** What the marches of a draft did, from the one numbered `from`. */
export function reportOf({ marches, war }: Draft, from: number): string {
  const latest = marches.slice(from);
  const [first] = latest;
  const aims = [...new Set(latest.flatMap(({ onward }) => onward ?? []))].map((aim) => placeName(war, aim));
  const moved =
    latest.length === 1 ? `${KIND_NAMES[war.kind[first.id]]} to ${placeName(war, first.to)}` : `${latest.length} moved`;
  return aims.length > 0 ? `${moved}, marching on to ${listed(aims)}.` : `${moved}.`;
}
