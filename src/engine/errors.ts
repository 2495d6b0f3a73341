import { closest, distance } from 'fastest-levenshtein';

/**
 * A fault in what a user gave. Its message is for that user, and is never shown with a stack trace.
 * @example
 * throw new InputError('The seven of clubs is not in your hand.');
 */
export class InputError extends Error {
  override name = 'InputError';
}

/** By name, since an error may come from another thread or from a game bundled apart. */
export const isInputError = (error: unknown): error is InputError =>
  error instanceof Error && error.name === 'InputError';

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const QUOTED_CHARACTERS = 40;
/** No name is this long, however it is spaced. */
const LONGEST_NAME = 1000;

/** JSON that is right for as far as it is quoted, without a pass over the whole of a huge value. */
function startOfJson(value: unknown): string {
  let left = 2 * QUOTED_CHARACTERS;
  const start = (_key: string, part: unknown): unknown =>
    left-- <= 0 ? undefined : Array.isArray(part) ? part.slice(0, QUOTED_CHARACTERS) : part;
  return JSON.stringify(value, start) ?? String(value);
}

/** A user's text in quotes, cut short and without control characters, for a message. */
export function quote(text: unknown): string {
  const whole = typeof text === 'string' ? text : startOfJson(text);
  const start = whole.length > QUOTED_CHARACTERS ? `${whole.slice(0, QUOTED_CHARACTERS)}…` : whole;
  return `"${start.replace(/\p{Cc}/gu, ' ')}"`;
}

/** The error for a name that is not known, with the nearest right one. */
export function unknownName(what: string, given: string, known: readonly string[]): InputError {
  const start = `There is no ${what} called ${quote(given)}.`;
  if (known.length === 0) return new InputError(start);
  const typed = given.slice(0, 60).toLowerCase();
  const lowered = known.map((name) => name.toLowerCase());
  const nearest = closest(typed, lowered);
  const isNear = distance(typed, nearest) <= Math.max(2, nearest.length / 2);
  const advice = isNear ? `Did you mean "${known[lowered.indexOf(nearest)]}"?` : `Choose from: ${known.join(', ')}.`;
  return new InputError(`${start} ${advice}`);
}

const squash = (name: string): string => name.toLowerCase().replace(/[\s_-]+/g, '');

/** Finds a name whatever its letter case, spaces, hyphens and underscores. */
export function findName<Name extends string>(given: string, known: readonly Name[]): Name | undefined {
  if (known.includes(given as Name)) return given as Name;
  if (given.length > LONGEST_NAME) return undefined;
  const wanted = squash(given);
  return known.find((name) => squash(name) === wanted);
}

/** As `findName`, but a name that is not known is an error. */
export function matchName<Name extends string>(what: string, given: string, known: readonly Name[]): Name {
  const found = findName(given, known);
  if (found === undefined) throw unknownName(what, given, known);
  return found;
}
