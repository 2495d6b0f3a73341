/**
 * How one piece of JSON data becomes another. A plain value replaces the old one, as does `[value]` for an object or an
 * array; `[]` deletes; an object patches members by key; and `[length, [index, patch, ...]]` patches an array. That last
 * is no object, because engines are slow with objects whose keys are numbers.
 */
export type Patch = string | number | boolean | null | [] | [unknown] | [number, Patch[]] | { [key: string]: Patch };

type Members = Record<string, unknown>;

const isNested = (value: unknown): value is Members => typeof value === 'object' && value !== null;
const replacement = (value: unknown): Patch => (isNested(value) ? [value] : (value as Patch));

function diffArrays(before: unknown[], after: unknown[]): Patch | undefined {
  const changes: Patch[] = [];
  let replaced = 0;
  for (let index = 0; index < after.length; index++) {
    if (before[index] === after[index]) continue;
    const change = diff(before[index], after[index]);
    if (change === undefined) continue;
    if (!isNested(change) || (Array.isArray(change) && change.length === 1)) replaced++;
    changes.push(index, change);
  }
  if (changes.length === 0 && before.length === after.length) return undefined;
  return replaced * 2 >= after.length ? [after] : [after.length, changes];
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

function patchArray(before: unknown[], [length, changes]: [number, Patch[]]): unknown[] {
  const after = before.slice(0, length);
  for (let place = 0; place < changes.length; place += 2) {
    const index = changes[place] as number;
    after[index] = applyPatch(after[index], changes[place + 1]);
  }
  return after;
}

/** Gives new data that shares whatever has not changed. */
export function applyPatch<Data>(before: Data, patch: Patch): Data {
  if (!isNested(patch)) return patch as Data;
  if (Array.isArray(patch)) {
    const list = patch as unknown as [unknown] | [number, Patch[]];
    return (list.length === 2 ? patchArray(before as unknown[], list) : list[0]) as Data;
  }
  const after = { ...before } as Members;
  for (const key in patch) {
    const change = patch[key] as Patch;
    if (Array.isArray(change) && change.length === 0) delete after[key];
    else after[key] = applyPatch(after[key], change);
  }
  return after as Data;
}
