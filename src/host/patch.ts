/**
 * How one piece of JSON data becomes another. A plain value replaces the old one, as does `[value]` for an object or an
 * array; `[]` deletes; and an object patches members by key, with `#` for an array's new length.
 */
export type Patch = string | number | boolean | null | [] | [unknown] | { [key: string]: Patch };

type Members = Record<string, unknown>;

const isNested = (value: unknown): value is Members => typeof value === 'object' && value !== null;
const replacement = (value: unknown): Patch => (isNested(value) ? [value] : (value as Patch));

function diffArrays(before: unknown[], after: unknown[]): Patch | undefined {
  let patch: Record<string, Patch> | undefined = before.length === after.length ? undefined : { '#': after.length };
  let replaced = 0;
  for (let index = 0; index < after.length; index++) {
    if (before[index] === after[index]) continue;
    const change = diff(before[index], after[index]);
    if (change === undefined) continue;
    if (!isNested(change) || Array.isArray(change)) replaced++;
    patch ??= {};
    patch[index] = change;
  }
  return patch && replaced * 2 >= after.length ? [after] : patch;
}

function diffObjects(before: Members, after: Members): Patch | undefined {
  let patch: Record<string, Patch> | undefined;
  for (const key in after) {
    if (before[key] === after[key]) continue;
    const change = after[key] === undefined ? [] : diff(before[key], after[key]);
    if (change === undefined) continue;
    patch ??= {};
    patch[key] = change as Patch;
  }
  for (const key in before) {
    if (key in after) continue;
    patch ??= {};
    patch[key] = [];
  }
  return patch;
}

/** Nothing where the two are equal. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!isNested(before) || !isNested(after) || Array.isArray(before) !== Array.isArray(after))
    return replacement(after);
  return Array.isArray(before) && Array.isArray(after) ? diffArrays(before, after) : diffObjects(before, after);
}

/** Gives new data that shares whatever has not changed. */
export function applyPatch<Data>(before: Data, patch: Patch): Data {
  if (!isNested(patch)) return patch as Data;
  if (Array.isArray(patch)) return patch[0] as Data;
  const after = (Array.isArray(before) ? before.slice() : { ...before }) as Members;
  for (const [key, change] of Object.entries(patch)) {
    if (key === '#' && Array.isArray(after)) after.length = change as number;
    else if (Array.isArray(change) && change.length === 0) delete after[key];
    else after[key] = applyPatch(after[key], change);
  }
  return after as Data;
}
