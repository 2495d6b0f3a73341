import type { Move } from '../../engine/contract/index.ts';
import { InputError, quote } from '../../engine/errors.ts';
import { readSpot, SPOTS } from './state/spots.ts';

export const VOTES = ['give up', 'agree', 'play on'];

export function read(text: string): Move | undefined {
  const lowered = text.toLowerCase();
  if (VOTES.includes(lowered)) return SPOTS + VOTES.indexOf(lowered);
  if (!lowered.startsWith('turn ')) return readSpot(text);
  const name = text.slice('turn '.length);
  const spot = readSpot(name);
  if (spot === undefined) throw new InputError(`The cards lie at A1 to H6 and B7 to G7, not at ${quote(name)}.`);
  return spot;
}
