import { groundOf } from '../ground/index.ts';
import { type Landmark, landmarksOf } from '../ground/landmarks.ts';
import { bearing } from '../ground/place-names.ts';
import { SIDE_NAMES } from '../map/battlefield.ts';
import type { Spot } from '../map/spots.ts';
import { centimetresApart } from '../map/spots.ts';
import { fightersOf } from '../rules/contact.ts';
import { refuseEntry } from '../rules/position.ts';
import { BRIDGE, CASTLE, enemyOf, GENERAL, KIND_NAMES, type Soldier, type War } from '../state.ts';
import { terrainUnder, walkTo } from './places.ts';

/** An order that can be given by name. */
export interface Target {
  /** "Toward the north bridge", "Touch Blue's farm". */
  name: string;
  /** From the first of the picked soldiers: "7 cm east". */
  where: string;
  aim: Spot;
}

const MOST_FOES = 6;

/** A spot on his own bank from which a soldier can burn a bridge. */
function bridgehead(war: War, from: Spot, bridge: Spot): Spot | undefined {
  const { freeSpotsBeside } = groundOf(war);
  const walk = walkTo(war, from);
  const beside = freeSpotsBeside(war, bridge).sort((a, b) => walk(a) - walk(b));
  const [near] = beside;
  if (near === undefined || terrainUnder(war, near) !== BRIDGE) return near;
  return centimetresApart(from, near) < centimetresApart(from, bridge) ? (bridgehead(war, from, near) ?? near) : near;
}

function ordersFor(war: War, id: Soldier, { name, spot, terrain, owner }: Landmark): [string, Spot][] {
  if (owner === enemyOf(war.turn)) return [[`${terrain === CASTLE ? 'Besiege' : 'Touch'} ${name}`, spot]];
  if (spot === war.at[id]) return [];
  if (terrain >= CASTLE) return [[`${refuseEntry(war, id, spot) ? 'Touch' : 'Into'} ${name}`, spot]];
  const head = terrain === BRIDGE ? bridgehead(war, war.at[id], spot) : undefined;
  const toward: [string, Spot] = [`Toward ${name}`, spot];
  return head === undefined ? [toward] : [toward, [`Touch ${name}`, head]];
}

/** The landmarks and the closest enemies, nearest first, but his own side's after the rest. */
export function targetsFor(war: War, id: Soldier): Target[] {
  const from = war.at[id];
  const enemy = enemyOf(war.turn);
  const foes = fightersOf(war, enemy)
    .filter((foe) => war.kind[foe] !== GENERAL)
    .sort((a, b) => centimetresApart(from, war.at[a]) - centimetresApart(from, war.at[b]))
    .slice(0, MOST_FOES)
    .map((foe): [string, Spot] => [`Touch ${SIDE_NAMES[enemy]}'s ${KIND_NAMES[war.kind[foe]]}`, war.at[foe]]);
  const landmarks = landmarksOf(war);
  const orders = (isOwn: boolean): [string, Spot][] =>
    landmarks.filter(({ owner }) => (owner === war.turn) === isOwn).flatMap((landmark) => ordersFor(war, id, landmark));
  return [[...orders(false), ...foes], orders(true)]
    .flatMap((group) => group.sort(([, a], [, b]) => centimetresApart(from, a) - centimetresApart(from, b)))
    .map(([name, aim]) => ({ name, aim, where: aim === from ? 'here' : bearing(from, aim) }));
}
