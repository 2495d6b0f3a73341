import { sameData } from '../state.ts';

export type Check =
  | 'ends'
  | 'moves'
  | 'texts'
  | 'plain data'
  | 'repeatable'
  | 'imagine'
  | 'nothing lost'
  | 'result'
  | 'secrets'
  | 'no crash';

/** A way in which a game breaks the contract, said in its designer's terms. */
export class Breach extends Error {
  constructor(
    readonly check: Check,
    message: string,
  ) {
    super(message);
  }
}

/** The rules threw in a move that was only being tried. The message says which, and `cause` is what they threw. */
export class MoveCrash extends Error {}

export function ensure(holds: unknown, check: Check, message: string): asserts holds {
  if (!holds) throw new Breach(check, message);
}

const brief = (value: unknown): string => (JSON.stringify(value) ?? 'nothing').slice(0, 80);

/** The first place where two pieces of data differ, in words, or nothing where they are equal. */
export function firstDifference(a: unknown, b: unknown, path: string): string | undefined {
  if (sameData(a, b)) return undefined;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) {
    return `${path} is ${brief(a)} in one and ${brief(b)} in the other`;
  }
  for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
    const found = firstDifference(
      (a as Record<string, unknown>)[key],
      (b as Record<string, unknown>)[key],
      `${path}.${key}`,
    );
    if (found) return found;
  }
  return undefined;
}

/** The first value that would not come through JSON unchanged. */
export function firstOddValue(value: unknown, path: string): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : `${path} is ${value}`;
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value !== 'object')
    return `${path} is ${typeof value === 'undefined' ? 'undefined' : `a ${typeof value}`}`;
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) {
    return `${path} is a ${value.constructor?.name ?? 'bare object'}`;
  }
  for (const [key, member] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    // An optional field that is undefined reads the same as a missing one.
    if (typeof member === 'string' || Number.isFinite(member)) continue;
    const found = member === undefined && typeof key === 'string' ? undefined : firstOddValue(member, `${path}.${key}`);
    if (found) return found;
  }
  return undefined;
}
