import type { GameInfo } from '../../../engine/contract/index.ts';
import { InputError, unknownName } from '../../../engine/errors.ts';
import type { OptionSpec } from '../../../engine/options.ts';
import { capitalised } from '../../../engine/words.ts';
import { cellOptions } from '../things/deck.ts';
import { spaced } from '../words.ts';
import type { AnyDesign } from './design.ts';
import { LOOK_KEYS } from './look.ts';
import type { Card } from './things.ts';

const MOST_SEATS = 12;
const FUNCTIONS = ['data', 'setup', 'moves', 'actions', 'over', 'score', 'ending'] as const;
const PARTS = [
  ...'name seats rules minutes age cards look decks piles counters tokens secrets boards options'.split(' '),
  ...FUNCTIONS,
  ...'flow goal cooperative teams measures questions curtain bots'.split(' '),
];

export const idFor = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g)
    ?.join('-')
    .slice(0, 40) ?? 'game';

function checkRules(design: AnyDesign): void {
  const { moves, actions, flow, goal = 'win', teams, score } = design;
  const needed: readonly string[] = actions ? [] : moves ? ['over', 'score'] : ['actions'];
  for (const part of FUNCTIONS) {
    if (typeof design[part] === 'function' || (design[part] === undefined && !needed.includes(part))) continue;
    const example = part === 'actions' ? ', such as (action) => ({ pass: action() })' : '';
    throw new InputError(`The game needs a function called "${part}"${example}.`);
  }
  if (moves && (actions || flow)) throw new InputError('Give "moves", or else "actions" and a "flow", but not both.');
  if (goal !== 'win' && goal !== 'points') throw unknownName('goal', String(goal), ['win', 'points']);
  if (goal === 'points' && !score) throw new InputError('A game that is played for points needs a "score".');
  if (teams !== undefined && typeof teams !== 'function' && !(Number.isInteger(teams) && teams >= 2)) {
    throw new InputError('"teams" is a number from 2, or a function that names a seat\'s team.');
  }
}

/** Checks what a type checker would, since a designer need not run one. */
export function infoOf(design: AnyDesign): GameInfo {
  const odd = Object.keys(design).find((part) => !PARTS.includes(part));
  if (odd) throw unknownName('part of a game', odd, PARTS);
  if (typeof design.name !== 'string' || design.name.trim() === '') throw new InputError('The game needs a name.');
  checkRules(design);
  const oddLook = Object.keys(design.look ?? {}).find((key) => !LOOK_KEYS.includes(key));
  if (oddLook) throw unknownName('part of a look', oddLook, LOOK_KEYS);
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

export function optionsOf({ options = {} }: AnyDesign, cards: readonly Card[]): Record<string, OptionSpec> {
  const houseRules = Object.entries(options).map(([name, given]) => [name, optionSpec(name, given)]);
  return { ...Object.fromEntries(houseRules), ...cellOptions(cards) };
}
