const NUMBER_CHARS = 4;

/** Roughly the length of a value's JSON. It stops counting past `most`, so it is cheap however large the value is. */
export function sizeOf(value: unknown, most: number): number {
  if (typeof value === 'string') return value.length + 2;
  if (typeof value !== 'object' || value === null) return NUMBER_CHARS;
  let size = 2;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length && size <= most; index++) size += 1 + sizeOf(value[index], most - size);
    return size;
  }
  for (const key in value) {
    size += key.length + 4 + sizeOf(value[key as keyof object], most - size);
    if (size > most) break;
  }
  return size;
}
