import { InputError, quote } from '../../engine/errors.ts';
import { defineNotation } from '../../engine/notation.ts';
import { AGREE, GIVE_UP, PLAY_ON, type Search } from './state/index.ts';
import { readSpot, type Spot, spotName } from './state/spots.ts';

function readOrRefuse(name: string): Spot {
  const spot = readSpot(name);
  if (spot === undefined) throw new InputError(`The cards lie at A1 to H6 and B7 to G7, not at ${quote(name)}.`);
  return spot;
}

export const { write, read } = defineNotation<Search>([
  { word: 'turn', first: 0, argument: { write: spotName, read: readOrRefuse } },
  { first: 0, argument: { write: spotName, read: readSpot } },
  { word: 'give up', move: GIVE_UP },
  { word: 'agree', move: AGREE },
  { word: 'play on', move: PLAY_ON },
]);
