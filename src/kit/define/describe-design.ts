import type { GameInfo } from '../../engine/contract/index.ts';
import { InputError, unknownName } from '../../engine/errors.ts';
import type { OptionSpec } from '../../engine/options.ts';
import { capitalised } from '../../engine/words.ts';
import { cellOptions, checkCards } from './deck.ts';
import type { Design } from './design.ts';
import { spaced } from './words.ts';

const MOST_SEATS = 12;
const PARTS = 'name seats rules minutes age cards piles options data setup moves over score cooperative'.split(' ');

export const idFor = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g)
    ?.join('-')
    .slice(0, 40) ?? 'game';

/** Checks what a type checker would, since a designer need not run one. */
export function infoOf(design: Design): GameInfo {
  const odd = Object.keys(design).find((part) => !PARTS.includes(part));
  if (odd) throw unknownName('part of a game', odd, PARTS);
  if (typeof design.name !== 'string' || design.name.trim() === '') throw new InputError('The game needs a name.');
  for (const part of ['moves', 'over', 'score'] as const) {
    if (typeof design[part] !== 'function') throw new InputError(`The game needs a function called "${part}".`);
  }
  const { seats = 2, minutes = 10, age = 8, rules = '' } = design;
  const [least, most] = typeof seats === 'number' ? [seats, seats] : seats;
  if (!Number.isInteger(least) || !Number.isInteger(most) || least < 1 || most < least || most > MOST_SEATS) {
    throw new InputError(`"seats" is a number from 1 to ${MOST_SEATS}, or the least and the most, such as [2, 4].`);
  }
  const blurb = rules
    .trim()
    .replace(/\s+/g, ' ')
    .split(/(?<=[.!?]) /)[0];
  return { id: idFor(design.name), name: design.name, blurb, seats: [least, most], minutes, age, shelf: 'own' };
}

function optionSpec(name: string, given: number | boolean | OptionSpec): OptionSpec {
  const label = capitalised(spaced(name));
  if (typeof given === 'boolean') return { kind: 'flag', label, default: given };
  if (typeof given === 'object') return given;
  if (typeof given !== 'number')
    throw new InputError(`The option ${name} must be a number, true, false or an option spec.`);
  const max = Math.max(10, Math.ceil(5 * Math.abs(given)));
  const fractions = !Number.isInteger(given);
  return { kind: 'number', label, default: given, min: given >= 1 ? 1 : given < 0 ? -max : 0, max, fractions };
}

export function optionsOf({ options = {}, cards = [] }: Design): Record<string, OptionSpec> {
  checkCards(cards);
  const houseRules = Object.entries(options).map(([name, given]) => [name, optionSpec(name, given)]);
  return { ...Object.fromEntries(houseRules), ...cellOptions(cards) };
}
