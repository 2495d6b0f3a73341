import { sizeOf } from '../../host/json-size.ts';

/** About this many characters are serialised at once, which takes well under a millisecond. */
export const SLICE_CHARS = 32 * 1024;

const SAMPLES = 16;

export const isLarge = (value: unknown): boolean => sizeOf(value, SLICE_CHARS) > SLICE_CHARS;

/** The length of a large value's JSON, judged from a sample of each long list. */
export function estimateSize(value: unknown): number {
  if (typeof value !== 'object' || value === null) return sizeOf(value, SLICE_CHARS);
  let size = 2;
  if (!Array.isArray(value)) {
    for (const [key, item] of Object.entries(value)) size += key.length + 4 + estimateSize(item);
    return size;
  }
  const samples = Math.min(SAMPLES, value.length);
  for (let sample = 0; sample < samples; sample++) {
    size += ((1 + estimateSize(value[Math.floor((sample * value.length) / samples)])) * value.length) / samples;
  }
  return Math.round(size);
}

function* stringPieces(text: string, most: number): Generator<string> {
  yield '"';
  for (let start = 0; start < text.length; ) {
    // The two halves of a surrogate pair stay together.
    const end = start + most + ((text.codePointAt(start + most - 1) ?? 0) > 0xffff ? 1 : 0);
    yield JSON.stringify(text.slice(start, end)).slice(1, -1);
    start = end;
  }
  yield '"';
}

function* arrayPieces(items: readonly unknown[], most: number): Generator<string> {
  yield '[';
  for (let start = 0; start < items.length; ) {
    let end = start;
    for (let size = 0; end < items.length; end++) {
      size += 1 + sizeOf(items[end], most);
      if (size > most) break;
    }
    if (start > 0) yield ',';
    if (end > start) yield JSON.stringify(items.slice(start, end)).slice(1, -1);
    else yield* pieces(items[end++], most);
    start = end;
  }
  yield ']';
}

function* objectPieces(object: object, most: number): Generator<string> {
  let comma = '';
  yield '{';
  for (const key of Object.keys(object) as (keyof object)[]) {
    if (object[key] === undefined) continue;
    yield `${comma}${JSON.stringify(key)}:`;
    yield* pieces(object[key], most);
    comma = ',';
  }
  yield '}';
}

function pieces(value: unknown, most: number): Iterable<string> {
  if (sizeOf(value, most) <= most) return [JSON.stringify(value) ?? 'null'];
  if (typeof value === 'string') return stringPieces(value, most);
  return Array.isArray(value) ? arrayPieces(value, most) : objectPieces(value as object, most);
}

/**
 * The text that `JSON.stringify` gives for plain data, in slices that are each made when they are asked for. The last is the
 * generator's return value. The data must not change meanwhile.
 */
export function* jsonSlices(value: unknown, most = SLICE_CHARS): Generator<string, string> {
  let slice = '';
  for (const piece of pieces(value, most)) {
    // A bracket or a key joins the slice before it, so that no slice is tiny.
    if (slice.length >= most / 2 && slice.length + piece.length > most && piece.length > 1) {
      yield slice;
      slice = '';
    }
    slice += piece;
  }
  return slice;
}
