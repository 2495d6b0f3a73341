// Places on the cloth in words, since nobody can find "95,35" by eye.
import { perOptions } from '../../../engine/options.ts';
import type { Seat } from '../../../engine/seats.ts';
import { sameData } from '../../../engine/state.ts';
import { centimetresApart, offset, patchCentre, type Spot, spotName } from '../map/spots.ts';
import { mapOf } from '../rules/position.ts';
import type { Teller, War, WarEvent } from '../state.ts';
import { groundOf, usesRuler } from './index.ts';
import { LandmarkIndex } from './landmark-index.ts';
import { buildingsOf, crossingsOf } from './landmarks.ts';

const COMPASS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

/** "3 cm north-east". */
export function bearing(from: Spot, to: Spot): string {
  const [east, south] = offset(from, to);
  const point = COMPASS.at(Math.round((4 * Math.atan2(south, east)) / Math.PI));
  return `${Math.round(centimetresApart(from, to))} cm ${point}`;
}

const lastIndexed = perOptions((_options: War['options']) => ({
  holders: [] as Seat[],
  index: null as LandmarkIndex | null,
}));

/** Every event needs the landmarks, and they change only with a fire or a capture. */
function indexOf(war: War): LandmarkIndex {
  const last = lastIndexed(war.options);
  if (last.index && sameData(last.holders, war.holders) && last.index.follow(war.burnt)) return last.index;
  const groups = [...crossingsOf(war.options), ...buildingsOf(war, 0), ...buildingsOf(war, 1)];
  last.holders = [...war.holders];
  last.index = new LandmarkIndex(groups, mapOf(war.options).height);
  last.index.follow(war.burnt);
  return last.index;
}

function nameAmong(war: War, index: LandmarkIndex, at: Spot): string {
  const { square, name } = index.nearest(at);
  return groundOf(war).isOn(at, square) ? name : `${bearing(patchCentre(square), at)} of ${name}`;
}

/** A square has a name. A spot on the cloth is told by the nearest landmark: "2 cm west of the north bridge". */
export const placeName = (war: War, at: Spot): string =>
  usesRuler(war) ? nameAmong(war, indexOf(war), at) : spotName(at);

function spotOfEvent(event: WarEvent): Spot | undefined {
  if (event.type === 'fight') return event.fighters[1 - event.winner].at;
  if (event.type === 'taken') return event.by.at;
  return 'at' in event ? event.at : undefined;
}

/** On the cloth, gives each event of a move its `place`, as it was called before the move burned or captured it. */
export function namingPlaces(war: War, tell: Teller): Teller {
  if (!tell || !usesRuler(war)) return tell;
  const index = indexOf(war);
  return (audience, event) => {
    const at = spotOfEvent(event);
    tell(audience, at === undefined ? event : { ...event, place: nameAmong(war, index, at) });
  };
}
