// Places on the cloth in words, since nobody can find "95,35" by eye.
import { perOptions } from '../../../engine/options.ts';
import { centimetresApart, offset, patchCentre, type Spot, spotName } from '../map/spots.ts';
import { NONE, type Teller, type War, type WarEvent } from '../state.ts';
import { groundOf, usesRuler } from './index.ts';
import { type Landmark, landmarksOf } from './landmarks.ts';

const COMPASS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

/** "3 cm north-east". */
export function bearing(from: Spot, to: Spot): string {
  const [east, south] = offset(from, to);
  const point = COMPASS.at(Math.round((4 * Math.atan2(south, east)) / Math.PI));
  return `${Math.round(centimetresApart(from, to))} cm ${point}`;
}

const lastFound = perOptions((_options: War['options']) => ({ key: '', landmarks: [] as Landmark[] }));

/** The landmarks that stay put. Every event needs them, and they change only with a fire or a capture. */
function fixedLandmarks(war: War): Landmark[] {
  const found = lastFound(war.options);
  const key = `${war.holders}/${war.burnt}`;
  if (found.key !== key) {
    Object.assign(found, { key, landmarks: landmarksOf(war).filter(({ terrain }) => terrain !== NONE) });
  }
  return found.landmarks;
}

function nameAmong(war: War, landmarks: readonly Landmark[], at: Spot): string {
  let nearest = { name: '', square: 0, gap: Number.POSITIVE_INFINITY };
  for (const { name, squares } of landmarks) {
    for (const square of squares) {
      const gap = centimetresApart(square, at);
      if (gap < nearest.gap) nearest = { name, square, gap };
    }
  }
  const { name, square } = nearest;
  return groundOf(war).isOn(at, square) ? name : `${bearing(patchCentre(square), at)} of ${name}`;
}

/** A square has a name. A spot on the cloth is told by the nearest landmark: "2 cm west of the north bridge". */
export const placeName = (war: War, at: Spot): string =>
  usesRuler(war) ? nameAmong(war, fixedLandmarks(war), at) : spotName(at);

function spotOfEvent(event: WarEvent): Spot | undefined {
  if (event.type === 'fight') return event.fighters[1 - event.winner].at;
  if (event.type === 'taken') return event.by.at;
  return 'at' in event ? event.at : undefined;
}

/** On the cloth, gives each event of a move its `place`, as it was called before the move burned or captured it. */
export function namingPlaces(war: War, tell: Teller): Teller {
  if (!tell || !usesRuler(war)) return tell;
  const landmarks = fixedLandmarks(war);
  return (audience, event) => {
    const at = spotOfEvent(event);
    tell(audience, at === undefined ? event : { ...event, place: nameAmong(war, landmarks, at) });
  };
}
